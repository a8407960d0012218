import { common } from "../../playwright.config.js";

export default { ...common, timeout: 15 * 60_000, workers: 1 };
