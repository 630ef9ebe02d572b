import { WebMcpError } from "../error.ts";
import { isRejection } from "../http/errors.ts";
import { collectVisible } from "../http/paging.ts";
import type { Admitted } from "../policy/policy.ts";
import { type FilterField, TIMESTAMPS, taxonomiesOf } from "../queries/filter-fields.ts";
import { createMatcher, toFilterValues } from "../queries/match.ts";
import type { ListQuery, ListResult } from "../queries/repository.ts";
import { indexTerms } from "../queries/terms.ts";
import { findType } from "../queries/type-info.ts";
import { type Clause, pathsOf } from "../queries/where.ts";
import type { Scope } from "./context.ts";
import { type EntryRequest, fetchEntries, isSelective } from "./fetch-entries.ts";
import { fetchTaxonomies } from "./terms.ts";

const EMPTY = [null, ""];

const namesTerm = ({ anyOf }: Clause): boolean => anyOf.some(({ operators }) => "$eq_below" in operators);

function toCdaQuery({ anyOf }: Clause): object {
  const queries = anyOf.map(({ path, operators }) => ({ [path]: operators }));
  return queries.length === 1 ? (queries[0] as object) : { $or: queries };
}

/** The filters that the CDA can run on a type's own route. */
export const toPlainQueries = (where: Clause[]): object[] =>
  where.filter((clause) => !clause.negated && !namesTerm(clause)).map(toCdaQuery);

export const matchesNothing = (where: Clause[]): boolean =>
  where.some(({ anyOf, negated }) => anyOf.length === 0 && !negated);

/** One request for the entries that have a value to sort by, and one for the rest, which go last. */
function toRequests(scope: Scope, query: ListQuery, remote: Clause[], fields: FilterField[]): EntryRequest[] {
  const { contentType, sort } = query;
  const { contentTypes, unlisted } = scope.client.config;
  const needsUrl = contentTypes === "pages" && !unlisted;
  const shared = [...remote.map(toCdaQuery), ...(needsUrl ? [{ url: { $nin: EMPTY } }] : [])];
  const empty = fields.find(({ path }) => path === sort.path)?.kind === "number" ? [null] : EMPTY;
  const parts = ["title", ...TIMESTAMPS].includes(sort.path)
    ? [shared]
    : ["$nin", "$in"].map((operator) => [...shared, { [sort.path]: { [operator]: empty } }]);
  const byTaxonomy = remote.some(namesTerm);
  return parts.map((all) => ({
    contentType,
    sort,
    byTaxonomy,
    query: all.length > 1 ? { $and: all } : all[0],
  }));
}

/** Where every entry that matches is listed, the CDA can skip and count. */
async function listByCount(
  scope: Scope,
  [first, second]: EntryRequest[],
  { offset, limit }: ListQuery,
): Promise<ListResult<Admitted>> {
  const [valued, rest] = await Promise.all([
    fetchEntries(scope, { ...(first as EntryRequest), skip: offset, limit, count: true }),
    second && fetchEntries(scope, { ...second, fields: [], limit: 1, count: true }),
  ]);
  const { count = 0 } = valued;
  const total = count + (rest?.count ?? 0);
  const window = { skip: Math.max(0, offset - count), limit: limit - valued.received.length };
  const last =
    second && window.limit > 0 && total > count
      ? await fetchEntries(scope, { ...second, ...window })
      : undefined;
  const items = [...valued.entries, ...(last?.entries ?? [])].filter(({ unlisted }) => !unlisted);
  return { items, total, hasMore: offset + limit < total };
}

/** The CDA's skip and count include entries that we leave out, so the others are counted here. */
async function listByReading(
  scope: Scope,
  requests: EntryRequest[],
  { offset, limit }: ListQuery,
  isWanted: (entry: Admitted) => boolean,
): Promise<ListResult<Admitted>> {
  const end = offset + limit;
  const found: Admitted[] = [];
  for (const request of requests) {
    const { items, gaveUp } = await collectVisible(end - found.length, async (window) => {
      const { entries, received } = await fetchEntries(scope, { ...request, ...window });
      return { items: entries.filter(isWanted), received: received.length };
    });
    if (gaveUp) {
      throw new WebMcpError(
        "invalid_input",
        "That list is too long to page through. Add a filter, or search.",
      );
    }
    found.push(...items);
    // A total only on the last page: whether it is known sooner depends on the hidden entries.
    if (found.length > end) return { items: found.slice(offset, end), hasMore: true };
  }
  return { items: found.slice(offset), total: found.length, hasMore: false };
}

/** Gives the test for those filters that the CDA cannot run. */
export async function createLocalTest(
  scope: Scope,
  contentType: string,
  where: Clause[],
): Promise<(entry: Admitted) => boolean> {
  const paths = pathsOf(where);
  const fields = findType(scope.policy.typeInfos, contentType).fields.filter(({ queryPath }) =>
    paths.includes(queryPath),
  );
  const taxonomies = indexTerms(await fetchTaxonomies(scope, taxonomiesOf(fields)));
  const matches = createMatcher(where);
  return ({ entry, unlisted }) => !unlisted && matches(toFilterValues(entry, fields, taxonomies));
}

/** `wanted` names the fields to fetch beside those that the query needs. Left out: all. */
export async function listFromCda(
  scope: Scope,
  query: ListQuery,
  wanted?: string[],
): Promise<ListResult<Admitted>> {
  const { contentType, where, sort } = query;
  if (matchesNothing(where)) return { items: [], total: 0, hasMore: false };
  const { fields } = findType(scope.policy.typeInfos, contentType);
  const projected = wanted && [...wanted, sort.path, ...pathsOf(where)];

  async function run(isRemote: (clause: Clause) => boolean): Promise<ListResult<Admitted>> {
    const local = where.filter((clause) => !isRemote(clause));
    const requests = toRequests(scope, query, where.filter(isRemote), fields).map((request) => ({
      ...request,
      fields: projected,
    }));
    if (local.length === 0 && !isSelective(scope, contentType)) return listByCount(scope, requests, query);
    return listByReading(scope, requests, query, await createLocalTest(scope, contentType, local));
  }
  try {
    // The CDA documents no negation of a pattern or a term.
    return await run(({ negated }) => !negated);
  } catch (error) {
    if (!isRejection(error) || !where.some(namesTerm)) throw error;
    // Nor does it document sorting or paging on its route for terms.
    return run((clause) => !clause.negated && !namesTerm(clause));
  }
}
