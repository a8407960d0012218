import type { LabInfo, PresetInfo } from "../api";
import { make } from "../dom";
import { writeLink } from "../link";
import { currentWords } from "./words";

async function card(lab: LabInfo, preset: PresetInfo): Promise<HTMLElement> {
  const options = { lab: lab.name, ...preset.options };
  // Opening at the end makes a full first picture; the loop then replays it.
  const figure = make("step-grid", {
    ...options,
    panels: "none",
    step: "end",
    autoplay: "",
    loop: "",
    inert: "",
  });
  const text = make("div", {}, make("h3", {}, preset.title), make("p", {}, preset.summary));
  return make("a", { class: "card", href: await writeLink(options) }, figure, text);
}

async function section(lab: LabInfo): Promise<HTMLElement> {
  const cards = await Promise.all(lab.presets.map((preset) => card(lab, preset)));
  return make(
    "section",
    {},
    make("h2", {}, lab.title),
    make("p", {}, lab.summary),
    make("div", { class: "cards" }, ...cards),
  );
}

function posts(): HTMLElement {
  const words = currentWords();
  const cards = (POSTS[document.documentElement.lang] ?? []).map(({ path, title, summary }) =>
    make("a", { class: "card", href: path }, make("div", {}, make("h3", {}, title), make("p", {}, summary))),
  );
  return make(
    "section",
    { class: "posts" },
    make("h2", {}, words.posts),
    make("p", {}, words.postsSummary),
    make("div", { class: "cards" }, ...cards),
  );
}

function pauseButton(within: HTMLElement): HTMLElement {
  const words = currentWords();
  const button = make("button", { type: "button", class: "pause" }, words.pauseAll);
  let paused = false;
  button.onclick = (): void => {
    paused = !paused;
    button.textContent = paused ? words.playAll : words.pauseAll;
    for (const figure of within.querySelectorAll("step-grid")) figure.toggleAttribute("autoplay", !paused);
  };
  return button;
}

/** Every preset of every lab, playing. */
export async function gallery(labs: LabInfo[]): Promise<HTMLElement> {
  const words = currentWords();
  const element = make("div", { class: "gallery" });
  const tag = make("code", {}, `<step-grid lab="${labs[0]?.name}"></step-grid>`);
  element.append(
    make(
      "div",
      { class: "hero" },
      make("h1", {}, words.headline),
      make("p", {}, words.pitch),
      tag,
      make("a", { class: "sample", href: POSTS[document.documentElement.lang]?.[0]?.path ?? "" }, words.readPost),
      pauseButton(element),
    ),
    ...(await Promise.all(labs.map(section))),
    posts(),
    make("footer", {}, `${words.credit} `, make("a", { href: "licenses.txt" }, words.licences)),
  );
  return element;
}
