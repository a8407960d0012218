// Which of the engine's modules a figure runs in. Each is fetched once, when it is first needed.
import type { Module } from "../build-data";
import { downloadModule } from "./download";
import { neighbours, showNeighbours } from "./neighbours";
import type { Modules } from "./runtime";
import { explainFailure } from "./stale";

/** A lab's name as the engine will read it. Blog editors curl the quotes of an attribute. */
export const normalizeLab = (lab: string): string => lab.replace(/[\s“”‘’″′]/g, "").toLowerCase();

const holds = (module: Module, labs: string[]): boolean => labs.every((lab) => module.labs.includes(normalizeLab(lab)));

const modulesOf = (files: string[]): Module[] => files.flatMap((name) => MODULES.filter(({ file }) => file === name));

export class SiteModules implements Modules {
  readonly #downloads = new Map<string, Promise<ArrayBuffer>>();
  readonly #chosen = new Set<string>();

  constructor(
    private readonly files: string,
    /** The labs of the figures that are in the page now. */
    private readonly labsInPage: () => string[],
  ) {}

  /**
   * Prefers a module that is already chosen. Otherwise takes the smallest that has every lab that the post still
   * lacks, since the combined module weighs about as much as two subjects' modules.
   */
  choose(labs: string[]): string {
    const own = modulesOf([...this.#chosen]);
    return own.find((each) => holds(each, labs))?.file ?? this.#chooseAnother(labs, own);
  }

  #chooseAnother(labs: string[], own: Module[]): string {
    const beside = neighbours();
    const available = [...own, ...modulesOf(beside.flatMap(({ modules }) => modules))];
    const inPost = [...this.labsInPage(), ...beside.flatMap(({ lab }) => lab ?? [])];
    const lacking = inPost.filter((lab) => !available.some((module) => holds(module, [lab])));
    const module =
      available.find((each) => holds(each, labs)) ??
      MODULES.find((each) => holds(each, [...labs, ...lacking])) ??
      (MODULES.at(-1) as Module); // the combined module, which can suggest a lab for a misspelt name
    this.#chosen.add(module.file);
    showNeighbours(this.#chosen);
    return module.file;
  }

  withTools(lab: string): string {
    return (MODULES.find(({ labs, tools }) => tools && labs.includes(lab)) as Module).file;
  }

  download(file: string): Promise<ArrayBuffer> {
    const download =
      this.#downloads.get(file) ??
      downloadModule(this.files, file).catch(async (cause: unknown) => {
        this.#downloads.delete(file); // the next request tries again
        throw await explainFailure(cause, this.files);
      });
    this.#downloads.set(file, download);
    return download;
  }
}
