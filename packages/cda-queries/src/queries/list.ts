import type { EntryHead } from "../types.ts";
import { type FilterField, findFilterField, findMainDate } from "./filter-fields.ts";
import { BY_UPDATE, compileFilters } from "./filters.ts";
import { type LocaleRequest, localeCode, resolveLocale } from "./locale.ts";
import type { Collection, ListResult, Repository } from "./repository.ts";
import { findType, type TypeInfo } from "./type-info.ts";
import type { Clause, Filter } from "./where.ts";

const MAX_LIMIT = 100;

export interface ListRequest extends LocaleRequest {
  contentType: string;
  /** Short for a filter on a term of any taxonomy. */
  term?: string;
  /** All must hold. */
  filters?: Filter[];
  /** `newest`, `oldest`, a field, or `-field` for descending. Default: the latest update first. */
  sort?: string;
  /** At most 100. Default: 10. */
  limit?: number;
  /** Counts listed entries only. */
  offset?: number;
}

export interface Listed<Item> extends ListResult<Item> {
  hasMore: boolean;
  type: TypeInfo;
  /** The fields that were filtered or sorted on. */
  shown: FilterField[];
  /** The filters as they were compiled. */
  where: Clause[];
  sortedBy?: FilterField;
  locale: string;
}

function parseSort(fields: FilterField[], typed: string): { field: FilterField; descending: boolean } {
  const text = typed.trim().toLowerCase();
  if (/^(newest|latest|oldest)$/.test(text))
    return { field: findMainDate(fields), descending: text !== "oldest" };
  const name = text.replace(/^[-+]|[\s:]+(asc|desc)(ending)?$/g, "");
  return { field: findFilterField(fields, name, "sort"), descending: /^-|[\s:]desc/.test(text) };
}

const holdsText = ({ kind, choices }: FilterField): boolean =>
  kind === "text" || typeof choices?.[0]?.value === "string";

export async function list<Item extends EntryHead>(
  repository: Repository<Item>,
  request: ListRequest,
  run: Collection<Item>["list"] = (locale, query) => repository.collection.list(locale, query),
): Promise<Listed<Item>> {
  const { term, filters = [], offset = 0, limit = 10 } = request;
  const type = findType(repository.types, request.contentType);
  const locale = await resolveLocale(repository, request);

  const sort = request.sort ? parseSort(type.fields, request.sort) : undefined;
  const termFilters = term ? [{ field: "taxonomies", value: term }] : [];
  const { where, fields } = await compileFilters({ repository, locale, type }, [...termFilters, ...filters]);
  const collation = sort && holdsText(sort.field) ? await localeCode(repository, locale) : undefined;
  const listed = await run(locale, {
    contentType: type.uid,
    where,
    sort: sort ? { path: sort.field.queryPath, descending: sort.descending, collation } : BY_UPDATE,
    offset,
    limit: Math.min(limit, MAX_LIMIT),
  });
  const shown = [...new Set(sort ? [sort.field, ...fields] : fields)];
  const hasMore = listed.hasMore ?? offset + listed.items.length < (listed.total ?? 0);
  return { ...listed, hasMore, type, shown, where, sortedBy: sort?.field, locale };
}
