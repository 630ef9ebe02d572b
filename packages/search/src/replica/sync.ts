import type { Policy } from "@contentstack-webmcp/cda-queries/internal";
import { ASSETS, parseKey } from "@contentstack-webmcp/cda-queries/queries";
import {
  compareSchemas,
  continueFeed,
  createPolicy,
  exposedKeys,
  type Feed,
  fetchAllTypes,
  fetchByUids,
  fetchTaxonomies,
  findAssetUsers,
  findEditedEntries,
  findEditedTerms,
  listTaxonomies,
  outlineSchema,
} from "@contentstack-webmcp/cda-queries/sync";
import { PageRenderer } from "../pages/render.ts";
import type { IndexState, PageStore } from "../stores/types.ts";
import { type Copy, type Job, nextRevision, saveState, scopeOf, writePages } from "./job.ts";
import { observingPolicy, unsettledRemovals } from "./observe.ts";

const KEYS_PER_BATCH = 80;
/** Sync may tell of a change before Contentstack's CDN has dropped the old entry, so it is read again later. */
export const SETTLING_MS = 10_000;

type Terms = IndexState["terms"];

async function fetchAllTerms(
  { client, signal }: Job,
  locales: string[],
  taxonomies: string[],
): Promise<Terms> {
  const pairs = locales.map(async (locale) => [
    locale,
    await fetchTaxonomies({ client, locale, signal, fresh: true }, taxonomies),
  ]);
  return Object.fromEntries(await Promise.all(pairs));
}

/** The keys that Sync reports, with the earlier ones that are due again, and those that must wait. */
function settle(
  policy: Policy,
  state: IndexState,
  feed: Feed,
): { due: string[]; unsettled: Record<string, number> } {
  const now = Date.now();
  const reported = exposedKeys(policy, feed.changed);
  const earlier = Object.entries(state.unsettled);
  const isDue = ([, seenAt]: [string, number]): boolean => Math.abs(now - seenAt) >= SETTLING_MS;
  const waiting = earlier.filter((change) => !isDue(change));
  return {
    due: [...reported, ...earlier.filter(isDue).map(([key]) => key)],
    unsettled: Object.fromEntries([...waiting, ...reported.map((key) => [key, now])]),
  };
}

/** Renders these pages again in every locale, since any of them may fall back to the one that changed. */
async function rewrite(job: Job, copy: Copy, keys: string[]): Promise<void> {
  const { policy, state } = copy;
  for (const [index, locale] of state.locales.entries()) {
    const scope = scopeOf(job, observingPolicy(copy), locale);
    const renderer = new PageRenderer(scope, job.serializers, state.terms[locale]);
    for (let at = 0; at < keys.length; at += KEYS_PER_BATCH) {
      job.onProgress?.({ done: index * keys.length + at, total: state.locales.length * keys.length });
      const batch = keys.slice(at, at + KEYS_PER_BATCH);
      const loads = policy.listed.map(({ uid: contentType }) => {
        const uids = batch.map(parseKey).flatMap((key) => (key.contentType === contentType ? key.uid : []));
        return fetchByUids(scope, { contentType, uids });
      });
      const pages = await renderer.render((await Promise.all(loads)).flat());
      const gone = batch.filter((key) => !pages.some((page) => page.key === key));
      await writePages(job, copy, locale, pages, gone);
    }
  }
}

const isAssetKey = (key: string): boolean => parseKey(key).contentType === ASSETS;

/**
 * Brings a store up to date. One round trip asks for the changes, the schema and the terms, and it is the
 * only one if no page changed. Gives `undefined` if the store must be built again.
 */
export async function syncCopy(job: Job, store: PageStore, before: IndexState): Promise<Copy | undefined> {
  const { client, signal, onProgress } = job;
  const { locales } = before;
  const knownTaxonomies = Object.keys(before.terms[locales[0] ?? ""] ?? {});
  const revision = nextRevision(before);
  const [types, feed, knownTerms] = await Promise.all([
    fetchAllTypes(client, { signal, fresh: true }),
    continueFeed(client, before.syncToken, {
      signal,
      isCounted: (key) => parseKey(key).contentType in before.schema,
      onProgress: (total) => onProgress?.({ done: 0, total }),
    }),
    fetchAllTerms(job, locales, knownTaxonomies),
  ]);
  const policy = createPolicy(client, types);
  const schema = outlineSchema(policy);
  const edits = compareSchemas(before.schema, schema, before.usedFields);
  if (!feed || !edits) return undefined;

  const taxonomies = listTaxonomies(policy);
  const terms =
    `${taxonomies}` === `${knownTaxonomies}` ? knownTerms : await fetchAllTerms(job, locales, taxonomies);
  const { due, unsettled } = settle(policy, before, feed);
  const assets = due.filter(isAssetKey);
  const [assetsSince] = [before.assetsSince, feed.assetsSince].filter((date) => date !== undefined).sort();
  const unreported = locales.map(async (locale) => {
    const scope = scopeOf(job, policy, locale);
    return [
      ...findEditedTerms(before.terms[locale] ?? {}, terms[locale] ?? {}),
      ...(await findEditedEntries(scope, edits)),
      ...(assetsSince && assets.length > 0 ? await findAssetUsers(scope, assets, assetsSince) : []),
    ];
  });
  const changed = [...due, ...(await Promise.all(unreported)).flat()];
  const isSameSchema = JSON.stringify(schema) === JSON.stringify(before.schema);
  if (changed.length === 0 && feed.token === before.syncToken && isSameSchema) {
    return { store, state: before, policy };
  }

  const state = {
    ...before,
    schema,
    terms,
    syncToken: feed.token,
    revision,
    unsettled,
    removals: { ...before.removals, ...feed.removals },
    assetsSince: Object.keys(unsettled).some(isAssetKey) ? assetsSince : undefined,
  };
  const copy = { store, state, policy };
  const listed = new Set(policy.listed.map(({ uid }) => uid));
  const dependents = changed.length > 0 ? await store.findDependents(changed) : [];
  const keys = new Set([...changed.filter((key) => listed.has(parseKey(key).contentType)), ...dependents]);
  await rewrite(job, copy, [...keys].sort());
  state.removals = unsettledRemovals(state);
  await saveState(job, copy);
  return copy;
}
