import { SnapshotError } from "../format.ts";
import { type FetchFile, fetchBelow, type ReadFile, readResponses } from "../read/files.ts";

/** A server has the CDA to fall back on, so it waits less than a tab. */
const SERVER_TIMEOUT_MS = 3000;

/** A whole URL, a folder on Node, or a function that fetches a file, as from a private bucket. */
export type SnapshotLocation = string | URL | FetchFile;

/** Not by an import, which bundlers for other runtimes would try to follow. */
export function nodeFileSystem(): typeof import("node:fs/promises") {
  const fs = globalThis.process?.getBuiltinModule?.("node:fs/promises");
  if (!fs) throw new SnapshotError("only Node can read a folder, so pass a whole URL");
  return fs;
}

const readFolder =
  (folder: string): ReadFile =>
  async (path) => {
    const file = `${folder}/${path}`;
    return nodeFileSystem().readFile(folder.startsWith("file:") ? new URL(file) : file, "utf8");
  };

export function readerOf(location: SnapshotLocation): ReadFile {
  if (typeof location === "function") return readResponses(location, SERVER_TIMEOUT_MS);
  const text = String(location).trim();
  return /^https?:\/\//i.test(text) ? readResponses(fetchBelow(text), SERVER_TIMEOUT_MS) : readFolder(text);
}

/** For a log line, and so without a query or password, which may be secret. */
export const labelOfLocation = (location: SnapshotLocation): string =>
  typeof location === "function"
    ? "The snapshot"
    : `The snapshot at ${String(location).replace(/(?<=\/\/)[^/]*@|\?.*/g, "")}`;
