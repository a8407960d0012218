import { ignore } from "../dom";
import type { Context } from "./context";
import { type Action, type Command, END } from "./protocol";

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

/** After a pointer's click on Undo or a step, a player's next Space is a move, and must not press that button again. */
export function refocusGame(context: Context, click: MouseEvent): void {
  if (click.detail > 0 && context.session.status?.mode === "play") context.focusStage();
}

/** Turns keys, held buttons and gamepads into a lab's actions, while the figure has focus. */
export class Keys {
  #actions: Action[] = [];
  /** For each thing held down, its action and the timer that repeats it. */
  readonly #held = new Map<string, { name: string; timer: number }>();
  #polling = 0;
  /** Whether an action was pressed since focus came. It may have started a game that the status does not show yet. */
  #pressed = false;
  /** What the reader has done while a change of mode is unanswered. */
  #waiting?: (() => void)[];

  constructor(
    private readonly context: Context,
    private readonly box: HTMLElement,
  ) {
    box.addEventListener("keydown", (event) => this.#keyDown(event));
    box.addEventListener("keyup", ({ code }) => this.#afterModeSwitch(() => this.release(code)));
    box.addEventListener("focusin", (event) => {
      // A field keeps the keys for itself, so the player could no longer move. A prompt passes them on.
      const target = event.target as HTMLElement;
      if (target.matches(`${FIELDS}, .key button`) && !target.closest(".prompt")) this.#releaseAll();
      this.#pollGamepads();
    });
    box.addEventListener("click", (event) => {
      if ((event.target as Element).closest(":is(.buttons, .transport) button, .values button:not(.key button)")) {
        refocusGame(context, event);
      }
    });
    box.addEventListener("focusout", (event) => {
      if (box.contains(event.relatedTarget as Node | null)) return;
      // A control that is being removed hands the focus to the picture next.
      queueMicrotask(() => {
        if (!box.matches(":focus-within")) this.#releaseAll();
      });
    });
  }

  connect(signal: AbortSignal): void {
    addEventListener("blur", () => this.#releaseAll(), { signal });
    addEventListener("gamepadconnected", () => this.#pollGamepads(), { signal });
    signal.addEventListener("abort", () => this.#releaseAll());
  }

  bind(actions: Action[]): void {
    this.#actions = actions;
  }

  /** Goes from watching to another mode, or back. Each mode has its own keys, so keys wait until the switch is done. */
  switchMode(other: string): void {
    const { session, report } = this.context;
    this.#afterModeSwitch(async () => {
      const waiting: (() => void)[] = [];
      this.#waiting = waiting;
      await session.send(["mode", session.status?.mode === "watch" ? other : "watch"]).catch(report);
      this.#waiting = undefined;
      for (const work of waiting) this.#afterModeSwitch(work);
    });
  }

  #afterModeSwitch(work: () => void): void {
    if (this.#waiting) this.#waiting.push(work);
    else work();
  }

  /** Presses an action until its source is released. The same repeat serves keys, fingers and gamepads. */
  hold(source: string, action: Action, typed = ""): void {
    if (this.#held.has(source)) return;
    const held = { name: action.name, timer: 0 };
    const press = (wait: number): void => {
      this.context.input({ kind: "press", name: action.name, value: typed });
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

  #releaseAll(): void {
    this.#afterModeSwitch(() => {
      if (this.#pressed) this.context.input({ kind: "blur" });
      for (const source of [...this.#held.keys()]) this.release(source);
      const { status } = this.context.session;
      if (status?.live || (this.#pressed && !status?.playing)) this.context.act(["pause"]);
      this.#pressed = false;
    });
  }

  /** A modifier that a player has bound to an action is a key like any other. */
  #isBoundModifier(modifier: string, code: string): boolean {
    const down = [code, ...this.#held.keys()].filter((source) => source.startsWith(modifier));
    return this.#actions.some(({ keys }) => keys.some((key) => down.includes(key)));
  }

  #keyDown(event: KeyboardEvent): void {
    const target = event.target as HTMLElement;
    const { code } = event;
    const isPlaying = target.matches(".stage") && this.context.session.status?.live;
    const isGamesKey = isPlaying && this.#actions.some(({ keys }) => keys.includes(code));
    if (code === "Escape" && !isGamesKey) {
      target.blur();
      return;
    }
    const typing = target.matches(FIELDS);
    const belongsToControl = target.matches("button")
      ? /^(Space|Enter|NumpadEnter)$/.test(code)
      : !target.matches(".stage") && /^(Arrow.*|Home|End)$/.test(code);
    if (typing || belongsToControl || this.box.closest('[data-controls="none"]')) return;
    if (this.#effectOf(event)) {
      event.preventDefault();
      event.stopPropagation(); // a blog's own shortcuts must not fire too
    }
    this.#afterModeSwitch(() => this.#effectOf(event)?.());
  }

  /** What a key does, if it is one of the figure's. */
  #effectOf({ code, key, repeat, altKey, ctrlKey, metaKey, shiftKey }: KeyboardEvent): (() => void) | undefined {
    const { act, session } = this.context;
    if (altKey && !this.#isBoundModifier("Alt", code)) return undefined;
    if ((ctrlKey && !this.#isBoundModifier("Control", code)) || metaKey) {
      if (code !== "KeyZ" && code !== "KeyY") return undefined;
      return () => act([shiftKey || code === "KeyY" ? "redo" : "undo"]);
    }
    const action = this.#actions.find(({ keys }) => keys.includes(code));
    if (action) return repeat ? ignore : (): void => this.hold(code, action, key.length === 1 ? key : "");
    const command = TRANSPORT[code];
    if (command) return () => act(command);
    if (code !== "Space" && code !== "KeyP") return undefined;
    return repeat ? ignore : (): void => act([session.status?.playing ? "pause" : "play"]);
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
