import { WebMcpError } from "../error.ts";
import { hasUrl } from "../schema.ts";
import { findNamed, listNames, quote } from "../text.ts";
import type { ContentType } from "../types.ts";
import { type FilterField, listFilterFields } from "./filter-fields.ts";

/** What queries need to know of a listed content type. */
export interface TypeInfo {
  uid: string;
  title: string;
  description?: string;
  /** Where editors are led to put its entries. Left out for a type without URLs. */
  urlPrefix?: string;
  fields: FilterField[];
}

export function describeType(type: ContentType): TypeInfo {
  const { uid, title, description, options } = type;
  const urlPrefix = hasUrl(type) ? options?.url_prefix || "/" : undefined;
  return { uid, title, description, urlPrefix, fields: listFilterFields(type) };
}

/** Finds a listed type by its UID or title as typed. A hidden type fails exactly like an unknown one. */
export function findType(types: TypeInfo[], typed: string): TypeInfo {
  const exact = types.find(({ uid }) => uid === typed);
  if (exact) return exact;
  const isName = /^[\p{L}\p{N}\p{M} _-]+$/u.test(typed);
  const similar = isName ? findNamed(types, ({ uid, title }) => [uid, title], typed) : [];
  if (similar.length === 1 && similar[0]) return similar[0];
  const known = listNames((similar.length > 0 ? similar : types).map(({ uid }) => uid));
  throw new WebMcpError("invalid_input", `Unknown contentType ${quote(typed)}. Use one of: ${known}.`);
}
