import {
  type CdaClient,
  createPolicy,
  fetchAllTypes,
  outlineSchema,
} from "@contentstack-webmcp/cda-queries/internal";
import { watchingSite } from "@contentstack-webmcp/pages/internal";
import type { Draft, IndexState, SearchIndex } from "../stores/types.ts";
import { buildCopy, finishCopy } from "./build.ts";
import { createChores, finishChores } from "./chores.ts";
import { allLocales, builtFor, type Copy, hasCurrentFormat, type Job, OutdatedError } from "./copy.ts";
import { RuleTraces } from "./rule-traces.ts";
import { syncCopy } from "./sync.ts";

export interface UpdateOptions extends Pick<Job, "serializers" | "onProgress"> {
  /** Builds from the start, even where the index could be synced or a build resumed. */
  rebuild?: boolean;
}

const unlessOutdated = (syncing: Promise<Copy>): Promise<Copy | undefined> =>
  syncing.catch((error: unknown) => (error instanceof OutdatedError ? undefined : Promise.reject(error)));

/** An interrupted build goes on only under the schema and the rules that it began with. */
async function resumeCopy(job: Job, store: Draft, state: IndexState): Promise<Copy | undefined> {
  const { client } = job;
  const policy = createPolicy(client, await fetchAllTypes(client, { fresh: true }));
  const traces = await RuleTraces.load(client.config, store, state, allLocales(client)[0] as string);
  const isSameSchema = JSON.stringify(state.schema) === JSON.stringify(outlineSchema(policy));
  if (!isSameSchema || !traces || !(await traces.replay())) return undefined;
  return unlessOutdated(finishCopy(job, { store, state: { ...state }, policy, traces }));
}

/** Builds a store, or finishes an interrupted one, and publishes it once it is whole and current. */
async function buildIndex(job: Job, index: SearchIndex, resume: boolean): Promise<Copy> {
  const draft = await index.draft((state) => resume && state.builtFor === builtFor(job));
  const copy = draft.state ? await resumeCopy(job, draft, draft.state) : await buildCopy(job, draft);
  if (!copy) return buildIndex(job, index, false);
  const finished = await finishChores(job, copy);
  await draft.publish();
  return finished;
}

async function countPages({ store, state }: Copy): Promise<number> {
  const counts = await Promise.all(state.locales.map((locale) => store.countTypes(locale)));
  return counts.flatMap((byType) => [...byType.values()]).reduce((sum, count) => sum + count, 0);
}

/**
 * Syncs a stored index, or builds it if it is absent or was built for another policy or format.
 * `entries` counts a listed entry once for each locale.
 *
 * @example
 * const { entries, rebuilt } = await updateIndex(client, createOpenSearchIndex({ client: openSearch }));
 */
export async function updateIndex(
  client: CdaClient,
  index: SearchIndex,
  { rebuild = false, ...options }: UpdateOptions = {},
): Promise<{ entries: number; rebuilt: boolean }> {
  const job = {
    ...options,
    client: watchingSite(client),
    isShared: true,
    chores: await createChores(client),
  };
  const opened = await index.open();
  const store = opened?.state && hasCurrentFormat(opened.state) ? opened : undefined;
  // This format has been served since the last run, so no server needs an earlier one.
  if (store) await index.removeEarlierFormats?.();
  const synced = store && !rebuild ? await unlessOutdated(syncCopy(job, store)) : undefined;
  await job.client.watch?.checkHome();
  const copy = await (synced ? finishChores(job, synced) : buildIndex(job, index, !rebuild));
  return { entries: await countPages(copy), rebuilt: !synced };
}
