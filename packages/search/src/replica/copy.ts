import {
  basePathOf,
  type CdaClient,
  type Entry,
  fingerprint,
  MASTER_LOCALE,
  type Policy,
  type Scope,
  toArray,
  valuesAt,
} from "@contentstack-webmcp/cda-queries/internal";
import {
  configuredExtras,
  FOOTER_KEY,
  findExtras,
  findFooter,
  isAtUnlistedEntry,
  type Page,
  type SiteClient,
} from "@contentstack-webmcp/pages/internal";
import type { SerializerOverrides } from "@contentstack-webmcp/serializers/internal";
import type { IndexState, PageStore } from "../stores/types.ts";
import type { Budget } from "./budget.ts";
import { withoutRemoved } from "./cdn-lag.ts";
import type { Reviews } from "./reviews.ts";
import type { RuleTraces } from "./rule-traces.ts";

/** Raise it when pages or their terms change, so that `updateIndex` builds stored ones again. */
const FORMAT = 3;
const READABLE_FORMATS = [2, FORMAT];

/** What a build or a sync works with. */
export interface Job {
  client: SiteClient;
  serializers?: SerializerOverrides;
  signal?: AbortSignal;
  chores?: Chore[];
  /** Set where the copy must fit in this process's memory. */
  budget?: Budget;
  /** Set where other processes read the store. */
  isShared?: boolean;
  /** Both count entries before the policy. */
  onProgress?(progress: { done: number; total: number }): void;
  /** Told of the copy that is being written, as soon as there is one. */
  onCopy?(copy: Copy): void;
}

/** A store, with what this process knows of how its pages were made. */
export interface Copy {
  store: PageStore;
  state: IndexState;
  policy: Policy;
  traces: RuleTraces;
  /** Left out: the next sync reads the schema and all terms. */
  reviews?: Reviews;
}

/** Sync cannot mend a copy, so it must be built again. Its message is printed after the word "since". */
export class OutdatedError extends Error {}

export const allLocales = ({ locales }: CdaClient): readonly string[] =>
  locales.length > 0 ? locales : [MASTER_LOCALE];

/** Covers the options that the exposed schema does not show. A function counts by what it gives for a sample. */
function fingerprintOptions({ client, serializers = {} }: Job): string {
  const { config, locales } = client;
  const { stack, contentTypes, exclude, unlisted, urls, extraPages } = config;
  // Stored fingerprints hold no sample for a site with neither `urls` nor `locales`.
  const sampled = urls ? allLocales(client) : locales;
  const homePages = sampled.map((locale) => urls?.toSite?.({ path: "/page", locale, contentType: "page" }));
  const overrides = Object.entries(serializers).map(([kind, byName]) => [kind, Object.keys(byName ?? {})]);
  const rules = [contentTypes === "pages", Boolean(exclude), Boolean(unlisted)];
  const options = [
    stack.apiKey,
    stack.environment,
    stack.branch,
    locales,
    rules,
    homePages,
    overrides,
    extraPages,
    // Stored fingerprints hold nothing for a site at the root.
    ...[basePathOf(client)].filter(Boolean),
    ...toArray(config.site?.timeZone),
    ...Object.entries(config.externalFields ?? {}).map(([type, { fields }]) => [type, fields]),
    ...(config.fileText?.mediaTypes ?? []),
  ];
  return fingerprint(JSON.stringify(options));
}

export const builtFor = (job: Job): string => `${FORMAT}/${fingerprintOptions(job)}`;

export const hasCurrentFormat = (state: IndexState): boolean => state.builtFor.startsWith(`${FORMAT}/`);

/** Whether a store was built for this job's options, in a format that we read. */
export const isBuiltFor = (job: Job, state: IndexState): boolean =>
  READABLE_FORMATS.some((format) => state.builtFor === `${format}/${fingerprintOptions(job)}`);

/** Where a job reads one locale. Its policy notes in the copy which fields are used, and what the rules decide. */
export function scopeOf({ client, signal }: Job, { policy, state, traces }: Copy, locale: string): Scope {
  const used = new Set(state.usedFields);
  function noteFields(raw: Entry, contentType: string): void {
    for (const [path] of state.schema[contentType]?.fields ?? []) {
      const name = `${contentType}.${path}`;
      if (used.has(name) || !valuesAt(raw, path).some((value) => value !== "")) continue;
      used.add(name);
      state.usedFields = [...state.usedFields, name];
    }
  }
  const current = withoutRemoved(policy, state);
  const admit: Policy["admit"] = (raw, contentType, entryLocale) => {
    noteFields(raw, contentType);
    // Traced first, so that a verdict which changes in between is seen as a change later.
    traces.record(raw, contentType, locale);
    return current.admit(raw, contentType, entryLocale);
  };
  const { watch } = client;
  const keepOpen: CdaClient["keepOpen"] = watch?.guards
    ? async (entries) => {
        const open = await watch.keepOpen(entries);
        // Save each folder's first verdict, so that the next sync can detect a change.
        state.site = { ...state.site, ...watch.folders.samplesBeyond(state.site) };
        return open;
      }
    : undefined;
  return {
    client: { ...client, keepOpen },
    policy: { ...current, admit },
    locale,
    signal,
    fresh: true,
    bulk: "replica",
  };
}

export async function writePages(
  job: Job,
  { store, state }: Copy,
  locale: string,
  put: Page[],
  remove: string[] = [],
): Promise<void> {
  job.signal?.throwIfAborted();
  await store.write({ locale, put, remove, revision: state.revision });
  if (locale === MASTER_LOCALE) state.masterLocale ||= put[0]?.locale;
}

/** Later than the last, even if the clock was set back. */
export const nextRevision = ({ revision }: IndexState): number => Math.max(Date.now(), revision + 1);

export async function saveState(job: Job, copy: Copy): Promise<void> {
  if (job.isShared) await copy.traces.save(copy.store, copy.state, allLocales(job.client)[0] as string);
  await copy.store.saveState({ ...copy.state });
}

export const hasExtraPages = ({ client }: Job): boolean => Boolean(client.config.extraPages ?? client.watch);

/** Writes the extra pages and the footer. The entries must be saved first, since one at an unlisted entry's URL is unlisted too. */
export async function writeExtraPages(job: Job, copy: Copy, locale: string): Promise<void> {
  const { client } = job;
  const { store, state, policy } = copy;
  const [extras, footer] = await Promise.all([
    findExtras(client, locale, state.masterLocale),
    findFooter({ client, policy }, store, locale),
  ]);
  const pages = await Promise.all(
    extras.map(async ({ page }) =>
      (await isAtUnlistedEntry(client, store, locale, page)) ? { ...page, unlisted: true } : page,
    ),
  );
  if (footer) pages.push({ ...footer, locale: footer.locale || (state.masterLocale ?? "") });
  const keys = [FOOTER_KEY, ...configuredExtras(client, locale).map(({ page }) => page.key)];
  await writePages(
    job,
    copy,
    locale,
    pages,
    keys.filter((key) => !pages.some((page) => page.key === key)),
  );
}

/** Slow work on a copy's pages. It runs between syncs, so that no call waits for it, and a sync stores its results. */
export interface Chore {
  /** The keys of the entries that the next sync should render again. */
  readonly changed: string[];
  /** Whether it has anything else for the next sync. */
  readonly hasResults: boolean;
  /** Tells agents what is missing until it is done. */
  readonly caveat?: string;
  /** Does a part of what was due at `start`, so that a slow run ends. Says whether a sync should follow. */
  work(job: Job, copy: Copy, start: number): Promise<boolean>;
  /** Called once a build or a sync has written and saved its pages. A build names no keys. */
  store(job: Job, copy: Copy, keys?: string[]): Promise<void>;
}

/** The values that the listed pages of a locale hold at one path, each once. */
export async function valuesInStore(
  { store, policy }: Copy,
  locale: string,
  path: string,
  types = policy.listed.map(({ uid }) => uid),
): Promise<string[]> {
  const counts = await Promise.all(types.map((uid) => store.countValues(locale, uid, path)));
  return [...new Set(counts.flatMap((ofType) => Array.from(ofType.keys(), String)))];
}

export async function storeChores(job: Job, copy: Copy, keys?: string[]): Promise<void> {
  if (!job.chores?.length) return;
  for (const chore of job.chores) await chore.store(job, copy, keys);
  await saveState(job, copy);
}
