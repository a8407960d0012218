import { make, setText } from "../../dom";
import { playgroundLink } from "../../link";
import type { Widget } from "../protocol";
import { button } from "./buttons";
import type { Control, ControlHost } from "./control";
import { copyFrom } from "./copy-field";

/** A link to another scene in the playground. */
export function linkWidget(widget: Widget, { context }: ControlHost): Control {
  const anchor = make("a", { class: "plain", target: "_blank", rel: "noopener" }, widget.label);
  playgroundLink(context.site.base, widget.link ?? {}).then((link) => {
    anchor.href = link;
  }, context.report);
  return { element: widget.help ? make("div", {}, anchor, make("small", {}, widget.help)) : anchor };
}

/** A link for somebody else. It is copied and not followed, so it stays out of this browser's history. */
export function sendWidget(widget: Widget, { context }: ControlHost): Control {
  const { words, site, report } = context;
  const field = make("input", { type: "text", readonly: "", "aria-label": widget.label, title: widget.label });
  const outcome = make("small", { role: "status" });
  const copy = button("plain primary", async () => setText(outcome, await copyFrom(field, words)), words.copyLink);
  copy.disabled = true;
  field.onfocus = (): void => field.select();
  playgroundLink(site.base, widget.link ?? {}).then((link) => {
    field.value = link;
    copy.disabled = false;
  }, report);
  return { element: make("div", {}, field, copy, outcome) };
}
