// What only authors need: exports, and the Publish dialog. A figure fetches this script on first use.
import type { StartPublisher } from "../figure/publisher";
import { handOver } from "../script";
import { Dialog } from "./dialog";
import { Exporter } from "./exporter";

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
