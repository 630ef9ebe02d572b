import { type Address, storedPathKey, toPathKeys } from "@contentstack-webmcp/cda-queries/internal";
import { append, blankPage, type Page } from "@contentstack-webmcp/pages/internal";
import type { Corpus } from "../../stores/corpus.ts";
import { MemoryStore } from "../../stores/memory.ts";
import type { IndexState, PageChanges, PageStore } from "../../stores/types.ts";
import type { ServerIndex, UnlistedPage } from "../format.ts";
import { FileCollection } from "../read/file-corpus.ts";
import type { Load } from "../read/files.ts";
import { Table } from "../read/table.ts";
import { LayeredCorpus } from "./layered-corpus.ts";

interface SnapshotFiles {
  index: ServerIndex;
  load: Load;
  loadSealed: Load;
}

interface Stubs {
  byKey: Map<string, Page>;
  byPath: Map<string, Page[]>;
}

/** A snapshot holds none of an unlisted page's content. As with any outdated page, a read asks the CDA. */
const toStub = (head: UnlistedPage): Page => ({ ...blankPage(head), unlisted: true, problem: "outdated" });

/** A snapshot's files, read when they are needed, under the later changes, which are in memory. */
export class LayeredStore extends FileCollection implements PageStore {
  readonly #added = new MemoryStore();
  readonly #replaced = new MemoryStore();
  /** By locale, once something has changed in it. */
  readonly #layered = new Map<string, LayeredCorpus>();
  readonly #stubs = new Map<string, Stubs>();

  constructor(
    readonly files: SnapshotFiles,
    public state: IndexState,
  ) {
    super(files.index.indexes, files.load);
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
    const base = await this.filesOf(locale);
    const keys = [...put.map(({ key }) => key), ...remove].filter((key) => this.#isUnchanged(locale, key));
    const replaced = await base.withKeys(keys);
    const found = await base.pages.positionsOf(keys);
    await this.#replaced.write({ ...changes, put: replaced, remove: [] });
    await this.#added.write(changes);
    const positions = this.#layered.get(locale)?.changes.positions ?? new Map<string, number>();
    for (const [at, key] of keys.entries()) positions.set(key, found[at] as number);
    const layers = {
      added: this.#added.pagesIn(locale).corpus(),
      replaced: this.#replaced.pagesIn(locale).corpus(),
    };
    this.#layered.set(locale, new LayeredCorpus(base, { positions, ...layers }));
  }

  protected override async corpusOf(locale: string): Promise<Corpus> {
    return this.#layered.get(locale) ?? this.filesOf(locale);
  }

  /** A page that has changed may no longer depend on them. Rendering it again does no harm. */
  async findDependents(keys: string[]): Promise<string[]> {
    const before = await new Table<string[]>(this.files.index.dependents, this.files.loadSealed).find(keys);
    return [...[...before.values()].flat(), ...(await this.#added.findDependents(keys))];
  }

  #isUnchanged(locale: string, key: string): boolean {
    return !this.#layered.get(locale)?.changes.positions.has(key);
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
