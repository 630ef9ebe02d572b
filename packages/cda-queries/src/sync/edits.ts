import type { Scope } from "../cda/context.ts";
import { scanEntries } from "../cda/scan.ts";
import { entryKey, termKey } from "../keys.ts";
import type { Policy } from "../policy/policy.ts";
import { indexTerms, lineOfNames, type Term, withAncestors } from "../queries/terms.ts";
import { leafFields, toArray } from "../schema.ts";
import { fingerprint } from "../text.ts";
import type { ContentType, Field } from "../types.ts";

/** Keeps a query for fields under the CDA's URL limit. */
const PATHS_PER_QUERY = 30;

/** By type: all of its schema that a page can depend on. */
export type SchemaOutline = Record<string, TypeOutline | undefined>;

interface TypeOutline {
  role: string;
  /** In the schema's order: each field's path, and a fingerprint of how it shows. */
  fields: [path: string, fingerprint: string][];
}

/** By type: the paths of the fields that are new or show differently. */
export type SchemaEdits = Record<string, string[]>;

/** Leaves out what only editors see, such as validation and help texts. That of a number may give its unit. */
function appearanceOf(field: Field): unknown[] {
  const { data_type, display_name, multiple, extension_uid, reference_to, taxonomies, options } = field;
  const { description, instruction, placeholder: _, version: __, ...metadata } = field.field_metadata ?? {};
  const help = data_type === "number" ? [description, instruction] : [];
  const terms = taxonomies?.map(({ taxonomy_uid }) => taxonomy_uid);
  const settings = Object.entries(metadata).filter(([, value]) => value);
  return [
    data_type,
    display_name,
    multiple,
    extension_uid,
    reference_to,
    field.enum,
    terms,
    options,
    settings,
    help,
  ];
}

function outlineType(policy: Policy, type: ContentType): TypeOutline {
  const fields = leafFields(type.schema).map(({ field, path, parents }): [string, string] => {
    const blocks = parents
      .flatMap((parent) => toArray(parent.blocks))
      .filter(({ uid }) => path.includes(`.${uid}.`));
    const appearance = [
      [field, ...parents].map(appearanceOf),
      blocks.map(({ title, options }) => [title, options]),
    ];
    return [path, fingerprint(JSON.stringify(appearance))];
  });
  // A flag has its effect even where the policy removes its field.
  const flags = toArray(policy.flags[type.uid]).map(({ path, effect }): [string, string] => [path, effect]);
  const isInline = policy.inline.includes(type.uid);
  return { role: `${policy.listed.includes(type)} ${isInline && type.title}`, fields: [...fields, ...flags] };
}

export const outlineSchema = (policy: Policy): SchemaOutline =>
  Object.fromEntries(policy.types.map((type) => [type.uid, outlineType(policy, type)]));

/** Whether `all` holds the items of `some` in their order. */
function holdsInOrder(all: string[], some: string[]): boolean {
  let found = 0;
  for (const item of all) if (item === some[found]) found++;
  return found === some.length;
}

/**
 * `undefined` if a field that is in use has gone or moved, or its type has, since the CDA cannot say which
 * entries that changes. `used` holds `type.path` of each field that any entry has had a value in.
 */
export function compareSchemas(
  before: SchemaOutline,
  after: SchemaOutline,
  used: string[],
): SchemaEdits | undefined {
  const usedPaths = new Set(used);
  const pathsOf = (type?: TypeOutline): string[] => type?.fields.map(([path]) => path) ?? [];
  const isKept = ([uid, old]: [string, TypeOutline | undefined]): boolean => {
    const inUse = pathsOf(old).filter((path) => usedPaths.has(`${uid}.${path}`));
    return inUse.length === 0 || (old?.role === after[uid]?.role && holdsInOrder(pathsOf(after[uid]), inUse));
  };
  if (!Object.entries(before).every(isKept)) return undefined;

  const edits: SchemaEdits = {};
  for (const [uid, type] of Object.entries(after)) {
    const old = new Set(before[uid]?.fields.map(String));
    const edited = toArray(type?.fields).filter((field) => !old.has(String(field)));
    if (edited.length > 0) edits[uid] = [...new Set(edited.map(([path]) => path))];
  }
  return edits;
}

/** The keys of the entries, hidden ones too, that have a value in an edited field. */
export async function findEditedEntries(scope: Scope, edits: SchemaEdits): Promise<string[]> {
  const keys: string[] = [];
  for (const [contentType, paths] of Object.entries(edits)) {
    for (let at = 0; at < paths.length; at += PATHS_PER_QUERY) {
      const $or = paths.slice(at, at + PATHS_PER_QUERY).map((path) => ({ [path]: { $exists: true } }));
      for await (const { received } of scanEntries(scope, { contentType, query: { $or }, fields: [] })) {
        keys.push(...received.map((uid) => entryKey({ contentType, uid })));
      }
    }
  }
  return keys;
}

/** The UIDs of the taxonomies that exposed fields use. */
export function listTaxonomies(policy: Policy): string[] {
  const fields = policy.types.flatMap((type) => leafFields(type.schema)).map(({ field }) => field);
  return [
    ...new Set(
      fields.flatMap(({ taxonomies }) => toArray(taxonomies).map(({ taxonomy_uid }) => taxonomy_uid)),
    ),
  ];
}

/** The keys of the terms that were added, removed, renamed or moved, and of those below them. Sync reports none of that. */
export function findEditedTerms(before: Record<string, Term[]>, after: Record<string, Term[]>): string[] {
  const versions = [indexTerms(before), indexTerms(after)];
  return Object.keys(after).flatMap((taxonomy) => {
    const trees = versions.map((version) => version.get(taxonomy));
    const uids = new Set(trees.flatMap((tree) => [...(tree?.keys() ?? [])]));
    const isEdited = (uid: string): boolean => {
      const [old, now] = trees.map((tree) => `${lineOfNames(uid, tree)} ${withAncestors(uid, tree)}`);
      return old !== now;
    };
    return [...uids].filter(isEdited).map((uid) => termKey(taxonomy, uid));
  });
}
