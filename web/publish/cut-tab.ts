import { ignore, make, setText } from "../dom";
import type { SourceFigure } from "../figure/publisher";
import { type Choices, type Pointing, pointingOf } from "../pointing-hook";
import type { Draft } from "./draft";
import { checkbox, group, labelled, radio, textInput } from "./fields";
import { Marks } from "./marks";
import { Parts } from "./parts";
import { type MenuEntry, PointerMenu } from "./pointer-menu";
import { RangeBar } from "./range-bar";
import type { PublishWords } from "./words";

const USUAL_PANELS = "code,values,narration";

/** The dialog's tab for cutting a figure down to one idea, by pointing at its preview. */
export class CutTab {
  readonly element: HTMLElement;
  readonly range: RangeBar;
  readonly marks: Marks;
  readonly menu: PointerMenu;
  readonly #parts: Parts;
  readonly #hint = make("p", { class: "hint", role: "status" });
  readonly #panels = make("div");
  readonly #controls = make("div", { class: "pills" });
  readonly #excerpt: HTMLInputElement;
  /** The thing that an arrow starts from, until its head is clicked. */
  #tail = "";
  /** The same for the first line of an excerpt. */
  #firstLine = 0;

  constructor(
    private readonly draft: Draft,
    private readonly source: SourceFigure,
    private readonly words: PublishWords,
  ) {
    this.range = new RangeBar(draft, source.status.length, words);
    this.marks = new Marks(draft, words);
    this.menu = new PointerMenu(words.pointed, () => this.#light(""));
    this.#parts = new Parts(draft, words);
    this.#excerpt = textInput("", (excerpt) => this.#set("excerpt", excerpt), words.allCode);
    const panels = group(words.panels, this.#panels);
    const cutting = [
      this.#hint,
      this.#parts.element,
      group(words.controls, this.#controls),
      panels,
      labelled(words.excerpt, this.#excerpt),
      this.marks.element,
    ];
    // An exam is sat whole.
    this.element = make("div", { class: "choices" }, ...(draft.opening.locked ? [panels] : cutting));
    draft.figure.addEventListener("click", (event) => {
      const line = (event.composedPath()[0] as Element).closest<HTMLElement>(".line");
      if (line && this.#pointing?.onTap) void this.#pointAtLine(Number(line.dataset.number), event).catch(ignore);
    });
    draft.figure.addEventListener("pointerdown", () => this.menu.close());
    draft.figure.addEventListener("stepgrid-step", () => {
      if (!this.element.hidden && !draft.isBusy) draft.keepPreviewsStep();
    });
    this.#buildTicks();
    this.#say(words.pointHint);
  }

  get #pointing(): Pointing | undefined {
    return pointingOf(this.draft.figure);
  }

  /** Brings the tab in step with the draft. While it is open, clicks on the preview are its own. */
  async refresh(): Promise<void> {
    if (this.draft.isBusy) return; // it would take back the ticks that the draft has yet to follow
    const options = this.draft.embedded;
    this.range.refresh();
    const panels = (options.panels ?? USUAL_PANELS).split(",");
    for (const tick of this.#panels.querySelectorAll("input")) tick.checked = panels.includes(tick.value);
    for (const pill of this.#controls.querySelectorAll("input"))
      pill.checked = pill.value === (options.controls ?? "full");
    if (!this.#excerpt.matches(":focus")) this.#excerpt.value = options.excerpt ?? "";
    (this.#excerpt.parentElement as HTMLElement).hidden = !panels.includes("code");
    await this.draft.figure.ready;
    const pointing = this.#pointing as Pointing;
    const isOpen = !this.element.hidden && !this.draft.opening.locked;
    pointing.onTap = isOpen ? (at): void => void this.#pointAt(at).catch(ignore) : undefined;
    if (!isOpen) return this.menu.close();
    const { parts } = await pointing.choices(-1, -1);
    if (!this.draft.isBusy) this.#parts.show(parts);
  }

  #buildTicks(): void {
    const { words } = this;
    const { code, values } = this.source.words;
    for (const [panel, text] of Object.entries({ code, values, narration: words.narration, editor: words.editor })) {
      const tick = checkbox(text, false, () => {
        const list = String([...this.#panels.querySelectorAll<HTMLInputElement>(":checked")].map(({ value }) => value));
        this.#set("panels", list === USUAL_PANELS ? "" : list || "none");
      });
      (tick.firstElementChild as HTMLInputElement).value = panel;
      this.#panels.append(tick);
    }
    for (const [controls, text] of Object.entries(words.controlNames)) {
      const pill = radio("controls", text, false, () => this.#set("controls", controls.replace("full", "")));
      (pill.firstElementChild as HTMLInputElement).value = controls;
      this.#controls.append(pill);
    }
  }

  #set(name: string, value: string): void {
    this.draft.set(name, value).catch(ignore);
  }

  #say(hint: string): void {
    setText(this.#hint, hint);
  }

  #light(thing: string): void {
    this.#pointing?.light(thing).catch(ignore);
  }

  async #pointAt([x, y]: [number, number]): Promise<void> {
    const { words } = this;
    this.draft.figure.pause();
    const { thing, part, offers } = await (this.#pointing as Pointing).choices(x, y);
    const tail = this.#tail;
    this.#tail = "";
    this.#say(words.pointHint);
    this.#light(tail ? "" : thing);
    if (tail) {
      if (thing && thing !== tail) this.marks.add(`${tail} -> ${thing}`);
      return;
    }
    const entries: MenuEntry[] = [];
    const offer = (text: string, name: string, action: () => void): void => {
      entries.push([text.replace("{}", () => name), action]);
    };
    if (thing) offer(words.markThing, thing, () => this.marks.add(thing));
    if (thing) offer(words.arrowFrom, thing, () => this.#startArrow(thing));
    if (this.#parts.canStandAlone(part)) offer(words.showOnly, part, () => this.#parts.showOnly(part));
    if (part && this.#parts.canHide(part)) offer(words.hidePart, part, () => this.#parts.hide(part));
    for (const { label, entries: changed } of offers) entries.push([label, () => this.#parts.restyle(changed)]);
    const stage = this.draft.figure.shadowRoot?.querySelector(".stage") as Element;
    const { left, top } = stage.getBoundingClientRect();
    this.menu.open(left + x, top + y, entries);
  }

  #startArrow(tail: string): void {
    this.#tail = tail;
    this.#light(tail);
    this.#say(this.words.arrowHint);
  }

  async #pointAtLine(line: number, { clientX, clientY }: MouseEvent): Promise<void> {
    const { words } = this;
    const first = this.#firstLine;
    this.#firstLine = 0;
    this.#say(words.pointHint);
    if (first > 0) {
      this.#light("");
      this.#set("excerpt", `${Math.min(first, line)}-${Math.max(first, line)}`);
      return;
    }
    this.#light(`line ${line}`);
    const { functions }: Choices = await (this.#pointing as Pointing).choices(-1, -1);
    const within = functions.filter((each) => each.first <= line && line <= each.last).at(-1);
    const entries: MenuEntry[] = [
      [words.markThing.replace("{}", `line ${line}`), () => this.marks.add(`line ${line}`)],
    ];
    if (within) entries.push([words.showOnly.replace("{}", within.name), () => this.#set("excerpt", within.name)]);
    entries.push([words.linesFrom, () => this.#startLines(line)]);
    if (this.draft.options.excerpt) entries.push([words.allCode, () => this.#set("excerpt", "")]);
    this.menu.open(clientX, clientY, entries);
  }

  #startLines(first: number): void {
    this.#firstLine = first;
    this.#light(`line ${first}`);
    this.#say(this.words.linesHint);
  }
}
