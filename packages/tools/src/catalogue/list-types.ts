import { listNames, type TypeInfo, toKey } from "@contentstack-webmcp/cda-queries/internal";
import type { FieldDetail, Overview, TypeDetail } from "@contentstack-webmcp/pages/internal";
import { escapeMarkdown, truncate } from "@contentstack-webmcp/serializers/internal";
import * as v from "valibot";
import { type Answer, withFreshness } from "../answer.ts";
import { contentTool } from "../define.ts";
import { describeField } from "../filter-advice.ts";
import { text } from "../parameters.ts";

/** With more types than this, the overview only names them. */
const MAX_TYPES_DESCRIBED = 25;

const labelOfType = ({ uid, title }: TypeInfo): string =>
  toKey(title) === toKey(uid) ? uid : `${uid} (${escapeMarkdown(title)})`;

function summarise(type: Overview["types"][number]): string {
  const isKey = ({ kind, path, inResults }: FieldDetail): boolean =>
    inResults ||
    (/taxonomy|date|number|select|reference/.test(kind) && !/\.|^(created|updated)_at$/.test(path));
  const withUnit = ({ name, unit }: FieldDetail): string =>
    unit ? `${name} (${escapeMarkdown(unit)})` : name;
  const fields = type.fields.filter(isKey).map(withUnit);
  const parts = [
    labelOfType(type),
    type.count !== undefined && `${type.count} ${type.count === 1 ? "entry" : "entries"}`,
    escapeMarkdown(truncate(type.description ?? "", 100)),
    fields.length > 0 && `filters: ${listNames(fields, 8)}`,
  ];
  return `- ${parts.filter(Boolean).join(" | ")}`;
}

function answerWithOverview({ site, types, locales, navigation, footer }: Overview): Answer {
  const names = types.map(({ uid, count }) => (count === undefined ? uid : `${uid} (${count})`));
  const blocks = [
    site && escapeMarkdown([site.name, site.description].filter(Boolean).join(": ")),
    `Content types:\n${types.length <= MAX_TYPES_DESCRIBED ? types.map(summarise).join("\n") : names.join(", ")}`,
    navigation.length > 0 && `Navigation: ${navigation.join(", ")}`,
    footer && `${footer.title}: read ${footer.contentType} ${footer.uid}`,
    `Locales: ${locales.join(", ")}`,
  ];
  const contentTypes = types.map(({ uid, title, description, count }) => ({
    uid,
    title,
    description,
    count,
  }));
  return {
    data: { site, contentTypes, navigation, footer, locales },
    text: blocks.filter(Boolean).join("\n\n"),
  };
}

function answerWithType({ type, fields }: TypeDetail): Answer {
  const data = fields.map((field) => {
    const { name, kind, unit, sortable, values, range, ranges } = field;
    const counts = values?.[0]?.count === undefined ? undefined : values.map(({ count }) => count);
    return {
      name,
      kind,
      sortable,
      unit,
      values: values?.map(({ name }) => name),
      counts,
      range,
      ranges,
    };
  });
  return {
    data: { contentType: type.uid, title: type.title, fields: data },
    text: [`Fields of ${labelOfType(type)} for filters and sorting:`, ...fields.map(describeField)].join(
      "\n",
    ),
  };
}

export const listTypes = contentTool({
  name: "contentstack_list_types",
  title: "List content types",
  description:
    "Get this site's content types, navigation and locales. With contentType, get its fields and terms to filter and sort on.",
  route: "/content-types",
  input: v.object({ contentType: v.optional(text("One of those types.")) }),
  async run({ contentType }, { source, visitor }) {
    if (contentType) {
      const detail = await source.describeType({ contentType, ...visitor });
      return withFreshness(detail, answerWithType(detail));
    }
    const overview = await source.overview(visitor);
    return withFreshness(overview, answerWithOverview(overview));
  },
});
