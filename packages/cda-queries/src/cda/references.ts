import { LRUCache } from "lru-cache";
import { ASSETS, assetKey, entryKey, keyOfEntry, termKey } from "../keys.ts";
import { type Admitted, type Policy, toAsset } from "../policy/policy.ts";
import { type FilterField, taxonomiesOf } from "../queries/filter-fields.ts";
import { indexTerms, lineOfNames, type Taxonomies, type Term } from "../queries/terms.ts";
import { isRichText, leafFields, mapValues, toArray } from "../schema.ts";
import type { Asset, Entry, ExposedEntry, Field, TermValue } from "../types.ts";
import { fetchAssetsByUids } from "./assets.ts";
import type { Scope } from "./context.ts";
import { findEmbeds } from "./embeds.ts";
import { fetchByUids } from "./fetch-entries.ts";
import { fetchTerms } from "./terms.ts";

/** How many references deep an entry is followed. */
const MAX_DEPTH = 3;
/** Bounds the targets that a long scan keeps between its batches. */
const MAX_TARGETS_KEPT = 10_000;
/** Each costs a request that may prove needless. */
const MAX_TAXONOMIES_PREFETCHED = 4;

export interface Resolved extends Admitted {
  /** The keys of all that it shows, or would show once visible. Never for an agent. */
  dependencies: string[];
}

/** What the fields of one entry point at. */
interface Outgoing {
  references: Entry[];
  embeds: Entry[];
  files: Asset[];
  terms: TermValue[];
}

/** By key. `false` marks one that is hidden or not published. */
type Targets = Map<string, Entry | false>;

const isExpanded = (target: Entry): boolean => "locale" in target || "url" in target;

/** An entry's values in some of its fields. */
function pickValues(schema: Field[], entry: Entry, fields: FilterField[]): Record<string, unknown> {
  if (fields.length === 0) return {};
  const paths = new Set(fields.map(({ path }) => path));
  const taxonomies = taxonomiesOf(fields);
  const leaves = leafFields(schema).filter(({ path }) => paths.has(path));
  const roots = new Set(leaves.map(({ field, parents }) => parents[0] ?? field));
  return mapValues([...roots], entry, (field, value) => {
    if (!leaves.some((leaf) => leaf.field === field)) return undefined;
    if (field.data_type !== "taxonomy") return value;
    return (value as TermValue[]).filter(({ taxonomy_uid }) => taxonomies.includes(taxonomy_uid));
  });
}

/**
 * Fills in the references, embeds and term names of admitted entries, with one request for each type and
 * level. A target comes whole if it shows inline, else as title, URL and the `linkFields` of its type. A
 * hidden or unpublished one is removed, and a cycle ends at the depth limit.
 */
export class ReferenceResolver {
  /** The terms of each taxonomy that the entries so far have named. */
  readonly taxonomies: Taxonomies;
  readonly #fetched = new LRUCache<string, Entry | false>({ max: MAX_TARGETS_KEPT });
  readonly #given = new Map<string, Entry>();
  readonly #wholeTypes = new Set<string>();

  constructor(
    readonly scope: Scope,
    terms: Record<string, Term[]> = {},
    readonly linkFields: (contentType: string) => FilterField[] = () => [],
  ) {
    this.taxonomies = indexTerms(terms);
  }

  /** Saves requests for entries that are at hand. `areAll` says that the type has no other visible ones. */
  provide(contentType: string, entries: Admitted[], areAll: boolean): void {
    for (const { entry } of entries) this.#given.set(keyOfEntry(entry), this.#toTarget(entry));
    if (areAll) this.#wholeTypes.add(contentType);
  }

  /** Fetches the terms that these types use. Run beside the request for their entries, it saves a round trip. */
  async prefetchTerms(contentTypes: string[]): Promise<void> {
    const types = this.scope.policy.typeInfos.filter(({ uid }) => contentTypes.includes(uid));
    const uids = taxonomiesOf(types.flatMap(({ fields }) => fields));
    if (uids.length <= MAX_TAXONOMIES_PREFETCHED) await this.#loadTaxonomies(uids);
  }

  async resolve(entries: Admitted[]): Promise<Resolved[]> {
    const targets: Targets = new Map();
    const outgoing = new Map<Entry, Outgoing>();
    let level: Entry[] = entries.map(({ entry }) => entry);
    for (let depth = 0; depth <= MAX_DEPTH && level.length > 0; depth++) {
      for (const entry of level) outgoing.set(entry, this.#findOutgoing(entry));
      const found = level.flatMap((entry) => outgoing.get(entry) ?? []);
      const stubs =
        depth < MAX_DEPTH ? found.flatMap(({ references, embeds }) => [...references, ...embeds]) : [];
      const taxonomies = found.flatMap(({ terms }) => terms.map(({ taxonomy_uid }) => taxonomy_uid));
      const linkedTypes = new Set(stubs.map(({ _content_type_uid = "" }) => _content_type_uid));
      [level] = await Promise.all([
        this.#loadTargets(level, stubs, targets),
        this.#loadTaxonomies([...taxonomies, ...taxonomiesOf([...linkedTypes].flatMap(this.linkFields))]),
      ]);
    }
    const attach = this.#attacher(targets, outgoing);
    return entries.map((admitted) => ({
      ...admitted,
      entry: { ...attach(admitted.entry, 0), ...this.#wholeOf(admitted.entry) } as ExposedEntry,
      dependencies: findDependencies(admitted.entry, targets, outgoing),
    }));
  }

  #isInline({ _content_type_uid = "" }: Entry): boolean {
    return this.scope.policy.inline.includes(_content_type_uid);
  }

  #schemaOf({ _content_type_uid = "" }: Entry): Field[] {
    return this.scope.policy.typeOf(_content_type_uid)?.schema ?? [];
  }

  /** External values are looked up by an entry as it came, with all its fields and none of its targets. */
  #wholeOf(entry: Entry): { _whole: Entry } | undefined {
    return this.#schemaOf(entry).some(({ isExternal }) => isExternal) ? { _whole: entry } : undefined;
  }

  #toTarget(entry: Entry): Entry {
    const { uid, _content_type_uid, title, url, locale } = entry;
    if (_content_type_uid === ASSETS) return entry;
    if (this.#isInline(entry)) return { ...entry, ...this.#wholeOf(entry) };
    const fields = url ? this.linkFields(_content_type_uid ?? "") : [];
    return {
      ...pickValues(this.#schemaOf(entry), entry, fields),
      ...(fields.some(({ isExternal }) => isExternal) && this.#wholeOf(entry)),
      uid,
      _content_type_uid,
      title,
      url,
      locale,
    };
  }

  #findOutgoing(entry: Entry): Outgoing {
    const found = {
      references: [] as Entry[][],
      embeds: [] as Entry[][],
      files: [] as Asset[][],
      terms: [] as TermValue[][],
    };
    mapValues(this.#schemaOf(entry), entry, (field, value) => {
      if (field.data_type === "reference") found.references.push(value as Entry[]);
      else if (field.data_type === "taxonomy") found.terms.push(value as TermValue[]);
      else if (field.data_type === "file") found.files.push(toArray(value as Asset));
      else if (isRichText(field)) found.embeds.push(findEmbeds(value));
    });
    const { references, embeds, files, terms } = found;
    return { references: references.flat(), embeds: embeds.flat(), files: files.flat(), terms: terms.flat() };
  }

  /** Adds the targets of these stubs to `targets`, and gives the new ones. */
  async #loadTargets(referrers: Entry[], stubs: Entry[], targets: Targets): Promise<Entry[]> {
    const embedded = referrers.flatMap((entry) => entry._embedded_items?.all ?? []);
    const included = new Map(
      [...embedded, ...stubs].filter(isExpanded).map((to) => [keyOfEntry(to), this.#toTarget(to)]),
    );
    const wanted = new Map(stubs.map((stub) => [keyOfEntry(stub), stub]));
    const added = [...wanted.keys()].filter((key) => !targets.has(key));
    const missing = new Map<string, string[]>();
    for (const key of added) {
      const { uid, _content_type_uid: type = "" } = wanted.get(key) as Entry;
      const known = included.get(key) ?? this.#given.get(key) ?? this.#fetched.get(key);
      targets.set(key, known ?? false);
      if (known !== undefined || this.#wholeTypes.has(type)) continue;
      if (!missing.has(type)) missing.set(type, []);
      missing.get(type)?.push(uid);
    }
    const textLocale = referrers[0]?.locale ?? "";
    const loads = [...missing].map(async ([contentType, uids]) => {
      for (const target of await this.#fetch(contentType, uids, textLocale))
        targets.set(keyOfEntry(target), target);
      for (const key of uids.map((uid) => entryKey({ contentType, uid })))
        this.#fetched.set(key, targets.get(key));
    });
    await Promise.all(loads);
    return added.flatMap((key) => targets.get(key) || []);
  }

  async #fetch(contentType: string, uids: string[], textLocale: string): Promise<Entry[]> {
    const { scope } = this;
    if (contentType === ASSETS) {
      const inLocale = { ...scope, locale: scope.locale || textLocale };
      const assets = await fetchAssetsByUids(inLocale, uids);
      return assets.map((asset) => ({ ...toAsset(asset), _content_type_uid: ASSETS }));
    }
    const isInline = scope.policy.inline.includes(contentType);
    const fields = isInline ? undefined : this.linkFields(contentType).map(({ path }) => path);
    return (await fetchByUids(scope, { contentType, uids, fields })).map(({ entry }) =>
      this.#toTarget(entry),
    );
  }

  async #loadTaxonomies(uids: string[]): Promise<void> {
    const loads = [...new Set(uids)].map(async (uid) => {
      if (this.taxonomies.has(uid)) return;
      // A term's UID can stand in for its name, so this is not worth failing a read for.
      const terms = await fetchTerms(this.scope, uid).catch((): Term[] => []);
      this.taxonomies.set(uid, new Map(terms.map((term) => [term.uid, term])));
    });
    await Promise.all(loads);
    this.scope.signal?.throwIfAborted();
  }

  /** Gives the function that copies an entry with its targets in place of their stubs. */
  #attacher(targets: Targets, outgoing: Map<Entry, Outgoing>): (entry: Entry, depth: number) => Entry {
    // Shared by all referrers, so that a dense graph costs its size and not its number of paths.
    const attached = new Map<string, Entry>();
    const withName = (value: TermValue): TermValue => {
      const [name, ...ancestors] = lineOfNames(value.term_uid, this.taxonomies.get(value.taxonomy_uid));
      return { ...value, name, ...(ancestors.length > 0 && { ancestors }) };
    };
    const attach = (entry: Entry, depth: number): Entry => {
      const resolve = (stub: Entry): Entry[] => {
        const key = keyOfEntry(stub);
        const target = depth < MAX_DEPTH && targets.get(key);
        if (!target) return [];
        if (!this.#isInline(target) && this.linkFields(target._content_type_uid ?? "").length === 0)
          return [target];
        const inner = attached.get(`${depth}/${key}`) ?? attach(target, depth + 1);
        attached.set(`${depth}/${key}`, inner);
        return [inner];
      };
      const values = mapValues(this.#schemaOf(entry), entry, (field, value) => {
        if (field.data_type === "reference") return (value as Entry[]).flatMap(resolve);
        return field.data_type === "taxonomy" ? (value as TermValue[]).map(withName) : value;
      });
      const all = outgoing.get(entry)?.embeds.flatMap(resolve) ?? [];
      return { ...entry, ...values, title: entry.title, url: entry.url, _embedded_items: { all } };
    };
    return attach;
  }
}

function findDependencies(entry: Entry, targets: Targets, outgoing: Map<Entry, Outgoing>): string[] {
  const keys = new Set<string>();
  let level = [entry];
  for (let depth = 0; depth <= MAX_DEPTH; depth++) {
    const found = level.flatMap((each) => outgoing.get(each) ?? []);
    level = [];
    for (const { references, embeds, files, terms } of found) {
      for (const { uid } of files) keys.add(assetKey(uid));
      for (const { taxonomy_uid, term_uid } of terms) keys.add(termKey(taxonomy_uid, term_uid));
      for (const key of depth < MAX_DEPTH ? [...references, ...embeds].map(keyOfEntry) : []) {
        const target = !keys.has(key) && targets.get(key);
        if (target) level.push(target);
        keys.add(key);
      }
    }
  }
  return [...keys];
}

/** A resolved entry, then the entries and assets that it shows, at any depth. */
export function findShown(policy: Policy, root: Entry): Entry[] {
  // A set visits what is added during the loop, and each entry once.
  const shown = new Set([root]);
  for (const entry of shown) {
    for (const item of entry._embedded_items?.all ?? []) shown.add(item);
    mapValues(policy.typeOf(entry._content_type_uid ?? "")?.schema ?? [], entry, (field, value) => {
      if (field.data_type === "reference") for (const target of value as Entry[]) shown.add(target);
      if (field.data_type === "file")
        for (const file of toArray(value as Entry)) shown.add({ ...file, _content_type_uid: ASSETS });
    });
  }
  return [...shown];
}
