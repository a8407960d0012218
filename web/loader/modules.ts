// Which of the engine's modules a figure runs in. Each is fetched once, when it is first needed.
import type { Module } from "../build-data";
import { loadError } from "../load-error";
import { downloadModule } from "./download";
import { neighbours, showNeighbours } from "./neighbours";
import type { Modules } from "./runtime";
import { explainFailure } from "./stale";

/** A lab's name as the engine will read it. Blog editors curl the quotes of an attribute. */
export const normalizeLab = (lab: string): string => lab.replace(/[\s“”‘’″′]/g, "").toLowerCase();

const holds = (module: Module, labs: string[]): boolean => labs.every((lab) => module.labs.includes(normalizeLab(lab)));

/** A large subject stands alone: no module has its labs beside another's. */
const canShare = (labs: string[]): boolean => MODULES.some((module) => holds(module, labs));

const modulesOf = (files: string[]): Module[] => files.flatMap((name) => MODULES.filter(({ file }) => file === name));

const notCopied = (): Error =>
  loadError(
    "This blog has no engine for this figure. Run stepgrid build on it again; a still gets one only if it has an id.",
    "이 블로그에는 이 그림의 엔진이 없습니다. stepgrid build를 다시 실행하세요. 정지 그림은 id가 있어야 엔진을 받습니다.",
  );

export class SiteModules implements Modules {
  readonly #downloads = new Map<string, Promise<ArrayBuffer>>();
  readonly #chosen = new Set<string>();

  constructor(
    private readonly files: string,
    /** The labs of the figures that are in the page now. */
    private readonly labsInPage: () => string[],
    /** Those that the site has. A blog's copy has only what its posts use. */
    private readonly copied: Module[],
  ) {}

  /**
   * Prefers a module that is already chosen. Otherwise takes the smallest that has every lab that the post still
   * lacks, since the combined module weighs about as much as two subjects' modules.
   */
  choose(wanted: string[]): string {
    const labs = canShare(wanted) ? wanted : wanted.slice(0, 1);
    const own = modulesOf([...this.#chosen]);
    return own.find((each) => holds(each, labs))?.file ?? this.#chooseAnother(labs, own);
  }

  #chooseAnother(labs: string[], own: Module[]): string {
    const beside = neighbours();
    const available = [...own, ...modulesOf(beside.flatMap(({ modules }) => modules))];
    const inPost = [...this.labsInPage(), ...beside.flatMap(({ lab }) => lab ?? [])];
    const lacking = inPost.filter(
      (lab) => canShare([...labs, lab]) && !available.some((module) => holds(module, [lab])),
    );
    const module =
      available.find((each) => holds(each, labs)) ??
      this.copied.find((each) => holds(each, [...labs, ...lacking])) ??
      this.copied.find((each) => holds(each, labs)) ??
      // This script may be a cached one, from before the blog had that lab.
      MODULES.find((each) => holds(each, labs)) ??
      (MODULES.at(-1) as Module); // the combined module, which can suggest a lab for a misspelt name
    this.#chosen.add(module.file);
    showNeighbours(this.#chosen);
    return module.file;
  }

  has(module: string, lab: string): boolean {
    return modulesOf([module]).some((each) => holds(each, [lab]));
  }

  withTools(lab: string): string {
    return (MODULES.find(({ labs, tools }) => tools && labs.includes(lab)) as Module).file;
  }

  download(file: string): Promise<ArrayBuffer> {
    const download =
      this.#downloads.get(file) ??
      downloadModule(this.files, file).catch(async (cause: unknown) => {
        this.#downloads.delete(file); // the next request tries again
        const isLeftOut = this.copied !== MODULES && !this.copied.some((module) => module.file === file);
        throw isLeftOut ? notCopied() : await explainFailure(cause, this.files);
      });
    this.#downloads.set(file, download);
    return download;
  }
}
