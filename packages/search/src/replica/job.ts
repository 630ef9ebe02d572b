import type { CdaClient } from "@contentstack-webmcp/cda-queries";
import type { Policy, Scope } from "@contentstack-webmcp/cda-queries/internal";
import { fingerprint, MASTER_LOCALE } from "@contentstack-webmcp/cda-queries/queries";
import type { SerializerOverrides } from "@contentstack-webmcp/serializers";
import type { Page } from "../pages/page.ts";
import type { IndexState, PageStore } from "../stores/types.ts";
import { rulesAgree, withTracedRules } from "./rule-traces.ts";

/** Raise it when pages or their terms change, so that stored ones are built again. */
const FORMAT = 2;

export interface Progress {
  /** Both count entries before the policy. */
  done: number;
  total: number;
}

/** What a build or a sync works with. */
export interface Job {
  client: CdaClient;
  serializers?: SerializerOverrides;
  signal?: AbortSignal;
  /** It may throw to stop the job. */
  onProgress?(progress: Progress): void;
  /** Told of each batch of a build before it is stored, and how many entries of its type follow. It may throw. */
  onBatch?(pages: Page[], entriesLeft: number): void;
  /** Collects what the site's rules decide, for a store that other processes will read. */
  traces?: Set<string>;
}

/** A store, with the policy that its pages have passed. */
export interface Copy {
  store: PageStore;
  state: IndexState;
  policy: Policy;
}

/** A job whose results other processes will read. */
export function withTraces(job: Job): Job {
  const traces = new Set<string>();
  return { ...job, traces, client: { ...job.client, config: withTracedRules(job.client.config, traces) } };
}

export const scopeOf = ({ client, signal }: Job, policy: Policy, locale: string): Scope => ({
  client,
  policy,
  locale,
  signal,
  fresh: true,
  bulk: "replica",
});

export const allLocales = ({ locales }: CdaClient): readonly string[] =>
  locales.length > 0 ? locales : [MASTER_LOCALE];

/** Covers the options that the exposed schema does not show. A function counts by what it gives for a sample. */
export function builtFor({ client, serializers = {} }: Job): string {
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
  ];
  return `${FORMAT}/${fingerprint(JSON.stringify(options))}`;
}

/** Whether a store was built for this job's options and rules. */
export const isBuiltFor = (job: Job, state: IndexState): boolean =>
  state.builtFor === builtFor(job) && rulesAgree(job.client.config, state.ruleTraces);

/** Writes pages, and notes in the copy's state what they tell of the stack. */
export async function writePages(
  job: Job,
  copy: Copy,
  locale: string,
  put: Page[],
  remove: string[] = [],
): Promise<void> {
  job.signal?.throwIfAborted();
  await copy.store.write({ locale, put, remove, revision: copy.state.revision });
  if (locale === MASTER_LOCALE) copy.state.masterLocale ||= put[0]?.locale;
}

/** Later than the last, even if the clock was set back. */
export const nextRevision = ({ revision }: IndexState): number => Math.max(Date.now(), revision + 1);

export function saveState({ traces }: Job, { store, state }: Copy): Promise<void> {
  if (traces) state.ruleTraces = [...new Set([...state.ruleTraces, ...traces])];
  return store.saveState({ ...state });
}
