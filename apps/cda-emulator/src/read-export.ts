import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { keepKeys } from "./json.ts";
import type { Asset, ContentType, Entry, StackData, Taxonomy, Term, Variant } from "./types.ts";

/** The folder of the project's own demo stack, in export format. */
export const demoStackDir: string = join(fileURLToPath(import.meta.url), "../../stack");

type Locale = { code: string; fallback_locale?: string | null };
type VariantEntry = Entry & { _variant: { _uid: string; _change_set?: string[] } };
type Experience = { shortUid: string; _cms?: { variants?: Record<string, string> } };

/**
 * Reads the output of `csdx cm:stacks:export`, in either layout, from its root or the folder above a branch.
 *
 * @example
 * const stack = readExport(demoStackDir);
 * stack.contentTypes.map((type) => type.uid);
 */
export function readExport(dir: string): StackData {
  const root = findRoot(dir);
  const contentTypes = readContentTypes(join(root, "content_types"));
  const entries = Object.fromEntries(
    contentTypes.map(({ uid }) => [uid, readEntries(join(root, "entries", uid))]),
  );
  const locales = records<Locale>(root, "locales/locales.json");
  const assets = chunked<Asset>(join(root, "assets"), "assets.json").filter((asset) => !asset.is_dir);
  const files = assets.map(({ uid, filename = uid }) => [
    uid,
    join(root, "assets/files", basename(uid), basename(filename)),
  ]);
  return {
    masterLocale:
      records<Locale>(root, "locales/master-locale.json")[0]?.code ?? guessMaster(entries, locales),
    locales,
    contentTypes,
    globalFields: records<ContentType>(root, "global_fields/globalfields.json"),
    entries,
    assets,
    assetFiles: Object.fromEntries(files.filter(([, path = ""]) => existsSync(path))),
    taxonomies: readTaxonomies(join(root, "taxonomies")),
    variants: readVariants(root),
  };
}

function findRoot(dir: string): string {
  if (!existsSync(dir)) throw new Error(`The stack folder ${dir} does not exist.`);
  const candidates = ["", "main", ...list(dir)].map((name) => join(dir, name));
  const root = candidates.find((candidate) => existsSync(join(candidate, "content_types")));
  if (root) return root;
  throw new Error(`${dir} has no content_types folder. Give the output of \`csdx cm:stacks:export\`.`);
}

function list(dir: string): string[] {
  try {
    return readdirSync(dir).sort();
  } catch {
    return [];
  }
}

function readJson<T>(...parts: string[]): T | undefined {
  const path = join(...parts);
  if (!existsSync(path)) return undefined;
  try {
    return JSON.parse(readFileSync(path, "utf8"));
  } catch (cause) {
    throw new Error(`${path} is not valid JSON.`, { cause });
  }
}

/** Exports hold lists as arrays, or as objects keyed by UID. */
const records = <T>(...parts: string[]): T[] => Object.values(readJson<Record<string, T>>(...parts) ?? {});

/** An index holds the records themselves (older layout) or the names of their chunks. */
const chunked = <T extends object>(dir: string, index = "index.json"): T[] =>
  records<T | string>(dir, index).flatMap((item) =>
    typeof item === "string" ? records<T>(dir, item) : [item],
  );

function readContentTypes(dir: string): ContentType[] {
  const files = list(dir).filter((name) => name.endsWith(".json"));
  if (files.includes("schema.json")) return records<ContentType>(dir, "schema.json");
  return files.flatMap((name) => readJson<ContentType>(dir, name) ?? []).filter((type) => type.schema);
}

function readEntries(dir: string): Record<string, Entry[]> {
  const byLocale = list(dir).map((name): [string, Entry[]] =>
    name.endsWith(".json")
      ? [basename(name, ".json"), records<Entry>(dir, name)]
      : [name, chunked<Entry>(join(dir, name))],
  );
  return Object.fromEntries(byLocale.filter(([, entries]) => entries.length > 0));
}

/** The older layout leaves the master out of its list of locales, and does not record it. */
function guessMaster(entries: StackData["entries"], locales: Locale[]): string {
  const used = Object.values(entries).flatMap((byLocale) => Object.keys(byLocale));
  return used.find((code) => !locales.some((locale) => locale.code === code)) ?? used[0] ?? "en-us";
}

function readTaxonomies(dir: string): Taxonomy[] {
  return records<Taxonomy>(dir, "taxonomies.json").map(({ uid, name }) => ({
    uid,
    name,
    terms: readJson<{ terms?: Term[] }>(dir, `${uid}.json`)?.terms ?? [],
  }));
}

function readVariants(root: string): Variant[] {
  const aliases = new Map(
    records<Experience>(root, "personalize/experiences/experiences.json").flatMap(({ shortUid, _cms }) =>
      Object.entries(_cms?.variants ?? {}).map(([id, uid]) => [uid, `cs_personalize_${shortUid}_${id}`]),
    ),
  );
  const inLocale = (contentType: string, locale: string): Variant[] => {
    const dir = join(root, "entries", contentType, locale, "variants");
    return list(dir)
      .flatMap((uid) => chunked<VariantEntry>(join(dir, uid)))
      .map((variant) => {
        const { _uid: uid, _change_set: paths = [] } = variant._variant;
        const changes = keepKeys(variant, (key) => paths.some((path) => path.split(".")[0] === key));
        return { uid, alias: aliases.get(uid), contentType, locale, entry: { ...changes, uid: variant.uid } };
      });
  };
  return list(join(root, "entries")).flatMap((type) =>
    list(join(root, "entries", type)).flatMap((locale) => inLocale(type, locale)),
  );
}
