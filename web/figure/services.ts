import type { Result, RunOptions } from "../api";
import type { Role } from "../build-data";
import type { Site } from "../loader/runtime";
import type { EnginePool } from "./engine-pool";
import type { Publisher } from "./publisher";
import type { RunWatcher } from "./run";

/** What all the figures of a page share. */
export interface Services {
  engines: EnginePool;
  site: Site;
  roles: Role[];
  run(options: RunOptions, module: string, watcher?: RunWatcher): Promise<Result>;
  publisher(): Promise<Publisher>;
}
