import { type Address, entryKey, storedPathKey, toPathKeys } from "@contentstack-webmcp/cda-queries/queries";
import type { Page } from "../../pages/page.ts";
import { MemoryStore } from "../../stores/memory.ts";
import type { IndexState, PageChanges, PageStore } from "../../stores/types.ts";
import { append } from "../append.ts";
import type { LocaleIndex, ServerIndex, UnlistedPage } from "../format.ts";
import { type Corpus, FileCorpus, toPage } from "../read/corpus.ts";
import { CorpusReader } from "../read/corpus-reader.ts";
import type { Load } from "../read/files.ts";
import { Table } from "../read/table.ts";
import { layerCorpus } from "./layered-corpus.ts";

interface SnapshotFiles {
  index: ServerIndex;
  load: Load;
  loadSealed: Load;
}

interface Layers {
  base: FileCorpus;
  /** See `Changes`. */
  places: Map<string, number>;
  current: Corpus;
}

interface Stubs {
  byKey: Map<string, Page>;
  byPath: Map<string, Page[]>;
}

/** A snapshot holds none of an unlisted page's content. As with any outdated page, a read asks the CDA. */
const toStub = (head: UnlistedPage): Page => ({
  ...head,
  key: entryKey(head),
  title: "",
  markdown: "",
  summary: "",
  values: {},
  facts: {},
  prominence: 1,
  dependencies: [],
  unlisted: true,
  problem: "outdated",
});

/** A snapshot's files, read when they are needed, under the later changes, which are in memory. */
export class LayeredStore extends CorpusReader implements PageStore {
  readonly #added = new MemoryStore();
  readonly #replaced = new MemoryStore();
  readonly #layers = new Map<string, Layers>();
  readonly #stubs = new Map<string, Stubs>();

  constructor(
    readonly files: SnapshotFiles,
    public state: IndexState,
  ) {
    super(async (locale) => (await this.#layersOf(locale)).current);
  }

  get bytes(): number {
    return this.#added.bytes + this.#replaced.bytes;
  }

  async saveState(state: IndexState): Promise<void> {
    this.state = state;
  }

  override async get(locale: string, key: string): Promise<Page | undefined> {
    const page = await super.get(locale, key);
    if (page || !this.#isUnchanged(locale, key)) return page;
    return (await this.#stubsOf(locale)).byKey.get(key);
  }

  override async atAddress(locale: string, address: Address): Promise<Page[]> {
    const [pages, { byPath }] = await Promise.all([super.atAddress(locale, address), this.#stubsOf(locale)]);
    const stubs = toPathKeys(address.paths).flatMap((path) => byPath.get(path) ?? []);
    return [...pages, ...stubs.filter(({ key }) => this.#isUnchanged(locale, key))];
  }

  async write(changes: PageChanges): Promise<void> {
    const { locale, put, remove } = changes;
    const layers = await this.#layersOf(locale);
    const { base, places } = layers;
    const keys = [...put.map(({ key }) => key), ...remove].filter((key) => !places.has(key));
    const replaced = await base.withKeys(keys);
    const found = await base.pages.placesOf(keys);
    for (const [at, key] of keys.entries()) places.set(key, found[at] as number);
    await this.#replaced.write({ ...changes, put: replaced, remove: [] });
    await this.#added.write(changes);
    layers.current = layerCorpus(base, {
      places,
      added: this.#added.pagesIn(locale),
      replaced: this.#replaced.pagesIn(locale),
    });
  }

  /** A page that has changed may no longer depend on them. Rendering it again does no harm. */
  async findDependents(keys: string[]): Promise<string[]> {
    const before = await this.#dependents().find(keys);
    return [...[...before.values()].flat(), ...(await this.#added.findDependents(keys))];
  }

  /** Every page, by locale, with the dependencies that it has in any locale. */
  async readAll(): Promise<Map<string, Page[]>> {
    const dependencies = new Map<string, string[]>();
    for (const [dependency, keys] of await this.#dependents().all()) {
      for (const key of keys) append(dependencies, key, dependency);
    }
    const byLocale = new Map<string, Page[]>();
    for (const locale of this.state.locales) {
      const { base } = await this.#layersOf(locale);
      const listed = (await base.pages.all()).map(([key, page]) => toPage([key, page]));
      const unchanged = [...listed, ...(await this.#stubsOf(locale)).byKey.values()]
        .filter(({ key }) => this.#isUnchanged(locale, key))
        .map((page) => ({ ...page, dependencies: dependencies.get(page.key) ?? [] }));
      byLocale.set(locale, [...unchanged, ...this.#added.pagesIn(locale).all()]);
    }
    return byLocale;
  }

  #dependents(): Table<string[]> {
    return new Table(this.files.index.dependents, this.files.loadSealed);
  }

  #isUnchanged(locale: string, key: string): boolean {
    return !this.#layers.get(locale)?.places.has(key);
  }

  async #layersOf(locale: string): Promise<Layers> {
    const { index, load } = this.files;
    if (!this.#layers.has(locale)) {
      const base = new FileCorpus(await load<LocaleIndex>(index.indexes[locale] ?? ""), load);
      // Another call may have loaded it meanwhile, and written to it.
      if (!this.#layers.has(locale)) this.#layers.set(locale, { base, places: new Map(), current: base });
    }
    return this.#layers.get(locale) as Layers;
  }

  async #stubsOf(locale: string): Promise<Stubs> {
    const known = this.#stubs.get(locale);
    if (known) return known;
    const hash = this.files.index.unlisted[locale];
    const stubs: Stubs = { byKey: new Map(), byPath: new Map() };
    for (const head of hash ? await this.files.loadSealed<UnlistedPage[]>(hash) : []) {
      const stub = toStub(head);
      const path = storedPathKey(head.storedUrl);
      stubs.byKey.set(stub.key, stub);
      if (path) append(stubs.byPath, path, stub);
    }
    this.#stubs.set(locale, stubs);
    return stubs;
  }
}
