import type { StepgridGlobal } from "./api.js";

export type * from "./api.js";

/**
 * Adds the loader to the page, which defines `<step-grid>`.
 * @param folder the address at which the files from `npx stepgrid-site` are served
 */
export function load(folder: string | URL): Promise<StepgridGlobal>;
