/** What the reader has dropped, or chosen in a dialog. */
export interface Dropped {
  files: File[];
  /** Set if a folder is among them. A dialog lists a folder's files itself, and has no entries. */
  folder?: { entries?: FileSystemEntry[] };
}

/** Calls back with what is dropped on the element. If that returns false, the elements round it get the drop. */
export function acceptDrops(element: HTMLElement, take: (dropped: Dropped) => boolean): void {
  element.addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  element.addEventListener("drop", (event) => {
    const { files = [], items = [] } = event.dataTransfer ?? {};
    if (files.length === 0) return;
    event.preventDefault();
    // Entries are only to be had while the event lasts.
    const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
    const folder = entries.some(({ isDirectory }) => isDirectory) ? { entries } : undefined;
    if (take({ files: [...files], folder })) event.stopPropagation();
  });
}

/** Gives a figure's editor what was dropped beside the figure, and reports whether it has a use for it. */
type DropTaker = (dropped: Dropped) => boolean;

/** A registered symbol, since the scripts are bundled apart and a named member would become public API. */
const DROP_TAKER = Symbol.for("stepgrid.drops");

export function attachDropTaker(host: Element, take: DropTaker): void {
  Reflect.set(host, DROP_TAKER, take);
}

/** Nothing, until the figure has started. */
export function dropTakerOf(host: Element): DropTaker | undefined {
  return Reflect.get(host, DROP_TAKER);
}
