// The Publish dialog, as an author uses it.
import { downloaded, expect } from "./harness.js";

/** What Publish adds to the tag of a figure that is watched. */
export const CALM = { panels: "narration", controls: "simple" };

export const optionsOf = (address) => Object.fromEntries(new URLSearchParams(address.split("#")[1]));

export async function publish(page, platform, form) {
  const dialog = page.getByRole("dialog");
  if (!(await dialog.isVisible())) await page.getByRole("button", { name: "Publish…" }).click();
  await dialog.getByRole("button", { name: "Platform" }).click();
  await dialog.getByLabel("Where do you write?").selectOption(platform);
  if (form) await dialog.getByRole("radio", { name: form, exact: true }).check();
  return dialog;
}

export async function copied(page, expected) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await expect(page.getByLabel("Text to paste")).toHaveValue(expected);
  await page.getByRole("dialog").getByRole("button", { name: "Copy", exact: true }).click();
  await expect(page.getByRole("dialog").getByText("Copied.")).toBeVisible();
  return page.evaluate(() => navigator.clipboard.readText());
}

export async function saved(page, name) {
  const file = await downloaded(page, page.getByRole("button", { name: `Save ${name}` }));
  expect(file.name).toBe(name);
  return file.buffer;
}
