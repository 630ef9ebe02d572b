import { type CdaClient, WebMcpError } from "@contentstack-webmcp/cda-queries/internal";
import { type Page, watchingSite } from "@contentstack-webmcp/pages/internal";
import pMap from "p-map";
import type { AnalyzedText } from "../../ranking/types.ts";
import { buildCopy } from "../../replica/build.ts";
import { SETTLING_MS } from "../../replica/cdn-lag.ts";
import { createChores, finishChores } from "../../replica/chores.ts";
import type { Copy, Job } from "../../replica/copy.ts";
import { syncCopy } from "../../replica/sync.ts";
import { MemoryStore } from "../../stores/memory.ts";
import { DATA_FOLDER, GENERATOR, hashOf, MANIFEST } from "../format.ts";
import { nodeFileSystem } from "../server/location.ts";
import { type EncodeOptions, encodeSnapshot } from "./encode.ts";
import { type FolderUpdate, ifExists, updateFolders } from "./folder-update.ts";

/** Every manifest of ours starts so, even one that was cut short. */
const MANIFEST_START = `{"generator":"${GENERATOR}"`;
const DATA_FILE = /^([\da-f]+)\.json$/;
/** What a killed run left in format 1. */
const DRAFT_FILE = /^[\da-f]+\.json\.[\da-f-]{36}\.tmp$/;
const MAX_WAITS_FOR_CDN = 6;

export interface SnapshotOptions extends EncodeOptions, Pick<Job, "serializers" | "onProgress"> {
  /** Waits for changes that are only seconds old to reach Contentstack's CDN. Default: a timer. */
  wait?(ms: number): Promise<unknown>;
}

export interface SnapshotReport {
  /** Counts a listed page once for each locale. */
  pages: number;
  files: number;
}

/** A snapshot's files get postings of their own, so the pages that wait to be written need none. */
class UnsearchedStore extends MemoryStore {
  protected override analyze(page: Page): Promise<AnalyzedText> {
    return super.analyze({ ...page, markdown: "" });
  }
}

const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** The CDN may have given old versions of what has just changed, and static files would keep those for good. */
async function settle(job: Job, built: Copy, wait: NonNullable<SnapshotOptions["wait"]>): Promise<Copy> {
  let copy = built;
  for (let waits = 0; waits < MAX_WAITS_FOR_CDN; waits++) {
    const times = Object.values(copy.state.unsettled);
    if (times.length === 0) return copy;
    const latest = times.reduce((a, b) => Math.max(a, b));
    // A timer may end a moment early by the wall clock.
    await wait(Math.max(0, Math.min(SETTLING_MS, latest + SETTLING_MS - Date.now())) + 50);
    copy = await syncCopy({ ...job, onProgress: undefined }, copy.store, copy);
    // Editors who go on publishing must not hold up the build.
    if (!Object.keys(copy.state.unsettled).some((key) => key in built.state.unsettled)) return copy;
  }
  job.client.warn(
    "Contentstack's CDN still gives old versions of some entries. Write the snapshot again later.",
  );
  return copy;
}

/** Throws if writing a snapshot here would replace a manifest that is not ours, such as a web app's. */
async function checkFolder(update: FolderUpdate): Promise<void> {
  const text = (await ifExists(update.read(MANIFEST))) ?? "";
  if (MANIFEST_START.startsWith(text.replace(/\s/g, "").slice(0, MANIFEST_START.length))) return;
  const message = `${update.folder} has a ${MANIFEST} that is not a snapshot's. Give the snapshot a folder of its own, such as public/agent.`;
  throw new WebMcpError("invalid_config", message);
}

/** A file is ours only if its name is the hash of its text, or a draft's. */
async function removeEarlierFiles(update: FolderUpdate): Promise<void> {
  const kept = new Set(update.paths);
  const entries = await ifExists(
    nodeFileSystem().readdir(`${update.folder}/${DATA_FOLDER}`, { withFileTypes: true }),
  );
  async function removeIfOurs({ name }: { name: string }): Promise<void> {
    const path = `${DATA_FOLDER}/${name}`;
    const hash = DATA_FILE.exec(name)?.[1];
    if (kept.has(path)) return;
    if (DRAFT_FILE.test(name) || (hash && (await hashOf(await update.read(path))) === hash))
      update.remove(path);
  }
  await pMap(entries?.filter((entry) => entry.isFile()) ?? [], removeIfOurs, { concurrency: 16 });
}

/** As `updateSnapshot`, but as part of an update that its caller commits. */
export async function stageSnapshot(
  client: CdaClient,
  update: FolderUpdate,
  options: SnapshotOptions,
): Promise<SnapshotReport> {
  if (options.public && (client.config as { authorize?: unknown }).authorize) {
    const message = "A public snapshot would let anyone around authorize. Leave out --public and --markdown.";
    throw new WebMcpError("invalid_config", message);
  }
  await checkFolder(update);
  const { serializers, onProgress, wait = sleep } = options;
  const job = { client: watchingSite(client), serializers, onProgress, chores: await createChores(client) };
  await job.client.watch?.checkHome();
  const copy = await finishChores(job, await settle(job, await buildCopy(job, new UnsearchedStore()), wait));
  const pages = await encodeSnapshot(job.client, copy, options, (path, text) => update.write(path, text));
  await removeEarlierFiles(update);
  return { pages, files: update.paths.length };
}

/**
 * Writes what the client's policy exposes into a folder, on Node, in place of any snapshot there. A run that
 * fails changes nothing. The files are encrypted, unless `public` is set.
 *
 * @example
 * const { pages, files } = await updateSnapshot(client, "public/agent", { public: true });
 */
export function updateSnapshot(
  client: CdaClient,
  folder: string,
  options: SnapshotOptions = {},
): Promise<SnapshotReport> {
  return updateFolders([folder], ([update]) => stageSnapshot(client, update as FolderUpdate, options));
}
