import { make } from "../../dom";
import type { Context } from "../context";
import type { Keys } from "../keys";
import type { About, Action, Status, Update } from "../protocol";
import { button, dim, iconButton, label, svgIcon } from "./buttons";
import { WidgetList } from "./widget-list";

const sourceOf = ({ name }: Action): string => `button ${name}`;

/** Under the picture: a lab's tools, buttons for its actions, and the switch from watching to playing or a quiz. */
export class Toolbar {
  readonly element: HTMLElement;
  readonly #tools: WidgetList;
  readonly #actions = make("div", { class: "actions" });
  readonly #undo: HTMLButtonElement;
  readonly #redo: HTMLButtonElement;
  readonly #mode: HTMLButtonElement;
  #about?: About;
  #shownActions: Action[] = [];
  #prompt: HTMLElement | null = null;

  constructor(
    private readonly context: Context,
    private readonly keys: Keys,
  ) {
    this.#tools = new WidgetList(context);
    this.#undo = iconButton("undo", () => context.act(["undo"]));
    this.#redo = iconButton("redo", () => context.act(["redo"]));
    this.#mode = button("mode", () => {
      keys.switchMode(this.#otherMode);
      context.focusStage();
    });
    const row = make("div", { class: "buttons" }, this.#mode, this.#actions, this.#undo, this.#redo);
    this.element = make("div", { class: "toolbar", part: "toolbar", hidden: "" }, this.#tools.element, row);
    // After a tool is picked with the pointer, the keys belong to the picture again.
    this.#tools.element.addEventListener("click", (event) => {
      if (event.detail > 0 && (event.target as Element).closest("button")) context.focusStage();
    });
  }

  /** What the switch offers a reader who is watching. */
  get #otherMode(): string {
    if (this.#about?.playLabel) return "play";
    return this.#about?.hasQuiz ? "quiz" : "";
  }

  update({ about, status, tools, actions }: Update): void {
    this.#about = about ?? this.#about;
    const hadFocus = this.element.matches(":focus-within");
    if (tools) this.#tools.show(tools);
    if (actions) this.#showActions(actions.filter(({ icon }) => icon));
    // The focused button was removed, and the figure must keep the keyboard.
    if (hadFocus && !this.element.matches(":focus-within")) this.context.focusStage();
    if (!status) return;
    this.#focusPrompt(status.live);
    this.#showModeSwitch(status.mode);
    this.#showHistory(status);
    const hasControls = this.#actions.childElementCount + this.#tools.element.childElementCount > 0;
    this.element.hidden = this.#mode.hidden && !hasControls;
  }

  /** A running game that asks for a text gets it from its field, as only a field takes Hangul or a phone's letters. */
  #focusPrompt(isLive: boolean): void {
    const field = isLive ? this.#tools.element.querySelector<HTMLElement>(".prompt input") : null;
    const hasKeys = this.element.closest("figure")?.querySelector(".stage:focus");
    if (hasKeys && field !== this.#prompt) field?.focus({ preventScroll: true });
    this.#prompt = field;
  }

  #showModeSwitch(mode: Status["mode"]): void {
    const { words } = this.context;
    const text = { watch: this.#about?.playLabel || words.quiz, play: words.watch, quiz: words.endQuiz }[mode];
    if (this.#mode.title !== text) {
      const otherIcon = this.#otherMode === "quiz" ? "help" : "join";
      this.#mode.replaceChildren(svgIcon(mode === "watch" ? otherIcon : "watch"), make("span", {}, text));
    }
    label(this.#mode, text);
    const hasSwitch = mode === "watch" ? !!this.#otherMode : mode === this.#otherMode;
    this.#mode.hidden = !hasSwitch || this.#about?.controls !== "full";
  }

  /** Redo is dimmed and not hidden, or it would appear under a pointer that is pressing Undo. */
  #showHistory({ mode, canUndo, canRedo }: Status): void {
    const { words } = this.context;
    label(this.#undo, words.undo);
    label(this.#redo, words.redo);
    dim(this.#undo, !canUndo);
    dim(this.#redo, !canRedo);
    this.#undo.hidden = mode !== "play";
    this.#redo.hidden = mode !== "play";
  }

  #showActions(actions: Action[]): void {
    // A button that goes while it is held will never hear the finger lift.
    for (const action of this.#shownActions) this.keys.release(sourceOf(action));
    this.#shownActions = actions;
    this.#actions.replaceChildren(...actions.map((action) => this.#actionButton(action)));
  }

  #actionButton(action: Action): HTMLElement {
    const source = sourceOf(action);
    const release = (): void => {
      element.removeAttribute("data-held");
      this.keys.release(source);
    };
    // A pointer acts as it goes down; only the keyboard's click is left to handle.
    const element = button(
      "action",
      (event) => {
        if (event.detail > 0 || (event as PointerEvent).pointerType) return;
        this.keys.hold(source, action);
        release();
      },
      this.context.icons.canvas(action.icon),
    );
    label(element, action.label);
    element.onpointerdown = (event): void => {
      event.preventDefault();
      this.context.focusStage();
      element.toggleAttribute("data-held", true); // a cancelled touch does not make it :active
      this.keys.hold(source, action);
    };
    const prevent = (event: Event): void => {
      if (event.cancelable) event.preventDefault();
    };
    element.oncontextmenu = prevent;
    element.onmousedown = prevent;
    // Otherwise lifting the finger would click whatever has taken the button's place, such as "New game".
    element.addEventListener("touchstart", prevent, { passive: false });
    for (const type of ["pointerup", "pointercancel", "pointerleave"]) element.addEventListener(type, release);
    return element;
  }
}
