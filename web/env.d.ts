// What internal/sitebuild fills in while it bundles.
declare const CATALOGUE_FILES: Record<string, string>;
declare const EXPORTER_FILE: string;
declare const FIGURE_FILE: string;
declare const FIGURE_CSS: string;
declare const LAB_HEIGHTS: Record<string, number>;
declare const LAB_WITH_CODE: string;
declare const LABS_IN_3D: string[];
declare const LOADER_CSS: string;
declare const MODULES: import("./build-data").Module[];
declare const OFFLINE_FILE: string;
declare const OPTION_NAMES: string;
declare const POSTER_CSS: string;
declare const POSTS: Record<string, import("./build-data").Post[]>;
declare const PUBLISH_CSS: string;
declare const PUBLISH_FILE: string;
declare const ROLES: import("./build-data").Role[];
declare const SITE_BASE: string;
declare const SITE_MODULES: string;
declare const WORKER_FILE: string;
declare const WORKER_SOURCE: string;

declare module "go:runtime" {
  /** Runs Go's wasm_exec.js with `scope` as its global object, and so defines `scope.Go`. */
  export function installGo(scope: object): void;
}
