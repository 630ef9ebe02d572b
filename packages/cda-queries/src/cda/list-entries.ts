import { valuesNotReady, WebMcpError } from "../error.ts";
import { isRejection } from "../http/errors.ts";
import { collectVisible } from "../http/paging.ts";
import type { Admitted } from "../policy/policy.ts";
import { type FilterField, TIMESTAMPS, taxonomiesOf } from "../queries/filter-fields.ts";
import { createMatcher, toFilterValues } from "../queries/match.ts";
import { compareValues } from "../queries/order.ts";
import type { ListQuery, ListResult } from "../queries/repository.ts";
import { externalFieldsIn } from "../queries/repository.ts";
import { needsRows } from "../queries/rows.ts";
import { indexTerms } from "../queries/terms.ts";
import { findType } from "../queries/type-info.ts";
import { type Clause, pathsOf } from "../queries/where.ts";
import { valuesAt } from "../schema.ts";
import type { Scope } from "./context.ts";
import { type EntryRequest, fetchByUids, fetchEntries, isSelective } from "./fetch-entries.ts";
import { fetchTaxonomies } from "./terms.ts";

const EMPTY = [null, ""];
/** How many entries a call may read, to sort or count what the CDA cannot. */
const MAX_READ_WHOLE = 500;
const BY_CREATION = { path: "created_at", descending: false };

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
function toRequests(
  scope: Scope,
  query: Pick<ListQuery, "contentType" | "sort">,
  remote: Clause[],
  fields: FilterField[],
): EntryRequest[] {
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

/** All the listed entries that a request finds, unless they are too many. */
async function readWhole(scope: Scope, request: EntryRequest): Promise<Admitted[] | undefined> {
  const count = !isSelective(scope, request.contentType);
  let isTooLong = false;
  const { items, gaveUp } = await collectVisible(MAX_READ_WHOLE, async (window) => {
    const batch = await fetchEntries(scope, { ...request, ...window, count });
    isTooLong = (batch.count ?? 0) > MAX_READ_WHOLE;
    const listed = batch.entries.filter(({ unlisted }) => !unlisted);
    return { items: listed, received: isTooLong ? 0 : batch.received.length };
  });
  return isTooLong || gaveUp || items.length > MAX_READ_WHOLE ? undefined : items;
}

/** The CDA sorts by code point, so the texts are read and collated here. Then the entries to show are fetched. */
async function listCollated(
  scope: Scope,
  { contentType, sort, offset, limit }: ListQuery,
  entries: Admitted[],
  fields?: string[],
): Promise<ListResult<Admitted>> {
  const compare = compareValues(sort);
  const textOf = ({ entry }: Admitted): string | undefined =>
    (valuesAt(entry, sort.path)[0] as string) || undefined;
  const sorted = entries.toSorted((a, b) => compare(textOf(a), textOf(b)) || (a.uid < b.uid ? -1 : 1));
  const uids = sorted.slice(offset, offset + limit).map(({ uid }) => uid);
  const fetched = await fetchByUids(scope, { contentType, uids, fields });
  const items = uids.flatMap((uid) => fetched.find((entry) => entry.uid === uid && !entry.unlisted) ?? []);
  return { items, total: entries.length, hasMore: offset + limit < entries.length };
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
  const external = externalFieldsIn(scope.policy.typeInfos, [query]);
  if (external.length > 0) throw valuesNotReady(external);
  if (matchesNothing(where)) return { items: [], total: 0, hasMore: false };
  const { fields } = findType(scope.policy.typeInfos, contentType);
  const needed = [sort.path, ...pathsOf(where)];
  const projected = wanted && [...wanted, ...needed];

  async function run(isRemote: (clause: Clause) => boolean): Promise<ListResult<Admitted>> {
    const remote = where.filter(isRemote);
    const local = where.filter((clause) => (clause.inOneRow ? needsRows(clause) : !isRemote(clause)));
    const isWanted = await createLocalTest(scope, contentType, local);
    if (sort.collation) {
      const [request] = toRequests(scope, { contentType, sort: BY_CREATION }, remote, fields);
      const all = await readWhole(scope, { ...(request as EntryRequest), fields: needed });
      if (all) return listCollated(scope, query, all.filter(isWanted), projected);
    }
    const requests = toRequests(scope, query, remote, fields).map((request) => ({
      ...request,
      fields: projected,
    }));
    const canCount = local.length === 0 && !isSelective(scope, contentType);
    const listing = canCount
      ? listByCount(scope, requests, query)
      : listByReading(scope, requests, query, isWanted);
    return { ...(await listing), ...(sort.collation && { isUncollated: true }) };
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

/** How many listed entries have no value in a field. */
export async function countEmptyInCda(
  scope: Scope,
  contentType: string,
  field: FilterField,
): Promise<number | undefined> {
  // A reference to a hidden entry must count as none, and its stub does not tell.
  if (field.kind === "reference") return undefined;
  const query = { contentType, sort: { path: field.path, descending: false } };
  const [, empty] = toRequests(scope, query, [], [field]);
  if (empty && field.sortable && !field.group && !isSelective(scope, contentType)) {
    return (await fetchEntries(scope, { ...empty, fields: [], limit: 1, count: true })).count;
  }
  const [request] = toRequests(scope, { contentType, sort: BY_CREATION }, [], []);
  const all = await readWhole(scope, { ...(request as EntryRequest), fields: [field.path] });
  return all?.filter(({ entry }) => !toFilterValues(entry, [field], new Map())[field.queryPath]).length;
}
