import type { Options } from "../api";
import { blockOf } from "../block-hook";
import { make, setText, styleSheet } from "../dom";
import { pageLanguage } from "../language";
import { markPanels, setHeights } from "../loader/height";
import { pageIsDark } from "../loader/host-page";
import type { Frame } from "../loader/runtime";
import { pointingOf } from "../pointing-hook";
import { AfterFrame } from "./after-frame";
import type { Context, Controls } from "./context";
import { guardAgainstDoubleTaps } from "./double-tap";
import { Fitting } from "./fitting";
import { FullScreen } from "./full-screen";
import { Keys } from "./keys";
import { LegendWords } from "./legend-words";
import { label } from "./panels/buttons";
import { CodePanel } from "./panels/code";
import { Editor } from "./panels/editor";
import { EditorToggle } from "./panels/editor-toggle";
import { labelledMessage } from "./panels/field-messages";
import { Icons } from "./panels/icons";
import { Legend } from "./panels/legend";
import { Narration } from "./panels/narration";
import { Notices, type SideWork } from "./panels/notices";
import { readingButtons } from "./panels/question";
import { Share } from "./panels/share";
import { Tabs } from "./panels/tabs";
import { Toolbar } from "./panels/toolbar";
import { Transport } from "./panels/transport";
import { ValuesPanel } from "./panels/values";
import {
  type About,
  allAre,
  anyIs,
  type Command,
  type Input,
  inputCommand,
  type Refusal,
  type Update,
  type Widget,
} from "./protocol";
import type { Services } from "./services";
import { Problem } from "./session";
import { PointerLock } from "./stage/lock";
import { watchPointer } from "./stage/pointer";
import { Stage } from "./stage/stage";
import { warmUpFonts, warmUpMeshes } from "./stage/warm-up";
import { readTextFile } from "./textfile";
import { Theme } from "./theme";
import { type Words, wordsFor } from "./words";

const sheet = styleSheet(FIGURE_CSS);

/** For a broken block, which has only its message to show. */
const MESSAGE_HEIGHTS = [220, 190, 160, 130];

const STEP_VERBS = ["elapse", "forward", "back", "input"];
const EDIT_VERBS = ["write", "files", "folder", "reset", "edit", "preset", "keep", "undo", "redo", "input"];

const isStep = (commands: Command[]): boolean => allAre(commands, STEP_VERBS);

/** Lays a figure out, and hands each part of an update to the panel that shows it. */
export class View {
  words: Words;
  readonly share: Share;
  readonly fitting: Fitting;
  readonly #legendWords: LegendWords;
  readonly #theme: Theme;
  readonly #context: Context;
  readonly #stage: Stage;
  readonly #lock: PointerLock;
  readonly #keys: Keys;
  readonly #transport: Transport;
  readonly #toolbar: Toolbar;
  readonly #notices: Notices;
  readonly #editor: Editor;
  readonly #editorToggle: EditorToggle;
  readonly #code: CodePanel;
  readonly #values: ValuesPanel;
  readonly #legend: Legend;
  readonly #narration = new Narration();
  readonly #tabs: Tabs;
  readonly #fullScreen: FullScreen;
  readonly #layout: HTMLElement;
  readonly #afterFrame = new AfterFrame();
  #about?: About;
  #lastStatusAndWords = "";
  #refusal = "";
  #fields: Widget[] = [];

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
      input: (input) => this.#input(input),
      focusStage: () => this.#stage.element.focus({ preventScroll: true }),
      readFile: (file, take) => void this.#readFile(file, take).catch(controls.report),
    };
    this.#context = context;
    this.#stage = new Stage(this.#theme, controls.session);
    this.#fullScreen = new FullScreen(frame, context.focusStage);
    this.#keys = new Keys(context, frame.box);
    this.#notices = new Notices(context);
    frame.box.addEventListener("keydown", ({ code }) => {
      if (code === "Escape") this.#notices.closeHelp();
    });
    this.#toolbar = new Toolbar(context, this.#keys);
    this.share = new Share(context, frame, publisher);
    this.#editor = new Editor(context, this.share, frame.figure, frame.host);
    this.#code = new CodePanel(context, (width) => this.fitting.setCodeWidth(width));
    this.#legendWords = new LegendWords(frame.host, this.#theme);
    this.#values = new ValuesPanel(context);
    this.#legend = new Legend(context);
    this.#transport = new Transport(context, {
      help: () => this.#notices.toggleHelp(),
      edit: () => this.#editorToggle.toggle(),
    });
    this.#editorToggle = new EditorToggle(context, frame, this.#editor.element, this.#transport);
    this.#lock = new PointerLock(this.#stage, controls.session);
    watchPointer(this.#stage, this.#lock, context);
    this.#tabs = new Tabs((tab) => {
      this.#layout.dataset.tab = tab;
      this.#code.reveal();
    });
    this.#layout = make(
      "div",
      { class: "layout" },
      this.#tabs.element,
      make("div", { class: "picture" }, this.#stage.element, this.#fullScreen.button, this.#notices.element),
      this.#toolbar.element,
      this.#transport.element,
      this.#narration.element,
      this.#legend.element,
      make("div", { class: "side" }, this.#values.element, this.#code.element),
    );
    this.fitting = new Fitting(frame, this.#layout);
    guardAgainstDoubleTaps(this.#layout);
    frame.box.append(this.#layout);
    frame.figure.append(this.#editor.element);
    this.#tabs.select("picture");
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
    this.fitting.connect(signal);
  }

  #input(input: Input): void {
    const onTap = pointingOf(this.frame.host)?.onTap;
    if (onTap && input.kind === "tap" && input.at) onTap(input.at);
    else if (input.kind !== "hover") this.#context.act(inputCommand(input));
    else if (!onTap) this.#context.act(inputCommand(input), "hover");
  }

  /** Resolves once the picture has been drawn at its present size. */
  measure(): Promise<unknown> {
    return this.#stage.measure();
  }

  warmUp(in3D: boolean): void {
    this.#followTheme();
    warmUpFonts(this.#theme, this.words.play);
    if (in3D) void warmUpMeshes(this.#theme);
  }

  followPage(): void {
    this.#followTheme();
    this.fitting.refresh();
    this.#editorToggle.refresh(this.#about);
  }

  #followTheme(): void {
    const theme = this.#about?.theme ?? this.frame.host.getAttribute("theme");
    const dark = theme === "dark" || (theme !== "light" && pageIsDark(this.frame.host));
    const changed = this.#theme.refresh(dark);
    if (changed) {
      this.#stage.repaint();
      this.#legendWords.paint();
      this.#context.icons.repaint(this.frame.figure);
    }
  }

  showProblem(error: Error, retry?: () => void): void {
    if (retry) {
      this.#notices.showLoadFailure(error.message, retry);
      return;
    }
    // An open editor shows the question itself. Otherwise it is shown here, and the answer becomes an attribute.
    const question = error instanceof Problem && this.#editor.element.hidden ? error.question : undefined;
    const choose = (option: string, value: string): void => this.frame.host.setAttribute(option, value);
    if (!question && !this.#about && blockOf(this.frame.host)) setHeights(this.frame.figure, MESSAGE_HEIGHTS);
    const message = error instanceof Problem ? this.#bannerOf(error) : error.message;
    this.#notices.showProblem(message, readingButtons(question, this.#context.icons, choose));
  }

  /** Beside an editor of both code and input, a line's number alone does not say which is meant. */
  #bannerOf(refusal: Refusal): string {
    return this.#about?.syntax && !this.#editor.element.hidden
      ? labelledMessage(refusal, this.#fields)
      : refusal.message;
  }

  /** Shows the progress of work that another session does for this figure. */
  showSideWork(work?: SideWork): void {
    this.#notices.showSideWork(work);
  }

  clearProblem(newScene: boolean): void {
    this.#notices.showProblem("");
    if (newScene) this.#editor.reset();
  }

  update(whole: Update, commands: Command[]): void {
    const update = this.#withoutRepeats(whole, commands);
    if (update.about) this.#describe(update.about);
    if (update.plans) this.fitting.setPlans(update.plans);
    // Paint before the panels change, or reading the canvas's font would force their layout.
    const changed = this.#showPicture(update, commands, !!whole.status?.playing);
    if (update.actions) this.#keys.bind(update.actions);
    if (update.pointer) {
      this.#stage.setPointer(update.pointer);
      // Only a console, or a picture that can be dragged, gains from the full screen.
      this.#fullScreen.offer(update.pointer.drags || this.#layout.hasAttribute("data-console"));
    }
    // In a game, a move's panels wait a frame so that its picture shows sooner. A tick's panels wait only if
    // a move's already do: requesting another frame would delay the next key.
    const moved = changed && anyIs(commands, ["input"]);
    const inGame = this.#context.session.status?.live && isStep(commands);
    const showPanels = (): void => this.#showPanels(update, commands);
    if (inGame && (moved || this.#afterFrame.waits)) this.#afterFrame.later(showPanels);
    else this.#afterFrame.now(showPanels);
  }

  #showPanels(update: Update, commands: Command[]): void {
    const { scene, status, values, sentence } = update;
    if (scene) this.frame.figure.toggleAttribute("data-notes", !!scene.notes);
    this.#notices.update(update);
    this.#transport.update(update);
    this.#toolbar.update(update);
    this.#editor.update(update);
    if (scene) this.#editorToggle.fetchTools();
    this.#followRefusal(update, commands);
    this.#values.update(update);
    this.#legend.update(update);
    this.#narration.update(update);
    if (update.keys) this.#legendWords.learn(update.keys);
    if (values) this.#layout.toggleAttribute("data-no-values", values.length === 0);
    if (status) {
      this.#layout.dataset.mode = status.mode;
      this.#layout.toggleAttribute("data-one-step", status.first === status.last && status.mode !== "play");
    }
    if (sentence !== undefined) this.#stage.canvas.setAttribute("aria-label", sentence);
    this.#code.update(update); // last, as it measures the page
  }

  /** Reports whether the picture has changed. */
  #showPicture({ picture, bulk }: Update, commands: Command[], playing: boolean): boolean {
    if (!picture) return false;
    this.frame.figure.toggleAttribute("data-drawn", true);
    const skippable = playing && allAre(commands, ["elapse", "play"]);
    return this.#stage.show(picture, bulk, { eased: isStep(commands), skippable });
  }

  /** Shows why a draft was refused, and clears an error once the draft is fixed or undone, or the scene is edited. */
  #followRefusal({ fields, reading, scene }: Update, commands: Command[]): void {
    const before = this.#refusal;
    this.#fields = fields ?? this.#fields;
    if (reading) this.#refusal = reading.refusal ? this.#bannerOf(reading.refusal) : "";
    const edited = scene && anyIs(commands, EDIT_VERBS);
    if (this.#refusal !== before || edited) this.#notices.showProblem(this.#refusal);
  }

  /** Most ticks of a game change no status or words, and setting them again would cost a layout. */
  #withoutRepeats(update: Update, commands: Command[]): Update {
    const { status, sentence, note, ...rest } = update;
    const before = this.#lastStatusAndWords;
    this.#lastStatusAndWords = JSON.stringify([{ ...status, wake: 0 }, sentence, note]);
    return this.#lastStatusAndWords === before && isStep(commands) ? rest : update;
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
    figure.dataset.controls = about.controls;
    this.#layout.toggleAttribute("data-console", !!about.syntax && !!about.playLabel);
    this.#stage.setStill(about.controls === "none");
    setText(caption, about.caption);
    this.#stage.element.setAttribute("aria-label", about.title);
    label(this.#fullScreen.button, this.words.fullScreen);
    this.#tabs.setWords(this.words);
    this.followPage();
  }
}
