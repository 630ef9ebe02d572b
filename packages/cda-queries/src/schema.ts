import type { ContentType, Field } from "./types.ts";

type Values = Record<string, unknown>;

export const toArray = <Item>(value: Item | Item[] | null | undefined): Item[] =>
  Array.isArray(value) ? value : value == null ? [] : [value];

export const isObject = (value: unknown): value is Values => typeof value === "object" && value !== null;

export const hasField = (type: ContentType, uid: string): boolean =>
  type.schema.some((field) => field.uid === uid);

/** Whether a type's entries hold a URL of their own. A `url` that is a link field points elsewhere. */
export const hasUrl = (type: ContentType): boolean =>
  type.schema.some(({ uid, data_type, multiple }) => uid === "url" && data_type === "text" && !multiple);

export const isPageType = (type: ContentType): boolean => hasUrl(type) && type.options?.is_page !== false;

export const isRichText = ({ field_metadata }: Field): boolean =>
  Boolean(field_metadata?.allow_json_rte || field_metadata?.allow_rich_text);

export interface Leaf {
  field: Field;
  /** As the CDA's queries spell it: `group.field` or `blocks.block.field`. */
  path: string;
  /** The groups and modular blocks fields around it, outermost first. */
  parents: Field[];
}

/** Every field of a schema that holds a value rather than other fields. */
export function leafFields(schema: Field[], prefix = "", parents: Field[] = []): Leaf[] {
  return schema.flatMap((field) => {
    const path = prefix + field.uid;
    const inner = (fields: Field[], at: string): Leaf[] => leafFields(fields, `${at}.`, [...parents, field]);
    if (field.blocks)
      return field.blocks.flatMap((block) => inner(block.schema ?? [], `${path}.${block.uid}`));
    return field.schema ? inner(field.schema, path) : [{ field, path, parents }];
  });
}

/** The values at a dotted path, through any groups that repeat. */
export const valuesAt = (values: Values, path: string): unknown[] =>
  path
    .split(".")
    .reduce<unknown[]>((held, uid) => held.flatMap((at) => (isObject(at) ? toArray(at[uid]) : [])), [values]);

/** Copies the values that a schema describes, and no others, passing each leaf through `visit`. */
export function mapValues(
  schema: Field[],
  values: Values,
  visit: (field: Field, value: unknown) => unknown,
): Values {
  const copy: Values = {};
  for (const field of schema) {
    const value = values[field.uid];
    if (value == null) continue;
    const { blocks, schema: inner } = field;
    if (blocks) {
      copy[field.uid] = toArray(value).flatMap((item) => {
        const block = isObject(item) && blocks.find(({ uid }) => isObject(item[uid]));
        return block
          ? [{ [block.uid]: mapValues(block.schema ?? [], item[block.uid] as Values, visit) }]
          : [];
      });
    } else if (inner) {
      const groups = toArray(value).flatMap((item) =>
        isObject(item) ? [mapValues(inner, item, visit)] : [],
      );
      copy[field.uid] = Array.isArray(value) ? groups : groups[0];
    } else {
      copy[field.uid] = visit(field, value);
    }
  }
  return copy;
}

/** The form in which types and field paths are compared, so that the config may spell them in any letter case. */
export const toUid = (typed: string): string => typed.trim().toLowerCase();
