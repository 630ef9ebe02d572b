import {
  type Clause,
  collate,
  type FilterField,
  findType,
  localeCode,
  localesOf,
  NeedsReplicaError,
  resolveLocale,
  type Scalar,
  type TypeInfo,
} from "@contentstack-webmcp/cda-queries/internal";
import { isMinorUnit } from "@contentstack-webmcp/serializers/internal";
import type { CallContext, PageRepository } from "./collection.ts";
import { offeredFields } from "./facts.ts";
import { findNavigation } from "./navigation.ts";
import { currencyPath, type Page, targetsPath, unpackTarget } from "./page.ts";
import { FOOTER_KEY } from "./site/footer.ts";

/** A reference with more targets than this links pages, and does not group them. */
const MAX_TARGETS_NAMED = 20;

export interface Overview {
  site?: { name: string; url: string; description?: string };
  /** `count` is left out where there is no replica. */
  types: (Omit<TypeInfo, "fields"> & { fields: FilterField[]; count?: number })[];
  locales: readonly string[];
  /** Markdown links: those of the site's header or menus, where they are exposed, and its extra pages. */
  navigation: string[];
  /** The page of what the site's code prints in its footer. */
  footer?: Pick<Page, "contentType" | "uid" | "title">;
}

export interface FieldDetail extends FilterField {
  /** A taxonomy's terms or a select's choices. */
  values?: { name: string; count?: number }[];
  /** The least and the greatest value, as a visitor would read them. */
  range?: [string, string];
  /** In place of `range` for prices in several currencies: one for each. */
  ranges?: [string, string][];
}

export interface TypeDetail {
  type: TypeInfo;
  fields: FieldDetail[];
}

export async function overview(repository: PageRepository, request: CallContext): Promise<Overview> {
  const locale = await resolveLocale(repository, request);
  const counts = repository.isWhole ? await repository.collection.countTypes?.(locale) : undefined;
  const footer = await repository.collection.get(locale, FOOTER_KEY);
  return {
    site: repository.scheme.config.site,
    footer: footer && { contentType: footer.contentType, uid: footer.uid, title: footer.title },
    types: repository.types.map((type) => ({
      ...type,
      fields: offeredFields(type),
      count: counts && (counts.get(type.uid) ?? 0),
    })),
    locales: await localesOf(repository),
    navigation: await findNavigation(repository, locale),
  };
}

/** One field of a type, in one locale. */
export interface FieldQuery {
  repository: PageRepository;
  locale: string;
  contentType: string;
  field: FilterField;
}

async function countValues(
  { repository, locale, contentType }: FieldQuery,
  path: string,
): Promise<Map<Scalar, number> | undefined> {
  return repository.isWhole ? repository.collection.countValues?.(locale, contentType, path) : undefined;
}

async function findTargets(query: FieldQuery): Promise<FieldDetail["values"]> {
  const counts = await countValues(query, targetsPath(query.field));
  if (!counts || counts.size > MAX_TARGETS_NAMED) return undefined;
  const targets = [...counts].map(([target, count]) => ({ name: unpackTarget(target).title, count }));
  const compare = collate(await localeCode(query.repository, query.locale));
  return targets.sort((a, b) => compare(a.name, b.name));
}

async function findValues(query: FieldQuery): Promise<FieldDetail["values"]> {
  const { repository, locale, contentType, field } = query;
  if (field.kind === "reference") return findTargets(query);
  const options = field.taxonomy
    ? (await repository.terms(locale, contentType, field)).terms.map(({ uid, name }) => ({
        value: uid,
        name,
      }))
    : field.choices?.map(({ value, key }) => ({ value, name: key || String(value) }));
  const counts = options && (await countValues(query, field.queryPath));
  if (!counts) return options?.map(({ name }) => ({ name }));
  // A value that no entry has would only lead to an empty list.
  return options.flatMap(({ value, name }) => (counts.has(value) ? { name, count: counts.get(value) } : []));
}

async function findRange(
  { repository, locale, contentType, field }: FieldQuery,
  where: Clause[] = [],
): Promise<FieldDetail["range"]> {
  const isRanged = field.kind === "number" || (field.kind === "date" && field.inResults);
  // Without a replica, each end would cost requests.
  if (!isRanged || field.group || !repository.isWhole) return undefined;
  const ends = [false, true].map(async (descending) => {
    const sort = { path: field.queryPath, descending };
    const { items } = await repository.collection.list(locale, {
      contentType,
      where,
      sort,
      offset: 0,
      limit: 1,
    });
    return items[0]?.facts[field.name];
  });
  const [least, greatest] = await Promise.all(ends);
  return least && greatest ? [least, greatest] : undefined;
}

/** The currencies that a price's entries are in, where that depends on the entry and can be told. */
export async function findCurrencies(query: FieldQuery): Promise<string[] | undefined> {
  const counts = query.field.currencyFields && (await countValues(query, currencyPath(query.field)));
  return counts?.size ? Array.from(counts.keys(), String).sort() : undefined;
}

async function describeValues(query: FieldQuery): Promise<FieldDetail> {
  const { field } = query;
  const currencies = (await findCurrencies(query)) ?? [];
  const unit = isMinorUnit(field.unit ?? "") ? field.unit : currencies.join(" or ") || field.unit;
  if (currencies.length < 2)
    return {
      ...field,
      unit,
      values: await findValues(query),
      range: await findRange(query).catch(unlessValuesAreOld),
    };
  const finding = currencies.map((code) =>
    findRange(query, [{ anyOf: [{ path: currencyPath(field), operators: { $in: [code] } }] }]),
  );
  const ranges = (await Promise.all(finding)).filter((range) => range !== undefined);
  // Bare digits would not say which range is in which currency.
  return { ...field, unit, ranges: ranges.every(([least]) => /[^\d.-]/.test(least)) ? ranges : undefined };
}

/** A type can be described without the range of an external field whose source is down. */
const unlessValuesAreOld = (error: unknown): Promise<undefined> | undefined =>
  error instanceof NeedsReplicaError ? undefined : Promise.reject(error);

export async function describeListedType(
  repository: PageRepository,
  request: CallContext & { contentType: string },
): Promise<TypeDetail> {
  const type = findType(repository.types, request.contentType);
  const locale = await resolveLocale(repository, request);
  const fields = offeredFields(type).map((field) =>
    describeValues({ repository, locale, contentType: type.uid, field }),
  );
  return { type, fields: await Promise.all(fields) };
}
