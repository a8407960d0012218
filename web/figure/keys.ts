import { type Action, type Command, END } from "./protocol";
import type { Context } from "./view";

const REPEAT_AFTER = 190;
const REPEAT_EVERY = 55;
const FIELDS = "textarea, select, input:not([type=range])";

/** The keys of every figure. A lab's own come first. */
const TRANSPORT: Record<string, Command> = {
  Comma: ["back"],
  ArrowLeft: ["back"],
  Period: ["forward"],
  ArrowRight: ["forward"],
  BracketLeft: ["previous-event"],
  BracketRight: ["next-event"],
  Home: ["seek", 0],
  End: ["seek", END],
};

/** Turns keys, held buttons and gamepads into a lab's actions, while the figure has focus. */
export class Keys {
  #actions: Action[] = [];
  /** For each thing held down, its action and the timer that repeats it. */
  readonly #held = new Map<string, { name: string; timer: number }>();
  #polling = 0;
  /** Whether an action was pressed since focus came. It may have started a game that the status does not show yet. */
  #pressed = false;

  constructor(
    private readonly context: Context,
    private readonly box: HTMLElement,
  ) {
    box.addEventListener("keydown", (event) => this.#keyDown(event));
    box.addEventListener("keyup", (event) => this.release(event.code));
    box.addEventListener("focusin", (event) => {
      // A field keeps the keys for itself, so the player could no longer move.
      if ((event.target as HTMLElement).matches(`${FIELDS}, .key button`)) this.#letGo();
      this.#pollGamepads();
    });
    box.addEventListener("focusout", (event) => {
      if (!box.contains(event.relatedTarget as Node | null)) this.#letGo();
    });
  }

  connect(signal: AbortSignal): void {
    addEventListener("blur", () => this.#letGo(), { signal });
    addEventListener("gamepadconnected", () => this.#pollGamepads(), { signal });
    signal.addEventListener("abort", () => this.#letGo());
  }

  bind(actions: Action[]): void {
    this.#actions = actions;
  }

  /** Presses an action until its source is released. The same repeat serves keys, fingers and gamepads. */
  hold(source: string, action: Action): void {
    if (this.#held.has(source)) return;
    const held = { name: action.name, timer: 0 };
    const press = (wait: number): void => {
      this.context.input({ kind: "press", name: action.name });
      if (action.repeats) held.timer = window.setTimeout(press, wait, REPEAT_EVERY);
    };
    for (const other of this.#held.values()) clearTimeout(other.timer); // as on a keyboard, only the latest repeats
    this.#held.set(source, held);
    this.#pressed = true;
    press(REPEAT_AFTER);
  }

  release(source: string): void {
    const held = this.#held.get(source);
    if (!held) return;
    clearTimeout(held.timer);
    this.#held.delete(source);
    this.context.input({ kind: "release", name: held.name });
  }

  #letGo(): void {
    for (const source of [...this.#held.keys()]) this.release(source);
    const { status } = this.context.session;
    if (status?.live || (this.#pressed && !status?.playing)) this.context.act(["pause"]);
    this.#pressed = false;
  }

  /** A modifier that a player has bound to an action is a key like any other. */
  #plays(modifier: string, code: string): boolean {
    const down = [code, ...this.#held.keys()].filter((source) => source.startsWith(modifier));
    return this.#actions.some(({ keys }) => keys.some((key) => down.includes(key)));
  }

  #keyDown(event: KeyboardEvent): void {
    const target = event.target as HTMLElement;
    const { code } = event;
    if (code === "Escape") {
      target.blur();
      return;
    }
    const typing = target.matches(FIELDS);
    const controlsOwn = target.matches("button")
      ? /^(Space|Enter|NumpadEnter)$/.test(code)
      : !target.matches(".stage") && /^(Arrow.*|Home|End)$/.test(code);
    if (typing || controlsOwn || (event.altKey && !this.#plays("Alt", code))) return;
    const action = this.#actions.find(({ keys }) => keys.includes(code));
    const command = TRANSPORT[code];
    if ((event.ctrlKey && !this.#plays("Control", code)) || event.metaKey) {
      if (code !== "KeyZ" && code !== "KeyY") return;
      this.context.act([event.shiftKey || code === "KeyY" ? "redo" : "undo"]);
    } else if (action) {
      if (!event.repeat) this.hold(code, action);
    } else if (command) {
      this.context.act(command);
    } else if (code === "Space" || code === "KeyP") {
      if (!event.repeat) this.context.act([this.context.session.status?.playing ? "pause" : "play"]);
    } else {
      return;
    }
    event.preventDefault();
    event.stopPropagation(); // a blog's own shortcuts must not fire too
  }

  #pollGamepads(): void {
    cancelAnimationFrame(this.#polling);
    let pads: (Gamepad | null)[] = [];
    try {
      pads = this.box.matches(":focus-within") ? navigator.getGamepads() : [];
    } catch {
      // A frame may be forbidden to see gamepads.
    }
    for (const action of this.#actions) {
      const pressed = pads.some((pad) => action.pad.some((button) => pad?.buttons[button]?.pressed));
      if (pressed) this.hold(`pad ${action.name}`, action);
      else this.release(`pad ${action.name}`);
    }
    if (pads.some(Boolean)) this.#polling = requestAnimationFrame(() => this.#pollGamepads());
  }
}
