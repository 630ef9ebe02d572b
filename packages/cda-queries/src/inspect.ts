import type { CdaContext, Scope } from "./cda/context.ts";
import { fetchEntries } from "./cda/fetch-entries.ts";
import { loosePattern } from "./cda/find-by-address.ts";
import { fetchTerms } from "./cda/terms.ts";
import type { CdaClient } from "./http/client.ts";
import { isRejection } from "./http/errors.ts";
import type { Admitted } from "./policy/policy.ts";
import { toArray } from "./schema.ts";
import { publicationOf, syncBatches } from "./sync/changes.ts";
import type { TermValue } from "./types.ts";
import { MASTER_LOCALE } from "./urls/locales.ts";
import { storedPathKey } from "./urls/parse-url.ts";

/** Something that the queries rely on and Contentstack does not document. */
export interface Assumption {
  name: string;
  /** `untested`: the stack has no content to try it on. `wrong`: the CDA took the request, and ignored part of it. */
  result: "holds" | "refused" | "wrong" | "untested";
  /** What follows if it does not hold. */
  otherwise: string;
}

/** Gives `undefined` if none of these entries can show whether the assumption holds. */
type Probe = (scope: Scope, sample: Admitted[]) => Promise<boolean | undefined>;

const termsOf = ({ entry }: Admitted): TermValue[] => toArray(entry.taxonomies as TermValue[]);

const pagesByUid: Probe = async (scope, sample) => {
  const isNotAlone = (one: Admitted): boolean =>
    sample.some((other) => other !== one && other.contentType === one.contentType);
  const { contentType } = sample.find(isNotAlone) ?? {};
  if (!contentType) return undefined;
  const request = { contentType, fields: [], sort: { path: "uid" } };
  const [first = "", second = ""] = (await fetchEntries(scope, { ...request, limit: 2 })).received;
  const next = await fetchEntries(scope, { ...request, limit: 1, query: { uid: { $gt: first } } });
  return first < second && next.received[0] === second;
};

const matchesUrlPattern: Probe = async (scope, sample) => {
  const page = sample.find(({ storedUrl }) => storedUrl);
  const path = storedPathKey(page?.storedUrl);
  if (!page || !path) return undefined;
  const query = { url: { $regex: loosePattern([path]), $options: "i" } };
  return (await fetchEntries(scope, { contentType: page.contentType, query, fields: [] })).received.includes(
    page.uid,
  );
};

const listsEveryLevel: Probe = async (scope, sample) => {
  const checks = sample.flatMap(termsOf).map(async ({ taxonomy_uid, term_uid }) => {
    const terms = await fetchTerms(scope, taxonomy_uid);
    return terms.length === 0 ? [] : [terms.some(({ uid }) => uid === term_uid)];
  });
  const found = (await Promise.all(checks)).flat();
  return found.length === 0 ? undefined : found.every(Boolean);
};

const sortsByTaxonomy: Probe = async (scope, sample) => {
  const page = sample.find((one) => termsOf(one).length > 0);
  const [term] = page ? termsOf(page) : [];
  if (!page || !term) return undefined;
  const query = { [`taxonomies.${term.taxonomy_uid}`]: { $exists: true } };
  const request = {
    contentType: page.contentType,
    byTaxonomy: true,
    query,
    fields: [],
    sort: { path: "created_at" },
  };
  const [both, last, second] = await Promise.all([
    fetchEntries(scope, { ...request, limit: 2, fields: ["created_at"] }),
    fetchEntries(scope, {
      ...request,
      limit: 1,
      fields: ["created_at"],
      sort: { path: "created_at", descending: true },
    }),
    fetchEntries(scope, { ...request, limit: 1, skip: 1 }),
  ]);
  const dates = [...both.entries, ...last.entries].map(({ entry }) => String(entry.created_at));
  const isSorted = `${dates}` === `${dates.toSorted()}`;
  return (
    both.received.length > 0 &&
    both.received.length <= 2 &&
    isSorted &&
    second.received[0] === both.received[1]
  );
};

const PROBES: [name: string, probe: Probe, otherwise: string][] = [
  ["Paging by uid", pagesByUid, "A replica is read by skip, which can take more requests."],
  ["A pattern for URLs", matchesUrlPattern, "Without a replica, a URL must be spelt as it is stored."],
  ["Terms of every level", listsEveryLevel, "Some terms show by their UID, and cannot be filtered on."],
  [
    "Sorting and paging by term",
    sortsByTaxonomy,
    "Without a replica, a list by term is slower, or if the result is wrong, out of order.",
  ],
];

/** Tries each assumption on a few of the stack's entries, read-only. */
export async function probeAssumptions(scope: Scope): Promise<Assumption[]> {
  const batches = scope.policy.listed.map(({ uid }) =>
    fetchEntries({ ...scope, bulk: "replica" }, { contentType: uid, fields: ["taxonomies"], limit: 10 }),
  );
  const sample = (await Promise.all(batches)).flatMap(({ entries }) => entries);
  const results = PROBES.map(async ([name, probe, otherwise]): Promise<Assumption> => {
    try {
      const holds = await probe(scope, sample);
      return { name, otherwise, result: holds === undefined ? "untested" : holds ? "holds" : "wrong" };
    } catch (error) {
      if (!isRejection(error)) throw error;
      return { name, otherwise, result: "refused" };
    }
  });
  return Promise.all(results);
}

/** The CDA cannot list locales, but Sync names one on each entry. Reads the newest `maxEntries`. */
export async function sampleLocales(
  client: CdaClient,
  maxEntries: number,
): Promise<{ locales: string[]; complete: boolean }> {
  const seen: string[] = [];
  let complete = false;
  for await (const { items = [], sync_token } of syncBatches(client, {
    init: true,
    type: "entry_published",
  })) {
    complete = sync_token !== undefined;
    seen.push(...items.map(({ data }) => publicationOf(data ?? {}).locale));
    if (seen.length >= maxEntries) break;
  }
  return { locales: [...new Set(seen.filter(Boolean))].sort(), complete };
}

/** The configured locales that the CDA refuses. */
export async function findUnknownLocales(context: CdaContext): Promise<string[]> {
  const contentType = context.policy.listed[0]?.uid ?? "";
  const ask = (locale: string): Promise<unknown> =>
    fetchEntries({ ...context, locale }, { contentType, fields: [], limit: 1 });
  // First without a locale, so that a refusal for another reason is not blamed on one.
  await ask(MASTER_LOCALE);
  const refused = context.client.locales.map((locale) =>
    ask(locale).then(
      () => [],
      (error: unknown) => (isRejection(error) ? [locale] : Promise.reject(error)),
    ),
  );
  return (await Promise.all(refused)).flat();
}
