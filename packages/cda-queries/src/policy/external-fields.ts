import type { CdaConfig, ExternalField, ExternalSource } from "../config.ts";
import { toUid } from "../schema.ts";
import type { ContentType, Field } from "../types.ts";

const DATA_TYPES = { number: "number", boolean: "boolean", text: "text", date: "isodate" };

export function externalSourceOf(
  { externalFields = {} }: CdaConfig,
  contentType: string,
): ExternalSource | undefined {
  return Object.entries(externalFields).find(([typed]) => toUid(typed) === toUid(contentType))?.[1];
}

export const isExternalField = (uid: string, field: ExternalField): boolean =>
  /^[a-z]\w*$/i.test(uid) &&
  !/^(uid|title|url|locale|(created|updated)_at)$/.test(uid) &&
  Object.hasOwn(DATA_TYPES, field?.type);

/** A type with its external fields first, as if the CMS held them. All that follows treats them so. */
export function withExternalFields(config: CdaConfig, type: ContentType): ContentType {
  const declared = externalSourceOf(config, type.uid)?.fields;
  if (!declared) return type;
  const added = Object.entries(declared).map(
    ([uid, { type: kind, label, ...options }]): Field => ({
      uid,
      display_name: label,
      data_type: DATA_TYPES[kind],
      options,
      isExternal: true,
    }),
  );
  return { ...type, schema: [...added, ...type.schema.filter(({ uid }) => !Object.hasOwn(declared, uid))] };
}

export const externalFieldsOf = (type?: ContentType): Field[] =>
  type?.schema.filter(({ isExternal }) => isExternal) ?? [];
