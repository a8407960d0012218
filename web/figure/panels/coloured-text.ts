import { make } from "../../dom";
import { colourLine, type Dialect, type LineColours, TOKEN } from "./code-colours";

interface Line {
  text: string;
  startsInComment: boolean;
  endsInComment: boolean;
  view: HTMLElement;
}

/** Has each character where a text area has it. */
function plainLine(text: string, { kindOf }: LineColours): HTMLElement {
  const view = make("div");
  let shown = 0;
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    const kind = kindOf(token, index);
    if (!kind) continue;
    const gap = text.slice(shown, index);
    const last = view.lastElementChild;
    if (last?.className === kind && !gap.trim()) last.append(gap + token);
    else view.append(gap, make("span", { class: kind }, token));
    shown = index + token.length;
  }
  view.append(text.slice(shown));
  view.normalize();
  return view;
}

/** Some code in its colours. An edit builds only the lines that it changes. */
export class ColouredText {
  #lines: Line[] = [];

  constructor(
    readonly dialect: Dialect,
    readonly element: HTMLElement = make("div"),
    private readonly viewOf = plainLine,
  ) {
    element.replaceChildren();
  }

  show(texts: string[]): void {
    const old = this.#lines;
    const added = texts.length - old.length;
    let isAboveEdit = true;
    let startsInComment = false;
    const kept = new Set<Line>();
    this.#lines = texts.map((text, i) => {
      isAboveEdit &&= old[i]?.text === text;
      const same = old[isAboveEdit ? i : i - added];
      const fits = same?.text === text && same.startsInComment === startsInComment && !kept.has(same);
      const line = fits ? same : this.#colour(text, startsInComment);
      kept.add(line);
      startsInComment = line.endsInComment;
      return line;
    });
    for (const line of old) if (!kept.has(line)) line.view.remove();
    let next = this.element.firstChild;
    for (const { view } of this.#lines) {
      if (view === next) next = view.nextSibling;
      else this.element.insertBefore(view, next);
    }
  }

  #colour(text: string, startsInComment: boolean): Line {
    const colours = colourLine(text, this.dialect, startsInComment);
    return { text, startsInComment, endsInComment: colours.endsInComment, view: this.viewOf(text, colours) };
  }
}
