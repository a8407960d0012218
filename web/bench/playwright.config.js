import { common } from "../playwright.config.js";

export default { ...common, outputDir: "../test-results", workers: 1, timeout: 900_000 };
