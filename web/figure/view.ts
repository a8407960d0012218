import type { Options } from "../api";
import { ignore, make, setText, styleSheet } from "../dom";
import { type Frame, markPanels } from "../loader/runtime";
import { AfterFrame } from "./after-frame";
import type { Context, Controls } from "./context";
import { guardAgainstDoubleTaps } from "./double-tap";
import { FullScreen } from "./full-screen";
import { pageIsDark, pageLanguage } from "./host-page";
import { Keys } from "./keys";
import { label } from "./panels/buttons";
import { CodePanel } from "./panels/code";
import { Editor } from "./panels/editor";
import { Icons } from "./panels/icons";
import { Notices } from "./panels/notices";
import { readingButtons } from "./panels/question";
import { Share } from "./panels/share";
import { Toolbar } from "./panels/toolbar";
import { Transport } from "./panels/transport";
import { WidgetList } from "./panels/widget-list";
import { type About, type Command, inputCommand, type Update } from "./protocol";
import type { Services } from "./services";
import { Problem } from "./session";
import { PointerLock } from "./stage/lock";
import { watchPointer } from "./stage/pointer";
import { Stage } from "./stage/stage";
import { readTextFile } from "./textfile";
import { Theme } from "./theme";
import { type Words, wordsFor } from "./words";

const sheet = styleSheet(FIGURE_CSS);
const TABS = ["picture", "values", "code"] as const;

const isStep = (commands: Command[]): boolean =>
  commands.every(([verb]) => /^(elapse|forward|back|input)$/.test(String(verb)));

/** Lays a figure out, and hands each part of an update to the panel that shows it. */
export class View {
  words: Words;
  readonly share: Share;
  readonly #theme: Theme;
  readonly #context: Context;
  readonly #stage: Stage;
  readonly #lock: PointerLock;
  readonly #keys: Keys;
  readonly #transport: Transport;
  readonly #toolbar: Toolbar;
  readonly #notices: Notices;
  readonly #editor: Editor;
  readonly #details: WidgetList;
  readonly #code: CodePanel;
  readonly #note = make("strong", { class: "note" });
  readonly #sentence = make("span");
  readonly #narration = make("p", { class: "narration", part: "narration" }, this.#note, " ", this.#sentence);
  readonly #legend = make("ul", { class: "legend", part: "legend" });
  readonly #values = make("dl");
  readonly #tabs = TABS.map((tab) => make("button", { type: "button", "data-tab": tab }));
  readonly #fullScreen: FullScreen;
  readonly #layout: HTMLElement;
  readonly #afterFrame = new AfterFrame();
  #about?: About;
  #lastSaid = "";
  #refusal = "";
  #editorChoice?: boolean;
  #askedForTools = false;

  constructor(
    private readonly frame: Frame,
    { roles, site, publisher }: Services,
    controls: Controls,
  ) {
    frame.root.adoptedStyleSheets = [...frame.root.adoptedStyleSheets, sheet];
    this.words = wordsFor(pageLanguage(frame.host));
    this.#theme = new Theme(roles, frame.figure);
    const view = this;
    const context: Context = {
      ...controls,
      get words() {
        return view.words;
      },
      icons: new Icons(this.#theme),
      site,
      input: (input) => controls.act(inputCommand(input), input.kind === "hover" ? "hover" : undefined),
      focusStage: () => this.#stage.element.focus({ preventScroll: true }),
      readFile: (file, take) => void this.#readFile(file, take).catch(controls.report),
    };
    this.#context = context;
    this.#stage = new Stage(this.#theme, controls.session);
    this.#fullScreen = new FullScreen(frame, context.focusStage);
    this.#keys = new Keys(context, frame.box);
    this.#notices = new Notices(context);
    this.#toolbar = new Toolbar(context, this.#keys);
    this.share = new Share(context, frame, publisher);
    this.#editor = new Editor(context, this.share, frame.figure);
    this.#code = new CodePanel(context);
    this.#details = new WidgetList(context);
    this.#transport = new Transport(context, {
      help: () => this.#notices.toggleHelp(),
      edit: () => this.#toggleEditor(),
    });
    this.#lock = new PointerLock(this.#stage, controls.session);
    watchPointer(this.#stage, this.#lock, context);
    for (const tab of this.#tabs) tab.onclick = (): void => this.#showTab(tab.dataset.tab ?? "");
    this.#layout = make(
      "div",
      { class: "layout" },
      make("div", { class: "tabs" }, ...this.#tabs),
      make("div", { class: "picture" }, this.#stage.element, this.#fullScreen.button, this.#notices.element),
      this.#toolbar.element,
      this.#transport.element,
      this.#narration,
      this.#legend,
      make(
        "div",
        { class: "side" },
        make("div", { class: "values", part: "values" }, this.#values, this.#details.element),
        this.#code.element,
      ),
    );
    guardAgainstDoubleTaps(this.#layout);
    frame.box.append(this.#layout);
    frame.figure.append(this.#editor.element);
    this.#showTab("picture");
  }

  get pictureArea(): Element {
    return this.frame.box;
  }

  get lang(): string {
    return this.#about?.lang ?? pageLanguage(this.frame.host);
  }

  get locked(): boolean {
    return !!this.#about?.locked;
  }

  get drafts(): Options {
    return this.#editor.drafts;
  }

  resumeDrafts(drafts: Options): void {
    this.#editor.resume(drafts);
  }

  /** Starts listening to what lies outside the figure, until the signal ends. */
  connect(signal: AbortSignal): void {
    this.#stage.connect(signal);
    this.#lock.connect(signal);
    this.#keys.connect(signal);
    this.#fullScreen.connect(signal);
  }

  /** Resolves once the picture has been drawn at its present size. */
  measure(): Promise<unknown> {
    return this.#stage.measure();
  }

  followPage(): void {
    const theme = this.#about?.theme ?? this.frame.host.getAttribute("theme");
    if (this.#theme.refresh(theme === "dark" || (theme !== "light" && pageIsDark(this.frame.host)))) {
      this.#stage.repaint();
      this.#context.icons.repaint(this.frame.figure);
    }
    this.#placeEditor();
  }

  showProblem(error: Error): void {
    // An open editor asks beside the text in question. Without one, an answer is as if the page had given it.
    const question = error instanceof Problem && this.#editor.element.hidden ? error.question : undefined;
    const choose = (option: string, value: string): void => this.frame.host.setAttribute(option, value);
    this.#notices.showProblem(error.message, readingButtons(question, this.#context.icons, choose));
  }

  clearProblem(newScene: boolean): void {
    this.#notices.showProblem("");
    if (newScene) this.#editor.reset();
  }

  update(whole: Update, commands: Command[]): void {
    const update = this.#withoutRepeats(whole, commands);
    if (update.about) this.#describe(update.about);
    // Before the panels change, or the canvas would lay them out to find its font.
    let changed = false;
    if (update.picture) {
      this.frame.figure.toggleAttribute("data-drawn", true);
      const passing = !!whole.status?.playing && commands.every(([verb]) => verb === "elapse" || verb === "play");
      changed = this.#stage.show(update.picture, update.bulk, { eased: isStep(commands), passing });
    }
    if (update.actions) this.#keys.bind(update.actions);
    if (update.pointer) {
      this.#stage.setPointer(update.pointer);
      // A picture that can be moved about in is worth the whole screen.
      this.#fullScreen.offer(update.pointer.drags);
    }
    // A player's move shows sooner in a frame that has no panels to lay out. A tick waits only behind a move,
    // as asking for a frame of its own would hold the next key's answer back.
    const moved = changed && commands.some(([verb]) => verb === "input");
    const inGame = this.#context.session.status?.live && isStep(commands);
    const showPanels = (): void => this.#showPanels(update, commands);
    if (inGame && (moved || this.#afterFrame.waits)) this.#afterFrame.later(showPanels);
    else this.#afterFrame.now(showPanels);
  }

  #showPanels(update: Update, commands: Command[]): void {
    if (update.scene) this.#makeRoomForNotes(!!update.scene.notes);
    this.#notices.update(update);
    this.#transport.update(update);
    this.#toolbar.update(update);
    this.#editor.update(update);
    this.#followRefusal(update, commands);
    if (update.details) this.#details.show(update.details);
    if (update.values) this.#showValues(update.values);
    if (update.legend)
      this.#legend.replaceChildren(
        ...update.legend.map((key) => make("li", {}, this.#context.icons.canvas(key.icon), key.label)),
      );
    if (update.status) {
      // A running commentary would drown a screen reader.
      this.#narration.setAttribute("aria-live", update.status.playing ? "off" : "polite");
      this.#layout.dataset.mode = update.status.mode;
    }
    if (update.sentence !== undefined) {
      setText(this.#sentence, update.sentence);
      setText(this.#note, update.note ?? "");
      this.#stage.canvas.setAttribute("aria-label", update.sentence);
    }
    this.#code.update(update); // last, as it measures the page
  }

  /** An error goes with its cause: when the draft is mended or taken back, or the reader has changed the scene. */
  #followRefusal({ reading, scene }: Update, commands: Command[]): void {
    const before = this.#refusal;
    if (reading) this.#refusal = reading.refusal?.message ?? "";
    const edited = scene && commands.some(([verb]) => /^(write|edit|preset|keep|undo|redo|input)$/.test(String(verb)));
    if (this.#refusal !== before || edited) this.#notices.showProblem(this.#refusal);
  }

  /** Most ticks of a game change no status or words, and setting them again would cost a layout. */
  #withoutRepeats(update: Update, commands: Command[]): Update {
    const { status, sentence, note, ...rest } = update;
    const before = this.#lastSaid;
    this.#lastSaid = JSON.stringify([{ ...status, wake: 0 }, sentence, note]);
    return this.#lastSaid === before && isStep(commands) ? rest : update;
  }

  async #readFile(file: File, take: (text: string) => void): Promise<void> {
    const { autosave } = this.#context;
    if (await autosave?.openWorkFile(file)) return;
    take(await readTextFile(file, file.name, this.words));
  }

  #describe(about: About): void {
    const { figure, caption } = this.frame;
    this.#about = about;
    this.words = wordsFor(about.lang);
    figure.lang = about.lang;
    markPanels(figure, about.panels);
    setText(caption, about.caption);
    this.#stage.element.setAttribute("aria-label", about.title);
    label(this.#fullScreen.button, this.words.fullScreen);
    this.#legend.setAttribute("aria-label", this.words.legend);
    TABS.forEach((tab, i) => {
      setText(this.#tabs[i] as Element, this.words[tab]);
    });
    this.followPage();
  }

  /** A long note scrolls, which a keyboard can do only where it can focus. */
  #makeRoomForNotes(noted: boolean): void {
    this.frame.figure.toggleAttribute("data-notes", noted);
    if (noted) this.#narration.tabIndex = 0;
    else this.#narration.removeAttribute("tabindex");
  }

  #showValues(values: [string, string][]): void {
    this.#layout.toggleAttribute("data-no-values", values.length === 0);
    this.#values.replaceChildren(
      ...values.map(([name, text]) => make("div", {}, make("dt", {}, name), make("dd", {}, text))),
    );
  }

  #showTab(name: string): void {
    this.#layout.dataset.tab = name;
    for (const tab of this.#tabs) tab.setAttribute("aria-pressed", String(tab.dataset.tab === name));
    this.#code.reveal();
  }

  #toggleEditor(): void {
    this.#editorChoice = this.#editor.element.hidden === true;
    this.#placeEditor();
    if (this.#editorChoice) this.#editor.element.scrollIntoView({ block: "nearest" });
  }

  /** An author who lists panels and leaves the editor out gets no button for it either. */
  #placeEditor(): void {
    const about = this.#about;
    const pinned = this.frame.host.hasAttribute("editable");
    const listed = !!about?.panels.includes("editor");
    const offered = !!about && !about.locked && !pinned && (listed || !about.panelsGiven);
    const open = !!about && !about.locked && (pinned || (offered && (this.#editorChoice ?? listed)));
    this.#editor.element.hidden = !open;
    this.frame.figure.toggleAttribute("data-editor", open);
    this.#transport.offerEditor(offered, open);
    this.#context.session.set(["editor", open]).catch(ignore);
    const { session, report } = this.#context;
    if (open && about?.lacksTools && !this.#askedForTools) session.fetchTools().catch(report);
    this.#askedForTools = open && !!about?.lacksTools;
  }
}
