// A reader's own preferences, such as a game's keys. They follow the reader from figure to figure, and stay
// out of links.
import { attempt } from "../attempt";

const PREFIX = "stepgrid.personal.";

/** Stands in where storage is blocked or full. */
const unsaved = new Map<string, string>();

export function readPreference(name: string): string | undefined {
  return unsaved.get(name) ?? attempt(() => localStorage.getItem(PREFIX + name)) ?? undefined;
}

export function writePreference(name: string, value: string): void {
  try {
    localStorage.setItem(PREFIX + name, value);
    unsaved.delete(name);
  } catch {
    unsaved.set(name, value);
  }
}
