import {
  ASSETS,
  assetKey,
  compareSchemas,
  continueFeed,
  createPolicy,
  entryKey,
  exposedKeys,
  type Feed,
  fetchAllTypes,
  fetchAssetsByUids,
  fetchByKeys,
  findAssetUsers,
  findEditedEntries,
  findEditedTerms,
  outlineSchema,
  type Policy,
  parseKey,
  parseVersionKey,
  type SchemaEdits,
} from "@contentstack-webmcp/cda-queries/internal";
import { PageRenderer } from "@contentstack-webmcp/pages/internal";
import type { IndexState, PageStore, Unpublished } from "../stores/types.ts";
import { checkMemory } from "./budget.ts";
import { addChanges, SeenVersions } from "./cdn-lag.ts";
import {
  allLocales,
  type Copy,
  hasExtraPages,
  isBuiltFor,
  type Job,
  nextRevision,
  OutdatedError,
  saveState,
  scopeOf,
  storeChores,
  writeExtraPages,
  writePages,
} from "./copy.ts";
import { completeTerms, planReview, type Reviews, readTerms, reviewedNow } from "./reviews.ts";
import { RuleTraces } from "./rule-traces.ts";
import { findReopenedOrClosed, hasSiteChanged } from "./site-changes.ts";
import { withdraw } from "./withdraw.ts";

const KEYS_PER_BATCH = 80;

const isAssetKey = (key: string): boolean => parseKey(key).contentType === ASSETS;

const uidsOf = (keys: string[], contentType: string): string[] =>
  keys.map(parseKey).flatMap((key) => (key.contentType === contentType ? key.uid : []));

const outdated = (reason: string): never => {
  throw new OutdatedError(reason);
};

/** What the CDA says has changed since a state was saved. */
interface News {
  feed: Feed;
  policy: Policy;
  terms: IndexState["terms"];
  reviews?: Reviews;
}

/** One request asks Sync. The schema and the terms are read beside it when due, or after it if it has news. */
async function readNews(job: Job, state: IndexState, known?: Copy): Promise<News> {
  const { client, signal, onProgress } = job;
  const readPolicy = async (): Promise<Policy> =>
    createPolicy(client, await fetchAllTypes(client, { signal, fresh: true }));
  const review = planReview(state, known?.reviews);
  const firstPolicy = review || !known ? readPolicy() : known.policy;
  const [feed, reviewed] = await Promise.all([
    continueFeed(client, state.syncToken, {
      signal,
      policy: firstPolicy,
      onProgress: (total) => onProgress?.({ done: 0, total }),
    }),
    readTerms(job, review?.sets ?? []),
    firstPolicy,
  ]);
  if (!feed) return outdated("Sync refused its position");
  const policy = await (feed.changed.length > 0 && !review ? readPolicy() : firstPolicy);
  const isAllDue = exposedKeys(policy, feed.changed).length > 0;
  const terms = await completeTerms(job, state, policy, reviewed, isAllDue);
  return { feed, policy, terms, reviews: isAllDue ? reviewedNow() : (review?.next ?? known?.reviews) };
}

/** The keys that change with an edit of the schema or the terms, or with an asset that came after its entry. */
async function findUnreported(
  job: Job,
  copy: Copy,
  before: IndexState,
  edits: SchemaEdits,
  due: string[],
): Promise<string[]> {
  const { locales, terms, assetsSince } = copy.state;
  const assets = due.filter(isAssetKey);
  const found = locales.map(async (locale) => {
    // These requests fetch only some fields, so they must not count as used fields or rule traces.
    const scope = { ...scopeOf(job, copy, locale), policy: copy.policy };
    return [
      ...findEditedTerms(before.terms[locale] ?? {}, terms[locale] ?? {}),
      ...(await findEditedEntries(scope, edits)),
      ...(assetsSince && assets.length > 0 ? await findAssetUsers(scope, assets, assetsSince) : []),
    ];
  });
  return (await Promise.all(found)).flat();
}

/** Reads some entries and assets again in one locale, and renders those that are pages. */
async function rewrite(
  job: Job,
  copy: Copy,
  locale: string,
  keys: string[],
  seen: SeenVersions,
): Promise<void> {
  const { policy, state, store } = copy;
  const scope = scopeOf(job, copy, locale);
  const renderer = new PageRenderer(scope, job.serializers, state.terms[locale]);
  const listed = new Set(policy.listed.map(({ uid }) => uid));
  const received = new Set<string>();
  const admit: Policy["admit"] = (raw, contentType, entryLocale) => {
    const key = entryKey({ contentType, uid: raw.uid });
    received.add(key);
    seen.add(key, raw);
    return scope.policy.admit(raw, contentType, entryLocale);
  };
  const watched = { ...scope, policy: { ...scope.policy, admit } };

  for (let at = 0; at < keys.length; at += KEYS_PER_BATCH) {
    const done = state.locales.indexOf(locale) * keys.length + at;
    job.onProgress?.({ done, total: state.locales.length * keys.length });
    const batch = keys.slice(at, at + KEYS_PER_BATCH);
    const [assets, entries] = await Promise.all([
      fetchAssetsByUids({ ...scope, locale: locale || (state.masterLocale ?? "") }, uidsOf(batch, ASSETS)),
      fetchByKeys(watched, batch),
    ]);
    for (const asset of assets) seen.add(assetKey(asset.uid), asset);
    const pages = await renderer.render(entries.filter(({ contentType }) => listed.has(contentType)));
    const gone = batch.filter(
      (key) => listed.has(parseKey(key).contentType) && !pages.some((page) => page.key === key),
    );
    for (const key of gone.filter((each) => !received.has(each))) {
      // Sync has not said that this page went, so the answer may have been a wrong, empty one.
      if (await store.get(locale, key)) state.unsettled[key] ??= Date.now();
    }
    await writePages(job, copy, locale, pages, gone);
  }
}

/** What a feed says was removed or hidden, and has not been published since. */
function removedIn({ removals, publishes }: Feed): Unpublished[] {
  return Object.entries(removals).flatMap(([name, time]) => {
    const { key, locale } = parseVersionKey(name);
    return time >= (publishes[name] ?? "") && !isAssetKey(key) ? { ...parseKey(key), locale } : [];
  });
}

/** Whether what this process knows of a store still holds, although others may have written to it. */
const isSameBasis = ({ state: known }: Copy, state: IndexState): boolean =>
  known.ruleTracesVersion === state.ruleTracesVersion &&
  known.branch === state.branch &&
  JSON.stringify([known.schema, known.ruleTraces.length]) ===
    JSON.stringify([state.schema, state.ruleTraces.length]);

/** Brings a store up to date, or throws an `OutdatedError`. `last` is what the previous sync or build gave. */
export async function syncCopy(job: Job, store: PageStore, last?: Copy): Promise<Copy> {
  const { config, watch } = job.client;
  const { chores = [] } = job;
  const before = store.state;
  if (!before || !isBuiltFor(job, before)) return outdated("it was made for another config or version");
  const known = last && isSameBasis(last, before) ? last : undefined;
  const reading = readNews(job, before, known);
  // It is awaited below. The rules go first, since what they hide must go even if the CDA is down.
  reading.catch(() => {});
  const traces =
    known?.traces ?? (await RuleTraces.load(config, store, before, allLocales(job.client)[0] as string));
  const { expiries, rest } =
    (await traces?.replay()) ?? outdated("it was made for another config or version");
  await withdraw(
    { store, state: before },
    expiries.filter(({ isHidden }) => isHidden),
  );

  // Verdicts that come with a store may be days old, so those that are due are waited for.
  if (watch?.adopt(before.site)) await watch.renew(0);
  const { feed, policy, terms, reviews } = await reading;
  const schema = outlineSchema(policy);
  const edits =
    compareSchemas(before.schema, schema, before.usedFields) ??
    outdated("the exposed types or fields have changed");
  if (before.branch && before.branch !== policy.branch) outdated("its branch alias has moved");
  const { due, ...changes } = addChanges(before, feed, policy);
  const [assetsSince] = [before.assetsSince, feed.assetsSince].filter((date) => date !== undefined).sort();
  const state = {
    ...before,
    ...changes,
    schema,
    terms,
    assetsSince,
    branch: policy.branch,
    site: watch?.folders.probes ?? before.site,
    syncToken: feed.token,
  };
  const copy = { store, state, policy, traces: rest, reviews };
  job.onCopy?.(copy);
  await withdraw({ store, state: before }, removedIn(feed));
  state.revision = nextRevision(store.state ?? before);

  const changed = [
    ...due,
    ...expiries.map(entryKey),
    ...chores.flatMap((chore) => chore.changed),
    ...(await findReopenedOrClosed(job, copy, before.site)),
    ...(await findUnreported(job, copy, before, edits, due)),
  ];
  const isSame = (name: "syncToken" | "schema" | "branch"): boolean =>
    JSON.stringify(state[name]) === JSON.stringify(before[name]);
  const isSameSite = !hasSiteChanged(before.site, state.site);
  const isIdle = changed.length === 0 && !chores.some(({ hasResults }) => hasResults);
  if (isIdle && isSameSite && isSame("syncToken") && isSame("schema") && isSame("branch"))
    return { ...copy, state: before };

  const dependents = changed.length > 0 ? await store.findDependents(changed) : [];
  const keys = [...new Set([...exposedKeys(policy, changed), ...dependents])].sort();
  const seen = new SeenVersions();
  // In every locale, since any of them may fall back to the one that changed.
  for (const locale of state.locales) await rewrite(job, copy, locale, keys, seen);
  seen.settle(state);
  if (!Object.keys(state.unsettled).some(isAssetKey)) state.assetsSince = undefined;
  await saveState(job, copy);
  if (hasExtraPages(job) && (keys.length > 0 || !isSameSite)) {
    for (const locale of state.locales) await writeExtraPages(job, copy, locale);
    await saveState(job, copy);
  }
  await storeChores(job, copy, keys);
  checkMemory(job, store.bytes);
  return copy;
}
