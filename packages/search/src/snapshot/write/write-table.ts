import { fingerprint } from "@contentstack-webmcp/cda-queries/internal";
import pMap from "p-map";
import type { Branch, Hash, TableRoot } from "../format.ts";

const FILES_AT_ONCE = 16;
const BRANCH_FILE_SIZE = 3000;
const MAX_BRANCHES_IN_ROOT = 100;

/** In steps, so that a site can grow for a while before all files of a table change. */
const GROWTH = 1.25;

export interface TableSize {
  /** About how many characters a file holds, unless that would make more than `maxFiles`. */
  fileSize: number;
  maxFiles: number;
}

/** Keeps a file's text, and gives its name. */
export type Save = (text: string) => Promise<Hash>;

/** A row or a branch, with the first and the last key below it. */
interface Item {
  first: string;
  last: string;
  count: number;
  text: string;
}

/** From 0 to 1, and always the same for a key. */
const lotOf = (key: string): number => (Number.parseInt(fingerprint(key), 36) % 1021) / 1021;

/**
 * Groups items into files of about `size` characters. The keys decide where a file ends, so that a change
 * to one row leaves most other files as they were.
 */
function group(items: Item[], size: number, minItems: number): Item[][] {
  const groups: Item[][] = [];
  let open: Item[] | undefined;
  let filled = 0;
  for (const item of items) {
    const { length } = item.text;
    // A long row stands alone, so that a reader of its neighbours need not download it.
    if (!open || (length >= size && open.length >= minItems)) {
      open = [];
      groups.push(open);
      filled = 0;
    }
    open.push(item);
    filled += length;
    const ends = filled >= 2 * size || (filled >= size / 2 && lotOf(item.first) < (2 * length) / size);
    if (ends && open.length >= minItems) open = undefined;
  }
  return groups;
}

function groupRows(rows: Item[], { fileSize, maxFiles }: TableSize): Item[][] {
  for (let size = fileSize; ; size *= GROWTH) {
    const groups = group(rows, size, 1);
    if (groups.length <= Math.max(1, maxFiles)) return groups;
  }
}

/** The shortest start of a key that sorts after the key before it. */
function separator(before: string | undefined, key: string): string {
  if (before === undefined) return "";
  let same = 0;
  while (same < key.length && before[same] === key[same]) same++;
  return key.slice(0, same + 1);
}

async function saveLevel(groups: Item[][], save: Save): Promise<Item[]> {
  const hashes = await pMap(groups, (items) => save(`[${items.map(({ text }) => text).join()}]`), {
    concurrency: FILES_AT_ONCE,
  });
  return groups.map((items, at) => {
    const { first } = items[0] as Item;
    const { last } = items.at(-1) as Item;
    const count = items.reduce((sum, item) => sum + item.count, 0);
    const branch: Branch = [separator(groups[at - 1]?.at(-1)?.last, first), count, hashes[at] as Hash];
    return { first, last, count, text: JSON.stringify(branch) };
  });
}

/** Writes rows as files for `Table` to read. */
export async function writeTable(
  rows: Map<string, unknown>,
  size: TableSize,
  save: Save,
): Promise<TableRoot> {
  const keys = [...rows.keys()].sort();
  const leaves = keys.map((key) => ({
    first: key,
    last: key,
    count: 1,
    text: JSON.stringify([key, rows.get(key)]),
  }));
  let level = await saveLevel(groupRows(leaves, size), save);
  let depth = 1;
  for (; level.length > MAX_BRANCHES_IN_ROOT; depth++) {
    level = await saveLevel(group(level, BRANCH_FILE_SIZE, 2), save);
  }
  return { depth, branches: level.map(({ text }) => JSON.parse(text)) };
}
