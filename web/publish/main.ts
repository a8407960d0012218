// What only authors need: exports, and the Publish dialog. A figure fetches this script on first use.
import type { StartPublisher } from "../figure/publisher";
import { exportFromScript } from "../script";
import { Dialog } from "./dialog";
import { Exporter } from "./exporter";

const startPublisher: StartPublisher = (site, connectTo) => {
  const exporter = new Exporter(site, connectTo);
  return {
    export: (source, format, warn) => {
      const options = format === "html" ? source.scenes.shared : source.scenes.onScreen;
      return exporter.make(source, { options, format, base: site.base, warn });
    },
    openDialog: (source) => new Dialog(source, site.base, exporter).open(),
  };
};

exportFromScript(startPublisher);
