// embed.html: the scene in the address, as one figure that fills the frame.
import { ignore, make } from "../dom";
import { chooseLanguage } from "../language";
import { peekLink } from "../link";

const heading = make("h1", {}, "Stepgrid");
const figure = make("step-grid");

async function show(): Promise<void> {
  const address = location.search + location.hash;
  const linked = peekLink(address);
  document.documentElement.lang = chooseLanguage(linked.lang);
  // Any other attribute is the reader's answer to a question about the previous scene.
  for (const name of figure.getAttributeNames()) {
    if (name !== "scene") figure.removeAttribute(name);
  }
  figure.setAttribute("scene", address);
  const labs = await Stepgrid.labs(document.documentElement.lang);
  const title = labs.find(({ name }) => name === linked.lab)?.title ?? "Stepgrid";
  document.title = title;
  heading.textContent = title;
}

show().catch(ignore); // the figure says what is wrong
document.body.append(make("main", {}, heading, figure));
addEventListener("hashchange", () => show().catch(ignore));
