// stepgrid.js: all that a page downloads until a figure nears the screen.
import type { LabInfo, Result, RunOptions } from "../api";
import { chooseLanguage, pageLanguage } from "../language";
import { localizeError } from "../load-error";
import { exportFromScript, loadScript } from "../script";
import { defineElement, labsInPage } from "./element";
import { SiteModules } from "./modules";
import { listenToProse } from "./prose";
import type { Runtime, StartRuntime } from "./runtime";
import { deployFingerprint, explainFailure } from "./stale";

const script = document.currentScript ?? document.querySelector('script[src*="stepgrid.js"]');
const files = new URL(".", (script as HTMLScriptElement | null)?.src || document.baseURI).href;
// "stepgrid site --base" rewrites this string, which the minifier therefore must not reason about.
const [base] = [SITE_BASE, files].filter((address) => !address.startsWith("stepgrid:"));

const modules = new SiteModules(files, labsInPage);

async function loadFile<T>(name: string): Promise<T> {
  try {
    return await loadScript<T>(files + name);
  } catch (cause) {
    throw await explainFailure(cause, files);
  }
}

let loading: Promise<Runtime> | undefined;

function runtime(): Promise<Runtime> {
  loading ??= loadFile<StartRuntime>(FIGURE_FILE).then(
    (start) => start({ files, base: base ?? files, modules }),
    (error: unknown) => {
      loading = undefined; // the next request tries again
      throw error;
    },
  );
  return loading;
}

function fail(cause: unknown): never {
  throw localizeError(cause, pageLanguage(document.documentElement));
}

async function run(options: RunOptions): Promise<Result> {
  const module = modules.choose([String(options?.lab)]);
  const [loaded] = await Promise.all([runtime(), modules.download(module)]).catch(fail);
  return loaded.run(options, module);
}

function labs(lang?: string): Promise<LabInfo[]> {
  const language = lang === undefined ? pageLanguage(document.documentElement) : chooseLanguage(lang, "en");
  return loadFile<LabInfo[]>(CATALOGUE_FILES[language] as string).catch(fail);
}

if (document.currentScript) exportFromScript(deployFingerprint());
if (!customElements.get("step-grid")) {
  globalThis.Stepgrid = { run, labs };
  defineElement(runtime, modules);
  listenToProse();
}
