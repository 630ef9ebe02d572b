import {
  type FilterField,
  findType,
  localesOf,
  resolveLocale,
  type TypeInfo,
} from "@contentstack-webmcp/cda-queries/queries";
import { offeredFields } from "../pages/facts.ts";
import { targetsPath, unpackTarget } from "../pages/page.ts";
import { findNavigation } from "./navigation.ts";
import type {
  CallContext,
  FieldDetail,
  Overview,
  PageCollection,
  PageRepository,
  TypeDetail,
} from "./types.ts";

/** A reference with more targets than this links pages, and does not group them. */
const MAX_TARGETS_NAMED = 20;

export async function overview(repository: PageRepository, request: CallContext): Promise<Overview> {
  const locale = await resolveLocale(repository, request);
  const counts = await repository.in(locale).countTypes?.();
  return {
    site: repository.scheme.config.site,
    types: repository.types.map((type) => ({
      ...type,
      fields: offeredFields(type),
      count: counts && (counts.get(type.uid) ?? 0),
    })),
    locales: await localesOf(repository),
    navigation: await findNavigation(repository, locale),
  };
}

async function findTargets(
  pages: PageCollection,
  type: TypeInfo,
  field: FilterField,
): Promise<FieldDetail["values"]> {
  const counts = await pages.countValues?.(type.uid, targetsPath(field));
  if (!counts || counts.size > MAX_TARGETS_NAMED) return undefined;
  const targets = [...counts].map(([target, count]) => ({
    name: unpackTarget(target).title,
    count,
  }));
  return targets.sort((a, b) => a.name.localeCompare(b.name, "en"));
}

async function findValues(
  pages: PageCollection,
  type: TypeInfo,
  field: FilterField,
): Promise<FieldDetail["values"]> {
  if (field.kind === "reference") return findTargets(pages, type, field);
  const options = field.taxonomy
    ? (await pages.terms(type.uid, field)).terms.map(({ uid, name }) => ({ value: uid, name }))
    : field.choices?.map(({ value, key }) => ({ value, name: key || String(value) }));
  const counts = options && (await pages.countValues?.(type.uid, field.queryPath));
  if (!counts) return options?.map(({ name }) => ({ name }));
  // A value that no entry has would only lead to an empty list.
  return options.flatMap(({ value, name }) => (counts.has(value) ? { name, count: counts.get(value) } : []));
}

async function findRange(
  pages: PageCollection,
  type: TypeInfo,
  field: FilterField,
): Promise<FieldDetail["range"]> {
  const isRanged = field.kind === "number" || (field.kind === "date" && field.inResults);
  // Without a replica, each end would cost requests.
  if (!isRanged || !field.sortable || !pages.isReplica) return undefined;
  const ends = [false, true].map(async (descending) => {
    const sort = { path: field.queryPath, descending };
    const { items } = await pages.list({ contentType: type.uid, where: [], sort, offset: 0, limit: 1 });
    return items[0]?.facts[field.name];
  });
  const [least, greatest] = await Promise.all(ends);
  return least && greatest ? [least, greatest] : undefined;
}

export async function describeType(
  repository: PageRepository,
  request: CallContext & { contentType: string },
): Promise<TypeDetail> {
  const type = findType(repository.types, request.contentType);
  const pages = repository.in(await resolveLocale(repository, request));
  const fields = offeredFields(type).map(async (field) => ({
    ...field,
    values: await findValues(pages, type, field),
    range: await findRange(pages, type, field),
  }));
  return { type, fields: await Promise.all(fields) };
}
