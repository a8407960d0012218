import tests from "../playwright.config.js";

export default { ...tests, testDir: ".", outputDir: "../test-results", workers: 1, timeout: 900_000 };
