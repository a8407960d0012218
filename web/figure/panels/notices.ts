import { make, setText } from "../../dom";
import type { Context } from "../context";
import type { Update } from "../protocol";
import { button, iconButton, label } from "./buttons";
import { keyName } from "./key-field";

/** In milliseconds. A notice for shorter work would only flicker. */
const PROGRESS_DELAY = 200;

function withKeyCaps(text: string): (Node | string)[] {
  return text.split("`").map((part, i) => (i % 2 ? make("kbd", {}, part) : part));
}

/** A lab's own keys come first, so the figure's help must not promise them. */
function withoutKeys(help: string, taken: string[]): string {
  const parts = help.split(" · ");
  return parts.filter((part) => !taken.some((key) => part.includes(`\`${key}\``))).join(" · ");
}

/** Long work that the figure waits for, but does not do itself. */
export interface SideWork {
  step: number;
  text?: string;
  cancel(): void;
}

/** What lies over the picture for a while: an error, the progress of long work, or help. */
export class Notices {
  readonly element: HTMLElement;
  readonly #problem = make("p", { class: "problem", role: "alert", part: "error" });
  readonly #faultText = make("span");
  readonly #closeFaults = iconButton("close", () => this.#faults.toggleAttribute("hidden", true));
  readonly #faults = make(
    "p",
    { class: "faults", role: "alert", part: "error", hidden: "" },
    this.#faultText,
    this.#closeFaults,
  );
  readonly #progressText = make("span");
  readonly #cancel: HTMLButtonElement;
  readonly #progress: HTMLElement;
  readonly #labHelp = make("p");
  readonly #keysHelp = make("p");
  readonly #closeHelp = iconButton("close", () => this.closeHelp());
  readonly #help = make(
    "div",
    { class: "help", hidden: "" },
    make("div", {}, this.#labHelp, this.#keysHelp),
    this.#closeHelp,
  );
  #labKeys: string[] = [];
  #busySince?: number;
  #sideWork?: SideWork;

  constructor(private readonly context: Context) {
    this.#cancel = button("plain", () => {
      this.#sideWork?.cancel();
      context.act(["cancel"]);
    });
    this.#progress = make("div", { class: "progress", role: "status", hidden: "" }, this.#progressText, this.#cancel);
    this.element = make("div", { class: "notices" }, this.#problem, this.#faults, this.#progress, this.#help);
  }

  showProblem(message: string, answers: Node[] = []): void {
    if (answers.length > 0 || this.#problem.childElementCount > 0) this.#problem.replaceChildren(message, ...answers);
    else setText(this.#problem, message);
  }

  showLoadFailure(message: string, retry: () => void): void {
    const again = (): void => {
      this.showProblem("");
      retry();
    };
    this.showProblem(message, [make("span", { class: "readings" }, button("plain", again, this.context.words.retry))]);
  }

  closeHelp(): void {
    this.#help.hidden = true;
  }

  toggleHelp(): void {
    this.#help.hidden = !this.#help.hidden;
  }

  update({ about, actions, faults, pointer, progress, progressText }: Update): void {
    const { words } = this.context;
    if (about) {
      setText(this.#cancel, words.cancel);
      label(this.#closeHelp, words.close);
      label(this.#closeFaults, words.close);
    }
    if (faults) {
      setText(this.#faultText, faults.map(({ message }) => message).join("\n"));
      this.#faults.hidden = faults.length === 0;
    }
    if (actions) this.#labKeys = actions.flatMap(({ keys }) => keys.map(keyName));
    if (about || actions) this.#keysHelp.replaceChildren(...withKeyCaps(withoutKeys(words.keys, this.#labKeys)));
    if (pointer) this.#labHelp.replaceChildren(...withKeyCaps(pointer.help));
    if (progress !== undefined || !this.#sideWork) this.#showProgress(progress, progressText);
  }

  showSideWork(work?: SideWork): void {
    this.#sideWork = work;
    this.#showProgress(work?.step, work?.text);
  }

  #showProgress(step?: number, text?: string): void {
    if (step === undefined) {
      this.#busySince = undefined;
    } else {
      this.#busySince ??= performance.now();
      setText(this.#progressText, text || `${this.context.words.working} ${step.toLocaleString()}`);
    }
    const hidden = this.#busySince === undefined || performance.now() - this.#busySince < PROGRESS_DELAY;
    this.#progress.toggleAttribute("hidden", hidden); // setting the property would cost a frame at each tick of a game
  }
}
