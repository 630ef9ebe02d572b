import type { Branch, Row, TableRoot } from "../format.ts";
import type { Load } from "./files.ts";

/** Few enough for the open files that a process may have, and for a host's patience. */
const FILES_AT_ONCE = 32;

/** A part of a table: the keys from `from` up to `to`, and the positions from `start` up to `end`. */
interface Span {
  from: string;
  to?: string;
  start: number;
  end: number;
}

type File = Span & { hash: string };
type PositionedRow<Value> = [key: string, value: Value, position: number];

const holdsKey = ({ from, to }: Span, key: string): boolean => key >= from && (to === undefined || key < to);

function filesOf(branches: Branch[], parent: Pick<Span, "from" | "to" | "start">): File[] {
  let end = parent.start;
  return branches.map(([from, count, hash], at) => {
    end += count;
    const to = branches[at + 1]?.[0] ?? parent.to;
    return { from: at === 0 ? parent.from : from, to, start: end - count, end, hash };
  });
}

/** Rows that are sorted by key and spread over files. A read loads only the files that can hold its rows. */
export class Table<Value> {
  constructor(
    readonly root: TableRoot,
    readonly load: Load,
  ) {}

  /** The rows with these keys, and those whose keys have these prefixes. */
  async find(keys: string[], prefixes: string[] = []): Promise<Map<string, Value>> {
    const wanted = new Set(keys);
    const hasPrefix = (key: string): boolean => prefixes.some((prefix) => key.startsWith(prefix));
    const firsts = [...wanted, ...prefixes];
    const rows = await this.#read(
      (span) => hasPrefix(span.from) || firsts.some((key) => holdsKey(span, key)),
    );
    const found = new Map<string, Value>();
    for (const [key, value] of rows) if (wanted.has(key) || hasPrefix(key)) found.set(key, value);
    return found;
  }

  /** The rows at these positions, in the same order. */
  async at(positions: number[]): Promise<Row<Value>[]> {
    const rows = await this.#read(({ start, end }) =>
      positions.some((position) => position >= start && position < end),
    );
    const byPosition = new Map(
      rows.map(([key, value, position]): [number, Row<Value>] => [position, [key, value]]),
    );
    return positions.map((position) => byPosition.get(position) as Row<Value>);
  }

  /** The position that each key has, or would have. */
  async positionsOf(keys: string[]): Promise<number[]> {
    const leaves = await this.#leaves((span) => keys.some((key) => holdsKey(span, key)));
    return keys.map((key) => {
      const [file, rows = []] = leaves.find(([span]) => holdsKey(span, key)) ?? [];
      return (file?.start ?? 0) + rows.filter(([other]) => other < key).length;
    });
  }

  /** All rows of the files that are wanted. */
  async #read(isWanted: (span: Span) => boolean): Promise<PositionedRow<Value>[]> {
    return (await this.#leaves(isWanted)).flatMap(([{ start }, rows]) =>
      rows.map(([key, value], at): PositionedRow<Value> => [key, value, start + at]),
    );
  }

  async #leaves(isWanted: (span: Span) => boolean): Promise<[File, Row<Value>[]][]> {
    let files = filesOf(this.root.branches, { from: "", start: 0 }).filter(isWanted);
    for (let level = 1; level < this.root.depth; level++) {
      const loaded = await this.#loadAll<Branch[]>(files);
      files = loaded.flatMap(([file, branches]) => filesOf(branches, file)).filter(isWanted);
    }
    return this.#loadAll(files);
  }

  async #loadAll<Content>(files: File[]): Promise<[File, Content][]> {
    const loaded: [File, Content][] = [];
    for (let at = 0; at < files.length; at += FILES_AT_ONCE) {
      const batch = files.slice(at, at + FILES_AT_ONCE);
      const contents = await Promise.all(batch.map(({ hash }) => this.load<Content>(hash)));
      loaded.push(...batch.map((file, index): [File, Content] => [file, contents[index] as Content]));
    }
    return loaded;
  }
}
