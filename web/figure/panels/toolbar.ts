import { make } from "../../dom";
import type { Context } from "../context";
import type { Keys } from "../keys";
import type { About, Action, Update } from "../protocol";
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
    // The button in use has gone, and the keys must not go with it.
    if (hadFocus && !this.element.matches(":focus-within")) this.context.focusStage();
    if (!status) return;
    const { words } = this.context;
    const offer = this.#otherMode === "quiz" ? "help" : "join";
    const text = { watch: this.#about?.playLabel || words.quiz, play: words.watch, quiz: words.endQuiz }[status.mode];
    if (this.#mode.title !== text)
      this.#mode.replaceChildren(svgIcon(status.mode === "watch" ? offer : "watch"), make("span", {}, text));
    label(this.#mode, text);
    label(this.#undo, words.undo);
    dim(this.#undo, !status.canUndo);
    this.#mode.hidden = status.mode === "watch" ? !this.#otherMode : status.mode !== this.#otherMode;
    label(this.#redo, words.redo);
    dim(this.#redo, !status.canRedo);
    // Redo keeps its place, or it would come up under a pointer that is pressing Undo.
    this.#undo.hidden = this.#redo.hidden = status.mode !== "play";
    this.element.hidden =
      this.#mode.hidden && this.#actions.childElementCount + this.#tools.element.childElementCount === 0;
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
    element.oncontextmenu = element.onmousedown = (event: MouseEvent): void => event.preventDefault();
    // Or lifting the finger would click whatever has taken the button's place, such as "New game".
    element.addEventListener("touchstart", (event) => event.cancelable && event.preventDefault(), { passive: false });
    element.onpointerup = element.onpointercancel = element.onpointerleave = release;
    return element;
  }
}
