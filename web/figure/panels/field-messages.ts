import { make } from "../../dom";
import type { Context } from "../context";
import type { Reading, Refusal, Widget } from "../protocol";
import { button } from "./buttons";
import { readingButtons } from "./question";
import type { Shown } from "./widget-list";

function withoutOption({ message, option }: Refusal): string {
  return message.startsWith(`${option}: `) ? message.slice(option.length + 2) : message;
}

/** A message for a place away from its field, which it names as the editor does. */
export function labelledMessage(refusal: Refusal, fields: Widget[]): string {
  const field = fields.find(({ name }) => name === refusal.option);
  return field ? `${field.label}: ${withoutOption(refusal)}` : refusal.message;
}

/** What stands under the editor's fields: an error, how a text was read, and what a change has cleared. */
export class FieldMessages {
  #messages: HTMLElement[] = [];
  #shownReading = "";

  constructor(
    private readonly context: Context,
    private readonly choose: (option: string, value: string) => void,
  ) {}

  /** A message about an option that has no field goes under the one last written in. */
  show(reading: Reading, fields: Map<string, Shown>, lastWritten: string): void {
    const { refusal, remarks, dropped } = reading;
    const fieldOf = (option: string): Shown | undefined =>
      fields.get(option) ?? fields.get(lastWritten) ?? fields.get("input");
    const culprit = refusal && fieldOf(refusal.option);
    for (const field of fields.values()) {
      field.wrapper.toggleAttribute("data-invalid", field === culprit);
      field.control.markFault?.(field === culprit && refusal?.line ? refusal : undefined);
    }
    // Rebuilding a button between its press and its release would lose the click.
    const serialized = JSON.stringify(reading);
    if (serialized === this.#shownReading && this.#messages.every((message) => message.isConnected)) return;
    this.#shownReading = serialized;
    for (const message of this.#messages.splice(0)) message.remove();
    const put = (option: string, message: HTMLElement): void => {
      fieldOf(option)?.wrapper.append(message);
      this.#messages.push(message);
    };
    if (refusal) {
      const readings = readingButtons(refusal.question, this.context.icons, this.choose);
      const goToFault = refusal.line > 0 && culprit?.control.goToFault;
      const toPlace = goToFault ? [button("link", goToFault, this.context.words.toError)] : [];
      const message = fields.has(refusal.option) ? withoutOption(refusal) : refusal.message;
      put(refusal.option, make("p", { class: "complaint" }, message, ...readings, ...toPlace));
    }
    for (const [option, text] of remarks) {
      if (!(option in this.context.session.drafts)) put(option, make("p", { class: "remark" }, text));
    }
    if (dropped.length > 0) put(lastWritten, this.#cleared(dropped));
  }

  #cleared(labels: string[]): HTMLElement {
    const { words, act } = this.context;
    const keep = button("link", () => act(["keep"]), words.bringBack);
    const sentence = words.cleared.replace("{}", labels.join(", "));
    return make("p", { class: "remark cleared", role: "status" }, sentence, " ", keep);
  }
}
