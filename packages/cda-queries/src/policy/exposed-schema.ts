import type { CdaConfig } from "../config.ts";
import { WebMcpError } from "../error.ts";
import { hasUrl, isPageType, leafFields, toArray, toUid } from "../schema.ts";
import type { Block, ContentType, Field } from "../types.ts";
import { type Flag, findFlags, withholdingReason } from "./default-rules.ts";
import { withExternalFields } from "./external-fields.ts";

export type Warn = (message: string) => void;

export interface ExposedSchema {
  /** The types that agents may search, list and read. */
  listed: ContentType[];
  /** Those and the embedded types. */
  types: ContentType[];
  /** The types that show inside an entry that refers to them; others show as links. */
  inline: string[];
  /** By type: the fields that hide or unlist an entry by default. */
  flags: Record<string, Flag[]>;
  /** The fields that the defaults removed. Never for an agent. */
  withheld: { path: string; reason: string }[];
}

/** The UIDs of the types that the config names, as the stack spells them. */
function findUids(typed: readonly string[] = [], all: ContentType[]): string[] {
  const find = (name: string): string =>
    (all.find(({ uid }) => uid === name.trim()) ?? all.find(({ uid }) => toUid(uid) === toUid(name)))?.uid ??
    toUid(name);
  return [...new Set(typed.map(find))];
}

/** A misspelt or renamed field would stay exposed, or show a wrong price, so it stops everything instead. */
function checkPaths(option: string, typed: string[], all: ContentType[]): void {
  if (typed.length === 0) return;
  const paths = all.flatMap((type) =>
    leafFields(type.schema, `${type.uid}.`).map(({ path }) => `${toUid(path)}.`),
  );
  const unknown = typed.filter(
    (one) => !one.includes(".") || !paths.some((path) => path.startsWith(`${one}.`)),
  );
  if (unknown.length === 0) return;
  throw new WebMcpError(
    "invalid_config",
    `An item of ${option} matches no field. The site's developer should write each as type.field, with UIDs.`,
    { cause: `No such field: ${unknown.join(", ")}` },
  );
}

/** The schema half of the exposure policy: what it removes here, no query can ask for or return. */
export function exposeSchema(config: CdaConfig, stored: ContentType[], warn: Warn): ExposedSchema {
  const all = stored.map((type) => withExternalFields(config, type));
  const excluded = (config.excludeFields ?? []).map(toUid);
  const options = new Map(Object.entries(config.fields ?? {}).map(([path, each]) => [toUid(path), each]));
  checkPaths("excludeFields", excluded, all);
  checkPaths("fields", [...options.keys()], all);

  const embedded = findUids(config.embeddedTypes, all);
  const pageTypes = all.filter((type) => isPageType(type) && !embedded.includes(type.uid));
  const listed =
    config.contentTypes === "pages"
      ? pageTypes.map(({ uid }) => uid).sort()
      : findUids(config.contentTypes, all);
  const exposed = new Set([...listed, ...embedded]);
  for (const uid of findUids(Object.keys(config.externalFields ?? {}), all)) {
    if (!exposed.has(uid))
      warn(`externalFields names "${uid}", which is not among contentTypes or embeddedTypes.`);
  }
  const withheld: ExposedSchema["withheld"] = [];

  function isExposed(field: Field, path: string): boolean {
    const show = options.get(path)?.show;
    if (excluded.includes(path) || show === false) return false;
    const reason = show ? undefined : withholdingReason(field);
    if (reason) withheld.push({ path, reason });
    return !reason;
  }

  function pruneBlock(block: Block, path: string): Block[] {
    if (!isExposed({ uid: block.uid, display_name: block.title, data_type: "group" }, path)) return [];
    return [{ ...block, options: options.get(path), schema: prune(block.schema, path) }];
  }

  function pruneField(original: Field, path: string): Field[] {
    if (!isExposed(original, path)) return [];
    const field = {
      ...original,
      options: original.options ? { ...original.options, ...options.get(path) } : options.get(path),
    };
    if (field.blocks) {
      return [
        {
          ...field,
          blocks: field.blocks.flatMap((block) => pruneBlock(block, toUid(`${path}.${block.uid}`))),
        },
      ];
    }
    if (field.schema || field.data_type === "global_field") {
      if (!field.schema) warn(`Contentstack sent no schema for ${path}, so agents do not see it.`);
      return [{ ...field, schema: prune(field.schema, path) }];
    }
    if (!field.reference_to) return [field];
    const targets = toArray(field.reference_to).filter((uid) => exposed.has(uid));
    return field.data_type === "reference" && targets.length === 0
      ? []
      : [{ ...field, reference_to: targets }];
  }

  const prune = (schema: Field[] = [], prefix: string): Field[] =>
    schema.flatMap((field) => pruneField(field, toUid(`${prefix}.${field.uid}`)));

  const types: ContentType[] = [];
  const flags: ExposedSchema["flags"] = {};
  for (const uid of exposed) {
    const type = all.find((candidate) => candidate.uid === uid);
    if (!type) {
      warn(`The stack has no content type "${uid}". Check contentTypes and embeddedTypes.`);
      continue;
    }
    const { title, description } = type;
    types.push({
      uid,
      title: title || uid,
      description,
      options: type.options,
      schema: prune(type.schema, uid),
    });
    flags[uid] = findFlags(type.schema).filter(({ path }) => !options.get(toUid(`${uid}.${path}`))?.show);
  }
  const listedTypes = types.filter(({ uid }) => listed.includes(uid));
  if (listedTypes.length === 0) {
    const message =
      "contentTypes matches no content type of the stack. The site's developer should list UIDs.";
    throw new WebMcpError("invalid_config", message);
  }
  const inline = types.filter((type) => embedded.includes(type.uid) || !hasUrl(type)).map(({ uid }) => uid);
  return { listed: listedTypes, types, inline, flags, withheld };
}
