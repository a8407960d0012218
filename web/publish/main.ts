// What only authors need: exports, and the Publish dialog. A figure fetches this script on first use.
import type { Options } from "../api";
import type { connect } from "../figure/connection";
import type { About, Patch, Reception, Status } from "../figure/protocol";
import type { Words } from "../figure/words";
import type { Frame, Site } from "../loader/runtime";
import { handOver } from "../script";
import { Dialog } from "./dialog";
import { Exporter } from "./exporter";

/** A figure's scene, for its pictures and for everything else. */
export interface Standing {
  onScreen: Options;
  shared: Options;
  reception: Reception;
}

/** A figure as it stands when it is to be published. */
export interface Subject {
  standing: Standing;
  about: About;
  status: Status;
  frame: Frame;
  words: Words;
  /** The editor holds text that the scene has not accepted. */
  hasRefusedText: boolean;
  edit(patch: Patch): Promise<Standing>;
}

export interface Publisher {
  /** `warn` is told what is amiss in a file that was made all the same. */
  export(subject: Subject, format: string, warn: (message: string) => void): Promise<Blob>;
  openDialog(subject: Subject): void;
}

export type StartPublisher = (site: Site, start: typeof connect) => Publisher;

const startPublisher: StartPublisher = (site, start) => {
  const exporter = new Exporter(site, start);
  return {
    export: (subject, format, warn) => {
      const options = format === "html" ? subject.standing.shared : subject.standing.onScreen;
      return exporter.make(subject, { options, format, base: site.base, warn });
    },
    openDialog: (subject) => new Dialog(subject, site.base, exporter).open(),
  };
};

handOver(startPublisher);
