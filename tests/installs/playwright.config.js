import config from "../../playwright.config.js";

export default { ...config, testDir: ".", testIgnore: [], timeout: 15 * 60_000, workers: 1, fullyParallel: false };
