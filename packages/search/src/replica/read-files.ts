import {
  discard,
  entryKey,
  type FileText,
  parseKey,
  readLimited,
} from "@contentstack-webmcp/cda-queries/internal";
import {
  bodyOf,
  FILES,
  FILES_PATH,
  MAX_OFFERS_NAMED,
  type OfferedFile,
  type Page,
  toFileBody,
  toFilePage,
  toListQuery,
  yieldToHost,
} from "@contentstack-webmcp/pages/internal";
import pMap from "p-map";
import { bytesOf } from "../stores/memory.ts";
import { type Chore, type Copy, type Job, valuesInStore, writePages } from "./copy.ts";
import { wasDue } from "./state.ts";

/** Results are stored this often, so that little text waits in memory and search gains it soon. */
const SLICE_MS = 5000;
const FILES_AT_ONCE = 2;
const DOWNLOAD_TIMEOUT_MS = 60_000;
const RETRY_MS = 5 * 60_000;

type Outcome = { body: string } | { problem: string; mayPass?: boolean };

/** Downloads and reads one file. Its URL is the CDA's, so a redirect to any other is refused. */
export async function readOfferedFile(fileText: FileText, name: string): Promise<Outcome> {
  const { url, file_size }: OfferedFile = JSON.parse(name);
  const tooLarge = { problem: `it is larger than ${fileText.maxBytes / 1e6} MB` };
  if (Number(file_size) > fileText.maxBytes) return tooLarge;
  try {
    const response = await fetch(url, {
      redirect: "error",
      signal: AbortSignal.timeout(DOWNLOAD_TIMEOUT_MS),
    });
    if (!response.ok) {
      discard(response);
      return { problem: `its download answers ${response.status}`, mayPass: true };
    }
    const blob = await readLimited(response, fileText.maxBytes);
    const read = blob ? await fileText.extract(new Uint8Array(await blob.arrayBuffer())) : tooLarge;
    return "pages" in read ? { body: toFileBody(read.pages) } : read;
  } catch (error) {
    return { problem: `its download failed (${(error as Error).cause ?? error})`, mayPass: true };
  }
}

const keyOfFile = (name: string): string =>
  entryKey({ contentType: FILES, uid: (JSON.parse(name) as OfferedFile).uid });

async function findOffering({ store, policy }: Copy, locale: string, name: string): Promise<Page[]> {
  const where = [{ anyOf: [{ path: FILES_PATH, operators: { $in: [name] } }] }];
  const lists = policy.listed.map(({ uid }) =>
    store.list(locale, { ...toListQuery({ contentType: uid }, MAX_OFFERS_NAMED), where }),
  );
  return (await Promise.all(lists)).flatMap(({ items }) => items);
}

/** Keeps a page for each file that a listed page offers. Each version of a file is read once. */
export class FileReading implements Chore {
  readonly changed = [];
  /** The names of the files to read. Left out: the store has not been looked at yet. */
  #queue?: string[];
  /** What has been read and not stored yet. */
  readonly #outcomes = new Map<string, Outcome>();
  /** When each download last failed. */
  readonly #failedAt = new Map<string, number>();

  constructor(readonly fileText: FileText) {}

  get hasResults(): boolean {
    return this.#outcomes.size > 0;
  }

  get caveat(): string | undefined {
    const isReading = this.#queue?.some((name) => !this.#failedAt.has(name));
    return isReading
      ? "The site's files are still being read, so their text may be missing here. Search again in a moment."
      : undefined;
  }

  async work(job: Job, copy: Copy, start: number): Promise<boolean> {
    this.#queue ??= await this.#findUnread(copy);
    const end = performance.now() + SLICE_MS;
    const isDue = (name: string): boolean =>
      !this.#outcomes.has(name) && wasDue(this.#failedAt.get(name) ?? 0, RETRY_MS, start);
    const read = async (name: string): Promise<void> => {
      if (performance.now() > end) return;
      const outcome = await readOfferedFile(this.fileText, name);
      if ("problem" in outcome && outcome.mayPass) {
        this.#failedAt.set(name, Date.now());
        job.client.warn(`A file stays a link for now, since ${outcome.problem}.`);
      } else this.#outcomes.set(name, outcome);
    };
    const due = this.#queue.filter(isDue);
    await pMap(due, read, { concurrency: FILES_AT_ONCE });
    return due.length > 0;
  }

  async store(job: Job, copy: Copy, keys: string[] = []): Promise<void> {
    const { state, store } = copy;
    const outcomes = new Map(this.#outcomes);
    const touched = new Set(keys);
    const problems: Record<string, string> = {};
    const queue = new Set<string>();
    for (const locale of state.locales) {
      const offered = await valuesInStore(copy, locale, FILES_PATH);
      const stored = new Set(await valuesInStore(copy, locale, FILES_PATH, [FILES]));
      // A withdrawn page is not among the listed ones, so `keys` names it.
      const offeredKeys = new Set(offered.map(keyOfFile));
      const withdrawn = keys.filter((key) => parseKey(key).contentType === FILES && !offeredKeys.has(key));
      const replaced = [...stored].filter((name) => !offered.includes(name)).map(keyOfFile);
      await writePages(job, copy, locale, [], [...withdrawn, ...replaced]);

      for (const name of offered.filter((each) => !stored.has(each) || touched.has(keyOfFile(each)))) {
        const outcome = outcomes.get(name) ?? (await this.#recall(copy, name));
        if (!outcome) queue.add(name);
        else if ("problem" in outcome) problems[name] = outcome.problem;
        else {
          const page = toFilePage(name, outcome.body, await findOffering(copy, locale, name));
          const fits = !job.budget || (store.bytes ?? 0) + bytesOf(page) < job.budget.maxBytes;
          // Indexing a long file takes a while, so calls get a turn between two.
          await yieldToHost();
          if (fits) await writePages(job, copy, locale, [page]);
          else problems[name] = "its text does not fit in the replica's memory";
        }
      }
    }
    state.fileProblems = problems;
    this.#queue = [...queue];
    for (const name of outcomes.keys()) this.#outcomes.delete(name);
  }

  /** What an earlier reading of this version gave, in any locale. */
  async #recall({ state, store }: Copy, name: string): Promise<Outcome | undefined> {
    const problem = state.fileProblems?.[name];
    if (problem) return { problem };
    for (const locale of state.locales) {
      const page = await store.get(locale, keyOfFile(name));
      if (page?.values[FILES_PATH]?.includes(name)) return { body: bodyOf(page) };
    }
    return undefined;
  }

  async #findUnread(copy: Copy): Promise<string[]> {
    const byLocale = copy.state.locales.map(async (locale) => {
      const stored = new Set(await valuesInStore(copy, locale, FILES_PATH, [FILES]));
      return (await valuesInStore(copy, locale, FILES_PATH)).filter((name) => !stored.has(name));
    });
    return [...new Set((await Promise.all(byLocale)).flat())].filter(
      (name) => !copy.state.fileProblems?.[name],
    );
  }
}
