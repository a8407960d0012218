// The rows of a large picture, such as a result's maze, come in a reply's bulk: cutting them is quicker than parsing.
import type { Span } from "./protocol";

/** Stands for an array of strings. */
interface RowsInBulk {
  rowsAt: Span;
  rowLength: number;
}

/** A much longer string takes fresh pages from the system, which costs more than decoding it. */
const BATCH_BYTES = 1 << 15;
const decoder = new TextDecoder();

function cutRows({ rowsAt: [start, length], rowLength }: RowsInBulk, bulk: Uint8Array): string[] {
  const bytes = bulk.subarray(start, start + length);
  const batch = Math.ceil(BATCH_BYTES / rowLength) * rowLength;
  const rows: string[] = [];
  for (let done = 0; done < length; done += batch) {
    const text = decoder.decode(bytes.subarray(done, done + batch));
    for (let at = 0; at < text.length; at += rowLength) rows.push(text.slice(at, at + rowLength));
  }
  return rows;
}

/** Puts the strings in the place of each RowsInBulk that `holder` has, at any depth. */
export function placeRows(holder: object, bulk: Uint8Array): void {
  const members = holder as Record<string, unknown>;
  for (const [name, member] of Object.entries(members)) {
    if (typeof member !== "object" || !member) continue;
    const isTable = Array.isArray(member) && Array.isArray(member[0]); // such as a long path
    if ("rowsAt" in member) members[name] = cutRows(member as RowsInBulk, bulk);
    else if (!isTable) placeRows(member, bulk);
  }
}
