import { ignore } from "../../dom";
import type { Frame } from "../../loader/runtime";
import type { Context } from "../context";
import type { About } from "../protocol";
import type { Transport } from "./transport";

/** Who decides whether the editor is open: the reader, with a button, or else the author. */
type Policy = "never" | "always" | "startsOpen" | "startsClosed";

function policyOf(host: Element, about?: About): Policy {
  if (!about || about.locked) return "never";
  if (host.hasAttribute("editable")) return "always";
  if (about.panels.includes("editor")) return "startsOpen";
  // Code that the lab runs is there to be changed, wherever it is on show.
  if (about.syntax && about.panels.includes("code") && about.controls !== "none") return "startsClosed";
  // An author who lists panels and leaves the editor out wants no button for it either.
  return about.panelsGiven ? "never" : "startsClosed";
}

/** Opens and closes the editor, and fetches the lab's editing tools when it opens. */
export class EditorToggle {
  #about?: About;
  /** Unset until the reader presses the button. */
  #readerWantsOpen?: boolean;
  #askedForTools = false;

  constructor(
    private readonly context: Context,
    private readonly frame: Frame,
    private readonly editor: HTMLElement,
    private readonly transport: Transport,
  ) {}

  toggle(): void {
    this.#readerWantsOpen = this.editor.hidden === true;
    this.refresh(this.#about);
    if (this.#readerWantsOpen) this.editor.scrollIntoView({ block: "nearest" });
  }

  refresh(about?: About): void {
    const { session } = this.context;
    this.#about = about;
    const policy = policyOf(this.frame.host, about);
    const hasButton = policy === "startsOpen" || policy === "startsClosed";
    const open = hasButton ? (this.#readerWantsOpen ?? policy === "startsOpen") : policy === "always";
    this.editor.hidden = !open;
    this.frame.figure.toggleAttribute("data-editor", open);
    this.transport.offerEditor(hasButton, open);
    session.set(["editor", open]).catch(ignore);
    this.fetchTools();
  }

  /** Does nothing unless the open editor lacks them, and they are not on their way. */
  fetchTools(): void {
    const needsTools = !this.editor.hidden && !!this.#about?.lacksTools;
    const asks = needsTools && !this.#askedForTools;
    this.#askedForTools = needsTools;
    if (!asks) return;
    this.context.session.fetchTools().catch((cause: unknown) => {
      this.#askedForTools = false;
      this.context.report(cause, () => this.fetchTools());
    });
  }
}
