// Where saved work lies. Short entries go to localStorage, which can still be written as the page closes, and
// long ones to IndexedDB. What neither takes stays in this page. No entry is ever dropped to make room.

import { attempt } from "../attempt";
import { ignore } from "../dom";
import { notifyOtherTabs } from "./tabs";
import { readWork, type Work, writeWork } from "./work";

const PREFIX = "stepgrid-work-";
/** The site may share its few megabytes of localStorage with a blog. */
const MAX_SHORT_LENGTH = 100_000;

/** What is on its way to the database, or was refused by it. */
const unstored = new Map<string, Work>();
let database: Promise<IDBDatabase> | undefined;
let askedToPersist = false;

function openDatabase(): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("stepgrid");
    request.onupgradeneeded = (): unknown => request.result.createObjectStore("work");
    request.onsuccess = (): void => resolve(request.result);
    request.onerror = (): void => reject(request.error);
  });
}

/** Resolves once the transaction is complete: a full disk shows only then. */
async function transact<T>(mode: IDBTransactionMode, use: (store: IDBObjectStore) => IDBRequest<T>): Promise<T> {
  try {
    database ??= openDatabase();
    const transaction = (await database).transaction("work", mode);
    const request = use(transaction.objectStore("work"));
    return await new Promise((resolve, reject) => {
      transaction.oncomplete = (): void => resolve(request.result);
      transaction.onabort = (): void => reject(transaction.error);
    });
  } catch (cause) {
    database = undefined; // the browser may have closed it
    throw cause;
  }
}

function putShort(id: string, text: string): boolean {
  return !!attempt(() => {
    localStorage.setItem(PREFIX + id, text);
    return true;
  });
}

const removeShort = (id: string): void => attempt(() => localStorage.removeItem(PREFIX + id));
const removeLong = (id: string): Promise<void> => transact("readwrite", (store) => store.delete(id)).catch(ignore);

export function newId(): string {
  return [Date.now(), ...crypto.getRandomValues(new Uint32Array(1))].map((part) => part.toString(36)).join("-");
}

/** Resolves to whether the work will outlast the page. A short entry is written before this returns. */
export async function put(id: string, work: Work): Promise<boolean> {
  const text = writeWork(work);
  // Unasked, Safari clears a site's storage after a week without a visit. Plain http has no such request.
  if (!askedToPersist) navigator.storage?.persist().catch(ignore);
  askedToPersist = true;
  const storedShort = text.length <= MAX_SHORT_LENGTH && putShort(id, text);
  if (storedShort) {
    unstored.delete(id);
    if (database) void removeLong(id);
    return true;
  }
  unstored.set(id, work);
  try {
    await transact("readwrite", (store) => store.put(text, id));
    if (unstored.get(id) === work) removeShort(id);
  } catch {
    const superseded = unstored.get(id) !== work;
    const stored = !superseded && putShort(id, text);
    if (!stored) return !unstored.has(id);
  }
  if (unstored.get(id) === work) unstored.delete(id);
  return true;
}

/** The later of the two, where a page closed between writing one store and clearing the other. */
export async function get(id: string): Promise<Work | undefined> {
  const long = await transact<string>("readonly", (store) => store.get(id)).catch(() => "");
  const stored = [attempt(() => localStorage.getItem(PREFIX + id)), long]
    .flatMap((text) => attempt(() => readWork(text ?? "")) ?? [])
    .sort(latestFirst);
  return unstored.get(id) ?? stored[0];
}

export async function remove(id: string): Promise<void> {
  unstored.delete(id);
  removeShort(id);
  await removeLong(id);
  notifyOtherTabs({ id, what: "deleted" });
}

export async function ids(): Promise<string[]> {
  const short = (attempt(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(PREFIX));
  const long = await transact("readonly", (store) => store.getAllKeys()).catch(() => []);
  return [...new Set([...short.map((key) => key.slice(PREFIX.length)), ...long.map(String), ...unstored.keys()])];
}

export function latestFirst(a: { saved: string }, b: { saved: string }): number {
  return (Date.parse(b.saved) || 0) - (Date.parse(a.saved) || 0);
}

/** What closing the page now would lose. */
export function unsavedWork(): ReadonlyMap<string, Work> {
  return unstored;
}
