// The script that brings figures to life. The loader fetches it beside the engine's module.
import type { StartRuntime } from "../loader/runtime";
import { exportFromScript, loadScript } from "../script";
import { connect, startFirstWorker } from "./connection";
import { EnginePool } from "./engine-pool";
import { Figure } from "./figure";
import type { Publisher, StartPublisher } from "./publisher";
import { runToResult } from "./run";
import type { Services } from "./services";
import { Session } from "./session";

const start: StartRuntime = (site) => {
  const engines = new EnginePool(site);

  const run: Services["run"] = (options, module, watcher) =>
    runToResult(new Session(engines, module), options, watcher);

  let publishing: Promise<Publisher> | undefined;

  function publisher(): Promise<Publisher> {
    publishing ??= loadScript<StartPublisher>(site.files + PUBLISH_FILE).then(
      (startPublisher) => startPublisher(site, connect),
      (error: unknown) => {
        publishing = undefined; // the next request tries again
        throw error;
      },
    );
    return publishing;
  }

  return {
    run,
    export: async (request) => (await publisher()).export(request),
    figure(frame, lab) {
      startFirstWorker();
      return new Figure(frame, lab, { engines, site, roles: ROLES, run, publisher });
    },
  };
};

exportFromScript(start);
