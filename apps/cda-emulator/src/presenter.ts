import { embedsIn } from "./embeds.ts";
import { invalid } from "./errors.ts";
import { includeAllDepth, includedPaths } from "./includes.ts";
import { isDoc, merge, remember } from "./json.ts";
import type { Params } from "./params.ts";
import { ASSETS, toPublished, withoutType } from "./published.ts";
import type { QueryContext } from "./query.ts";
import { mapFields, mapItems } from "./schema.ts";
import type { Doc, Entry, Published, Variant } from "./types.ts";

const MAX_REFERENCES = 100;

/** Shapes the entries of one response: variants, projection, files, references and embeds. */
export class Presenter {
  readonly #included: Set<string>;
  readonly #allDepth: number;
  readonly #variants: Variant[];
  readonly #projections = new Map<string, (doc: Doc) => Doc>();
  #references = 0;

  constructor(
    readonly context: QueryContext,
    readonly params: Params,
    variantNames: string[],
  ) {
    const { store, types } = context;
    this.#included = includedPaths(params.list("include"), types, store);
    this.#allDepth = includeAllDepth(params);
    // Reversed, so that the first one named is applied last and wins.
    this.#variants = [...variantNames]
      .reverse()
      .flatMap(
        (name) => store.data.variants?.filter(({ uid, alias }) => name === uid || name === alias) ?? [],
      );
  }

  present(item: Published): Doc {
    const entry = this.#expand(this.#project(item, "BASE"), "");
    if (this.params.list("include_embedded_items").includes("BASE")) {
      const embedded = this.#embeddedItems(entry);
      if (embedded.size > 0) entry._embedded_items = Object.fromEntries(embedded);
    }
    return this.context.acrossTypes ? entry : withoutType(entry);
  }

  #project(item: Published, target: string): Doc {
    return remember(this.#projections, target, () => this.params.projection(target))(this.#vary(item));
  }

  #vary(item: Published): Doc {
    const { master } = this.context.store;
    return this.#variants
      .filter(({ contentType, entry }) => contentType === item._content_type_uid && entry.uid === item.uid)
      .filter(({ locale = master.locale }) => locale === item.publish_details.locale)
      .reduce<Doc>((varied, { entry }) => merge(varied, entry), item);
  }

  /** Without a prefix, references stay stubs. */
  #expand(entry: Doc, prefix?: string, depth = 0): Doc {
    return mapFields(
      entry,
      this.context.store.schema(String(entry._content_type_uid)),
      (value, field, path) => {
        if (field.data_type === "file") {
          const files = mapItems(value, (file) => this.#file(file));
          return Array.isArray(files) ? files.filter(Boolean) : files;
        }
        if (prefix === undefined || field.data_type !== "reference") return value;
        if (depth >= this.#allDepth && !this.#included.has(prefix + path)) return value;
        return mapItems(value, (stub) => this.#reference(stub, prefix + path, depth + 1));
      },
    );
  }

  #reference(stub: unknown, path: string, depth: number): unknown {
    const { store, scope } = this.context;
    const target = isDoc(stub) && store.find(String(stub._content_type_uid), String(stub.uid), scope);
    if (!target) return stub;
    if (++this.#references > MAX_REFERENCES) {
      throw invalid("include", `At most ${MAX_REFERENCES} references can be included, across all levels.`);
    }
    return this.#expand(this.#project(target, path), `${path}.`, depth);
  }

  #file(value: unknown): Doc | null {
    const { store, scope } = this.context;
    const uid = String(isDoc(value) ? value.uid : value);
    const asset = store.findAsset(uid, scope.locale);
    if (asset) return withoutType(asset);
    if (!isDoc(value) || store.removedAssets.has(uid)) return null;
    return withoutType(toPublished(ASSETS, value as Entry, store.master.locale));
  }

  #embeddedItems(entry: Doc): Map<string, Doc[]> {
    const { store, scope } = this.context;
    const byField = new Map<string, Doc[]>();
    mapFields(entry, store.schema(String(entry._content_type_uid)), (value, field, path) => {
      for (const { type, uid } of embedsIn(value, field)) {
        const target = type === ASSETS ? store.findAsset(uid, scope.locale) : store.find(type, uid, scope);
        if (!target) continue;
        const items = remember(byField, path, () => []);
        if (!items.some((item) => item.uid === uid)) items.push(this.#expand(this.#vary(target)));
      }
    });
    return byField;
  }
}
