import { createHash } from "node:crypto";
import { lstat, readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { WebMcpError } from "@contentstack-webmcp/cda-queries";
import { type FolderUpdate, ifExists } from "@contentstack-webmcp/search/internal";
import { isIndexPath, isWrittenFor } from "@contentstack-webmcp/tools/internal";

/** Says which files of a shared folder are ours: each line has a file's hash and its path. */
const RECORD = ".contentstack-webmcp-files";
const MAX_NAME_BYTES = 255;

export interface Outcome {
  written: number;
  removed: number;
}

type OnSkip = (path: string, reason: string) => void;

/** Git may change a file's line endings, which leaves it ours. */
const hashOf = (text: string): string =>
  createHash("sha256").update(text.replaceAll("\r\n", "\n")).digest("hex");

const toLine = (path: string, text: string): string => `${hashOf(text)} ${path}`;

/** Refuses `..`, hidden files, and what a file system would read as a separator. */
export const isFileName = (name: string): boolean =>
  /^(?!\.)[^/\\\p{Cc}]+$/u.test(name) && Buffer.byteLength(name) <= MAX_NAME_BYTES;

/** What is at a path. A link on the way counts as an obstacle, since it may lead out of the folder. */
async function inspect(folder: string, path: string): Promise<{ text: string } | "nothing" | "obstacle"> {
  const names = path.split("/");
  for (let depth = 1; depth <= names.length; depth++) {
    const stats = await ifExists(lstat(join(folder, ...names.slice(0, depth))));
    if (!stats) return "nothing";
    if (!(depth === names.length ? stats.isFile() : stats.isDirectory())) return "obstacle";
  }
  return { text: await readFile(join(folder, path), "utf8") };
}

async function readRecord(folder: string): Promise<Set<string>> {
  const found = await inspect(folder, RECORD);
  if (found === "obstacle") throw new WebMcpError("invalid_input", `${join(folder, RECORD)} must be a file.`);
  return new Set(found === "nothing" ? [] : found.text.split(/\r?\n/).filter(Boolean));
}

const toRecord = (lines: string[]): string => `${[...new Set(lines)].join("\n")}\n`;

const pathIn = (line: string): string => line.slice(line.indexOf(" ") + 1);

/** The files that could be ours by their names. It follows no link. */
async function findMarkdownFiles(folder: string, prefix = ""): Promise<string[]> {
  const entries = await readdir(join(folder, prefix), { withFileTypes: true });
  const found = entries
    .filter(({ name }) => isFileName(name) && name !== "node_modules")
    .map(async (entry) => {
      const path = prefix + entry.name;
      if (entry.isDirectory()) return findMarkdownFiles(folder, `${path}/`);
      return entry.isFile() && (path.endsWith(".md") || isIndexPath(`/${path}`)) ? [path] : [];
    });
  return (await Promise.all(found)).flat();
}

/**
 * Makes `files` the only files of ours in a folder that others write to as well. A file is ours while it has
 * the text that we gave it. Where the record has lost one, its own text tells. Each name in a path must pass
 * `isFileName`.
 */
export async function replaceOwnedFiles(
  update: FolderUpdate,
  files: Map<string, string>,
  onSkip: OnSkip,
): Promise<Outcome> {
  const { folder } = update;
  const before = await readRecord(folder);
  const recorded = new Set(Array.from(before, pathIn));
  function isOurs(path: string, text: string): boolean {
    // A full disk may have cut the file short.
    const isStart = files.get(path)?.startsWith(text) ?? (recorded.has(path) && text === "");
    return isStart || (recorded.has(path) ? before.has(toLine(path, text)) : isWrittenFor(`/${path}`, text));
  }

  const gone: string[] = [];
  const edited = new Set<string>();
  for (const path of (await findMarkdownFiles(folder)).filter((each) => !files.has(each))) {
    if (isOurs(path, await readFile(join(folder, path), "utf8"))) gone.push(path);
    else if (recorded.has(path)) {
      edited.add(path);
      onSkip(path, "Its page is gone, but the file was edited. Delete it yourself.");
    }
  }
  const owned = new Map<string, string>();
  for (const [path, text] of files) {
    const found = await inspect(folder, path);
    if (found === "nothing" || (found !== "obstacle" && isOurs(path, found.text))) owned.set(path, text);
    else {
      edited.add(path);
      onSkip(path, "A file or link that this command did not write is in the way.");
    }
  }

  const lines = Array.from(owned, ([path, text]) => toLine(path, text));
  // Recorded first, so that the next run knows the files of one that was killed.
  await update.write(RECORD, toRecord([...before, ...lines]));
  for (const path of gone) update.remove(path);
  for (const [path, text] of owned) await update.write(path, text);
  await update.write(RECORD, toRecord([...[...before].filter((line) => edited.has(pathIn(line))), ...lines]));
  return { written: owned.size, removed: gone.length };
}
