import type { EntryHead } from "../types.ts";
import type { Address, UrlScheme } from "../urls/site-urls.ts";
import type { FilterField } from "./filter-fields.ts";
import type { TermList } from "./terms.ts";
import type { TypeInfo } from "./type-info.ts";
import type { Clause } from "./where.ts";
import { pathsOf } from "./where.ts";

/** The entries of one type that pass some filters. */
export interface Selection {
  contentType: string;
  where: Clause[];
}

export interface ListQuery extends Selection {
  /** Entries without a value go last, either way. `collation` is the locale whose alphabet orders texts. */
  sort: { path: string; descending: boolean; collation?: string };
  offset: number;
  limit: number;
}

export interface ListResult<Item> {
  items: Item[];
  /** Left out where counting would tell of hidden entries. */
  total?: number;
  /** Set where there is no `total` to tell. */
  hasMore?: boolean;
  /** Set where there were too many texts to collate, so that they are in the order of their code points. */
  isUncollated?: boolean;
}

/** Visible entries or pages, by the locale that they are served in. All input here is checked and exact. */
export interface Collection<Item extends EntryHead> {
  /** `key` is `contentType/uid`. */
  get(locale: string, key: string): Promise<Item | undefined>;
  /** Those whose stored URL has one of the address's paths, in any order. It may skip other types than these. */
  atAddress(locale: string, address: Address, contentTypes?: string[]): Promise<Item[]>;
  /** Leaves out unlisted ones. */
  list(locale: string, query: ListQuery): Promise<ListResult<Item>>;
  /** How many listed ones lack a value in a field, if that can be told. Left out: `list` is asked. */
  countEmpty?(locale: string, contentType: string, field: FilterField): Promise<number | undefined>;
}

/** A collection, with what it takes to read an agent's input against it. One serves one call. */
export interface Repository<Item extends EntryHead> {
  collection: Collection<Item>;
  scheme: UrlScheme;
  types: TypeInfo[];
  /** The code of the master locale, if any entry is visible. */
  masterLocale(): Promise<string | undefined>;
  terms(locale: string, contentType: string, field: FilterField): Promise<TermList>;
  /** Targets of a reference field. They include all that have this UID, or a title that fits this pattern. */
  targets(
    locale: string,
    contentType: string,
    field: FilterField,
    wanted: { uid: string; titlePattern: string },
  ): Promise<{ uid: string; title: string }[]>;
}

/** The names of the external fields that a list or search filters or sorts on. */
export function externalFieldsIn(
  types: TypeInfo[],
  selections: (Selection & Partial<Pick<ListQuery, "sort">>)[] = [],
): string[] {
  return selections.flatMap(({ contentType, where, sort }) => {
    const paths = [...pathsOf(where), sort?.path];
    const fields = types.find(({ uid }) => uid === contentType)?.fields ?? [];
    return fields
      .filter(({ isExternal, queryPath }) => isExternal && paths.includes(queryPath))
      .map(({ name }) => name);
  });
}
