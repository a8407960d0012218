import type { LabInfo, Options, PresetInfo } from "../api";
import type { Post } from "../build-data";
import { make } from "../dom";
import { writeLink } from "../link";
import { currentWords } from "./words";

/** Two rows of figures to try. More would push the examples far down. */
const FEATURED = 4;

/** The labs whose examples the reader has unfolded, so that Back finds them so. */
const unfolded = new Set<string>();

/** A link with a still on it. */
function card(href: string, scene: Options, title: string, summary: string): HTMLElement {
  const still = make("step-grid", {
    ...scene,
    panels: "none",
    controls: "none",
    mode: "watch",
    caption: "",
    inert: "",
  });
  still.removeAttribute("id");
  return make("a", { class: "card", href }, still, make("div", {}, make("h3", {}, title), make("p", {}, summary)));
}

async function exampleCard(lab: LabInfo, { options, step, title, summary }: PresetInfo): Promise<HTMLElement> {
  const scene = { lab: lab.name, ...options };
  return card(await writeLink(scene), { ...scene, step: String(step) }, title, summary);
}

async function examples(lab: LabInfo): Promise<HTMLElement> {
  const cards = await Promise.all(lab.presets.map((preset) => exampleCard(lab, preset)));
  const fold = make(
    "details",
    {},
    make(
      "summary",
      {},
      make("b", {}, lab.title),
      make("span", {}, lab.summary),
      make("small", {}, String(cards.length)),
    ),
    make("div", { class: "cards" }, ...cards),
  );
  fold.open = unfolded.has(lab.name);
  fold.ontoggle = (): void => void (fold.open ? unfolded.add(lab.name) : unfolded.delete(lab.name));
  return fold;
}

/** A post's best figure, which the reader can step here. */
function featured({ path, title, featured: { id, ...attributes } }: Post): HTMLElement {
  const from = make("a", { href: `${path}#${id}` }, currentWords().inPost.replace("{}", title));
  return make("div", {}, make("step-grid", attributes), from);
}

function section(name: string, heading: string, summary: string, content: HTMLElement): HTMLElement {
  return make("section", { class: name }, make("h2", {}, heading), make("p", {}, summary), content);
}

/** The posts, a few figures to try, and every lab's examples a click away. */
export async function gallery(labs: LabInfo[]): Promise<HTMLElement> {
  const words = currentWords();
  const posts = POSTS[document.documentElement.lang] ?? [];
  const tag = make("code", {}, `<step-grid lab="${labs[0]?.name}"></step-grid>`);
  const postCards = posts.map(({ path, cover, title, summary }) => card(path, cover, title, summary));
  const folds = await Promise.all(labs.map(examples));
  return make(
    "div",
    { class: "gallery" },
    make("div", { class: "hero" }, make("h1", {}, words.headline), make("p", {}, words.pitch), tag),
    section("posts", words.posts, words.postsSummary, make("div", { class: "cards" }, ...postCards)),
    section(
      "featured",
      words.featured,
      words.featuredSummary,
      make("div", {}, ...posts.slice(0, FEATURED).map(featured)),
    ),
    section("examples", words.examples, words.examplesSummary, make("div", {}, ...folds)),
    make("footer", {}, `${words.credit} `, make("a", { href: "licenses.txt" }, words.licences)),
  );
}
