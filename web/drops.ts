/** Calls back with the files that are dropped on the element. */
export function acceptDrops(element: HTMLElement, take: (...files: [File, ...File[]]) => void): void {
  element.addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  element.addEventListener("drop", (event) => {
    const [file, ...others] = event.dataTransfer?.files ?? [];
    if (!file) return;
    event.preventDefault();
    event.stopPropagation();
    take(file, ...others);
  });
}
