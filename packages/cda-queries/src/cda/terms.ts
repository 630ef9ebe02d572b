import { WebMcpError } from "../error.ts";
import type { RequestOptions } from "../http/client.ts";
import { fetchAll } from "../http/paging.ts";
import type { FilterField } from "../queries/filter-fields.ts";
import { MAX_TERMS, type Term, type TermList, toTermList } from "../queries/terms.ts";
import { toArray } from "../schema.ts";
import type { TermValue } from "../types.ts";
import { localeParams, type Scope } from "./context.ts";
import { scanEntries } from "./scan.ts";

/** Contentstack's own limit on a taxonomy's levels. Without it, only the top level might be listed. */
const DEPTH = 10;
const MAX_ENTRIES_READ_FOR_TERMS = 1000;
const REFUSALS = ["cda_rejected", "cda_unauthorized", "cda_unknown_stack"];

/** The published terms of a taxonomy. A stack without taxonomy publishing refuses to list them, and has none. */
export function fetchTerms(scope: Omit<Scope, "policy">, taxonomy: string): Promise<Term[]> {
  const { client, locale } = scope;
  async function load(options: RequestOptions): Promise<Term[]> {
    const path = `/taxonomies/${encodeURIComponent(taxonomy)}/terms`;
    const params = { ...localeParams(locale), depth: DEPTH };
    try {
      const endpoint = { path, key: "terms", params, maxItems: MAX_TERMS };
      const terms = await fetchAll<Term & { parent_uid?: string }>(client, endpoint, options);
      return terms.map(({ uid, name, parent_uid }) => ({
        uid,
        name,
        ...(parent_uid && { parent: parent_uid }),
      }));
    } catch (error) {
      if (REFUSALS.includes(WebMcpError.from(error).code)) return [];
      throw error;
    }
  }
  return client.remember(`terms/${taxonomy}/${locale}`, load, scope);
}

export async function fetchTaxonomies(
  scope: Omit<Scope, "policy">,
  uids: string[],
): Promise<Record<string, Term[]>> {
  return Object.fromEntries(await Promise.all(uids.map(async (uid) => [uid, await fetchTerms(scope, uid)])));
}

function findUsedTerms(scope: Scope, contentType: string): Promise<TermValue[]> {
  async function load(options: RequestOptions): Promise<TermValue[]> {
    const used: TermValue[] = [];
    const base = { ...scope, ...options, variants: undefined };
    for await (const { entries, position } of scanEntries(base, { contentType, fields: ["taxonomies"] })) {
      const listed = entries.filter(({ unlisted }) => !unlisted);
      used.push(...listed.flatMap(({ entry }) => toArray(entry.taxonomies as TermValue[])));
      if (position.read >= MAX_ENTRIES_READ_FOR_TERMS) break;
    }
    return used;
  }
  return scope.client.remember(`used-terms/${contentType}/${scope.locale}`, load, scope);
}

export async function listTerms(
  scope: Scope,
  contentType: string,
  { taxonomy = "" }: FilterField,
): Promise<TermList> {
  return toTermList(await fetchTerms(scope, taxonomy), async () => {
    const used = await findUsedTerms(scope, contentType);
    return used.flatMap(({ taxonomy_uid, term_uid }) => (taxonomy_uid === taxonomy ? term_uid : []));
  });
}
