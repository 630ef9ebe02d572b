import type { ContentType, Entry, Field } from "@contentstack-webmcp/cda-queries";
import {
  createPolicy,
  fetchByUids,
  leafFields,
  type Policy,
  ReferenceResolver,
  type Scope,
  toUid,
  valuesAt,
} from "@contentstack-webmcp/cda-queries/internal";
import { richTextToMarkdown } from "@contentstack-webmcp/serializers";
import { covers } from "../patch.ts";
import { isSiteWide, uidsOf } from "../schema.ts";
import { toLines } from "./text.ts";

/** A text or number that an entry holds, or an entry that it refers to. */
export interface StoredValue {
  field: Field;
  /** As `fields` would spell it. */
  path: string;
  /** The references and embeds that lead to it from the page's entry. */
  via: { path: string; contentType: string; isEmbed?: boolean }[];
  lines: string[];
  number?: number;
  /** Why the defaults would withhold it, if they would. */
  withheldAs?: string;
}

export type ReadValues = (page: { contentType: string; uid: string }) => Promise<StoredValue[]>;

const JSON_DEPTH = 4;

function stringsIn(value: unknown, depth = JSON_DEPTH): string[] {
  if (typeof value === "string") return [value];
  if (typeof value !== "object" || value === null || depth === 0) return [];
  return Object.values(value).flatMap((inner) => stringsIn(inner, depth - 1));
}

function linesOf(field: Field, value: unknown): string[] {
  const { allow_json_rte, allow_rich_text, markdown } = field.field_metadata ?? {};
  if (field.data_type === "link") return stringsIn((value as { title?: string }).title);
  if (field.data_type !== "text" && field.data_type !== "json") return [];
  const isHtml = typeof value === "string" && (allow_rich_text || /^\s*<[a-z].*>\s*$/is.test(value));
  if (allow_json_rte || isHtml) return toLines(richTextToMarkdown(value as string));
  if (markdown) return toLines(String(value));
  const name = field.enum?.choices.find((choice) => choice.value === value)?.key;
  return stringsIn(name || value).flatMap((text) => text.split("\n"));
}

function toNumber(field: Field, value: unknown): number | undefined {
  const isNumeric =
    typeof value === "number" || (typeof value === "string" && /^[1-9]\d{0,14}(\.\d+)?$/.test(value));
  return isNumeric && !field.enum ? Number(value) : undefined;
}

/** The same scope with no field or type held back. Hidden entries stay hidden, and the frame stays out. */
function widen(scope: Scope, all: ContentType[]): { scope: Scope; withheld: Policy["withheld"] } {
  const contentTypes = uidsOf(scope.policy.listed);
  const embeddedTypes = uidsOf(all.filter((type) => !isSiteWide(type) && !contentTypes.includes(type.uid)));
  const open = { ...scope.client.config, contentTypes, embeddedTypes, excludeFields: [], fields: {} };
  const quiet = { ...scope.client, warn: (): void => {} };
  const { withheld, flags } = createPolicy({ ...quiet, config: open }, all);
  // To show the field of an access password would open the entries that it guards.
  const guards = Object.entries(flags).flatMap(([uid, own]) => own.map(({ path }) => `${uid}.${path}`));
  const shown = withheld.filter(({ path }) => !guards.map(toUid).includes(path));
  const fields = Object.fromEntries(shown.map(({ path }) => [path, { show: true }]));
  const policy = createPolicy({ ...quiet, config: { ...open, fields } }, all);
  return { scope: { ...scope, policy }, withheld };
}

/** Gives the function that lists all that a page could show of its entry, whatever agents get of it. */
export function createValueReader(narrow: Scope, all: ContentType[]): ReadValues {
  const { scope, withheld } = widen(narrow, all);
  const resolver = new ReferenceResolver(scope);

  function collect(entry: Entry, via: StoredValue["via"], seen: Set<string>): StoredValue[] {
    const type = scope.policy.typeOf(entry._content_type_uid ?? "");
    if (!type || seen.has(`${type.uid}/${entry.uid}`)) return [];
    seen.add(`${type.uid}/${entry.uid}`);
    const follow = (target: Entry, path: string, isEmbed?: boolean): StoredValue[] =>
      collect(target, [...via, { path, contentType: target._content_type_uid ?? "", isEmbed }], seen);
    const embedded = entry._embedded_items?.all ?? [];
    return leafFields(type.schema).flatMap(({ field, path: inner }) => {
      const path = `${type.uid}.${inner}`.toLowerCase();
      if (inner === "url") return [];
      const withheldAs = withheld.find((each) => covers(each.path, path))?.reason;
      return valuesAt(entry, inner).flatMap((value): StoredValue[] => {
        if (field.data_type === "reference") return follow(value as Entry, path);
        const number = toNumber(field, value);
        const lines = number === undefined ? linesOf(field, value) : [];
        const source = embedded.length > 0 ? JSON.stringify(value) : "";
        const embeds = embedded.filter(({ uid }) => source.includes(`"${uid}`));
        return [
          { field, path, via, withheldAs, number, lines },
          ...embeds.flatMap((target) => follow(target, path, true)),
        ];
      });
    });
  }

  return async ({ contentType, uid }) => {
    const resolved = await resolver.resolve(await fetchByUids(scope, { contentType, uids: [uid] }));
    return resolved.flatMap(({ entry }) => collect(entry, [], new Set()));
  };
}
