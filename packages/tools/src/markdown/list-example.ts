import type { Filter, FilterField } from "@contentstack-webmcp/cda-queries/internal";
import type { FieldDetail, Sitemap } from "@contentstack-webmcp/pages/internal";
import { absoluteUrl, type MarkdownSite } from "./site.ts";

// A call of the list route that gives results on this site, for agents that only fetch.

export interface ListExample {
  contentType: string;
  filters: Filter[];
  sort: string;
}

const findPrice = (fields: FilterField[]): FilterField | undefined =>
  fields.find(({ isPrice, sortable }) => isPrice && sortable);

/** Visitors filter most by what has a price, and else by what has terms or choices. */
function rank({ fields = [] }: Sitemap["groups"][number]): number {
  if (findPrice(fields)) return 2;
  return fields.some(({ taxonomy, choices }) => taxonomy ?? choices) ? 1 : 0;
}

function findFilter(fields: FieldDetail[]): Filter {
  // Without counts, a value may be one that no entry has.
  const chosen = fields.find(({ kind, values }) => kind !== "reference" && values?.[0]?.count);
  const [value] = chosen?.values ?? [];
  if (chosen && value) return { field: chosen.name, op: "eq", value: value.name };
  const price = findPrice(fields.filter(({ range }) => range));
  return price
    ? { field: price.name, op: "gte", value: 0 }
    : { field: "updated_at", op: "gte", value: "2000-01" };
}

/** `undefined` where the site has no list route, or no page to list. */
export async function findListExample(
  site: MarkdownSite,
  { locale, groups, partial }: Sitemap,
): Promise<ListExample | undefined> {
  if (!site.listPath) return undefined;
  const [group] = groups.filter(({ fields }) => fields).sort((a, b) => rank(b) - rank(a));
  if (!group) return undefined;
  const { contentType } = group;
  // Without a replica, the values that entries hold are unknown.
  const { fields = [] } = partial
    ? group
    : await site.source.describeType({ locale, contentType, signal: site.signal });
  return { contentType, filters: [findFilter(fields)], sort: findPrice(fields)?.name ?? "newest" };
}

export function describeListExample(
  site: MarkdownSite,
  { contentType, filters, sort }: ListExample,
  locale?: string,
): string {
  const { listPath = "", typesPath, searchPath } = site;
  const params = new URLSearchParams({
    contentType,
    filters: JSON.stringify(filters),
    sort,
    ...(locale && { locale }),
  });
  return [
    `- Filter and sort: \`GET ${absoluteUrl(site, listPath)}?${params}\` gives JSON.`,
    `\`filters\` is a URL-encoded JSON list of \`{field, op, value}\`${searchPath ? ", which search takes too" : ""}.`,
    "`op` is eq, ne, in, gt, gte, lt or lte. `sort` is a field, `-field`, newest or oldest.",
    typesPath &&
      `\`GET ${absoluteUrl(site, typesPath)}?contentType=${contentType}\` gives a type's fields, and without \`contentType\` the types.`,
  ]
    .filter(Boolean)
    .join(" ");
}
