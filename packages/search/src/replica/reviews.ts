import {
  BATCH_SIZE,
  fetchTerms,
  listTaxonomies,
  type Policy,
  type Scope,
  type Term,
} from "@contentstack-webmcp/cda-queries/internal";
import type { IndexState } from "../stores/types.ts";

// Sync reports no change to the schema or the terms, so they are read again now and then. With a check every
// 28.5 s, these limits keep an hour without edits under 170 requests.

const REVIEW_MS = 570_000;
/** The schema takes one more. */
const TERM_REQUESTS_PER_REVIEW = 5;

/** The terms of one taxonomy in one locale. */
export interface TermSet {
  locale: string;
  taxonomy: string;
}

export interface Reviews {
  lastAt: number;
  /** When all terms were read, and when some have been since. */
  allReadAt: number;
  readAt: Record<string, number>;
  /** The requests by which the last review went over its share. */
  debt: number;
}

type Reader = Pick<Scope, "client" | "signal">;
type Terms = IndexState["terms"];

const nameOf = ({ locale, taxonomy }: TermSet): string => `${taxonomy} ${locale}`;

export const reviewedNow = (): Reviews => ({
  lastAt: Date.now(),
  allReadAt: Date.now(),
  readAt: {},
  debt: 0,
});

const toTermSets = (locales: string[], taxonomies: string[]): TermSet[] =>
  locales.flatMap((locale) => taxonomies.map((taxonomy) => ({ locale, taxonomy })));

/** The terms to read now, or `undefined` if no review is due. Those of the default locale have most turns. */
export function planReview(
  { locales, terms }: IndexState,
  last?: Reviews,
): { sets: TermSet[]; next: Reviews } | undefined {
  const all = toTermSets(locales, Object.keys(terms[locales[0] ?? ""] ?? {}));
  const now = Date.now();
  if (!last || now < last.lastAt) return { sets: all, next: reviewedNow() };
  const periods = Math.floor((now - last.lastAt) / REVIEW_MS);
  if (periods === 0) return undefined;

  const urgency = (set: TermSet): number =>
    (now - (last.readAt[nameOf(set)] ?? last.allReadAt)) *
    (set.locale === locales[0] ? 2 * locales.length : 1);
  let left = periods * TERM_REQUESTS_PER_REVIEW - last.debt;
  const sets: TermSet[] = [];
  for (const set of all.sort((a, b) => urgency(b) - urgency(a))) {
    if (left <= 0) break;
    sets.push(set);
    left -= Math.ceil((terms[set.locale]?.[set.taxonomy]?.length || 1) / BATCH_SIZE);
  }
  const readAt = { ...last.readAt, ...Object.fromEntries(sets.map((set) => [nameOf(set), now])) };
  return { sets, next: { ...last, lastAt: now, readAt, debt: Math.max(0, -left) } };
}

export async function readTerms(
  { client, signal }: Reader,
  sets: TermSet[],
  into: Terms = {},
): Promise<Terms> {
  const lists = await Promise.all(
    sets.map(({ locale, taxonomy }) => fetchTerms({ client, locale, signal, fresh: true }, taxonomy)),
  );
  const terms = { ...into };
  for (const [at, { locale, taxonomy }] of sets.entries())
    terms[locale] = { ...terms[locale], [taxonomy]: lists[at] as Term[] };
  return terms;
}

/**
 * All terms that the policy uses, given those that a review has read. A taxonomy that is new, or has changed
 * in one locale, is read in the others too. So are all, if `isAllDue`.
 */
export async function completeTerms(
  job: Reader,
  before: IndexState,
  policy: Policy,
  reviewed: Terms,
  isAllDue: boolean,
): Promise<Terms> {
  const { locales, terms } = before;
  const taxonomies = listTaxonomies(policy);
  const isDue = (taxonomy: string): boolean =>
    locales.some((locale) => {
      const [old, now] = [terms[locale]?.[taxonomy], reviewed[locale]?.[taxonomy]];
      return !old || (now && JSON.stringify(now) !== JSON.stringify(old));
    });
  const due = toTermSets(locales, isAllDue ? taxonomies : taxonomies.filter(isDue));
  const read = await readTerms(
    job,
    due.filter(({ locale, taxonomy }) => !reviewed[locale]?.[taxonomy]),
    reviewed,
  );
  const inLocale = (locale: string): Record<string, Term[]> =>
    Object.fromEntries(taxonomies.map((uid) => [uid, read[locale]?.[uid] ?? terms[locale]?.[uid] ?? []]));
  return Object.fromEntries(locales.map((locale) => [locale, inLocale(locale)]));
}
