import { storedPathKey } from "@contentstack-webmcp/cda-queries/internal";
import { append, type Page, type PageLink, toLink } from "@contentstack-webmcp/pages/internal";
import type { InvertedIndex } from "../ranking/inverted-index.ts";
import type { IndexReader } from "../ranking/types.ts";
import { type Corpus, columnValuesOf, findSharedPlaces, NOINDEX_PATH, type PageRow } from "./corpus.ts";

/** A page, and the id of its text in the inverted index. An unlisted page has none. */
export interface StoredPage {
  page: Page;
  place: string;
  textId?: number;
}

/** The pages of one locale in memory, by key and by path. */
export class LocalePages {
  readonly byKey = new Map<string, StoredPage>();
  readonly #byPath = new Map<string | undefined, Page[]>();
  #corpus?: MemoryCorpus;

  constructor(readonly texts: InvertedIndex) {}

  /** Takes a page whose key is not here yet. */
  add(stored: StoredPage): void {
    const { page } = stored;
    this.byKey.set(page.key, stored);
    const path = storedPathKey(page.storedUrl);
    if (path) append(this.#byPath, path, page);
    this.#corpus = undefined;
  }

  remove(key: string): StoredPage | undefined {
    const stored = this.byKey.get(key);
    if (!stored) return undefined;
    this.byKey.delete(key);
    const path = storedPathKey(stored.page.storedUrl);
    const others = this.atPath(path).filter((page) => page.key !== key);
    if (others.length > 0) this.#byPath.set(path, others);
    else this.#byPath.delete(path);
    this.#corpus = undefined;
    return stored;
  }

  atPath(path: string | undefined): Page[] {
    return this.#byPath.get(path) ?? [];
  }

  all(): Page[] {
    return Array.from(this.byKey.values(), ({ page }) => page);
  }

  /** The pages as they are now. Later changes do not affect what its ids mean. */
  corpus(): MemoryCorpus {
    this.#corpus ??= new MemoryCorpus(this);
    return this.#corpus;
  }
}

export class MemoryCorpus implements Corpus {
  /** The listed pages, by id. */
  readonly listed = new Map<number, StoredPage>();
  readonly counts: Map<string, number>;
  readonly reader: IndexReader;
  readonly #rows = new Map<string, PageRow[]>();
  #sharedPlaces?: Map<number, string>;

  constructor(readonly pages: LocalePages) {
    for (const stored of pages.byKey.values()) {
      const { page, textId: id } = stored;
      if (id === undefined) continue;
      this.listed.set(id, stored);
      append(this.#rows, page.contentType, { id, values: page.values });
    }
    this.counts = new Map(Array.from(this.#rows, ([contentType, rows]) => [contentType, rows.length]));
    this.reader = pages.texts.reader(this.listed.keys());
  }

  pageWith(id: number): Page {
    return (this.listed.get(id) as StoredPage).page;
  }

  async get(key: string): Promise<Page | undefined> {
    return this.pages.byKey.get(key)?.page;
  }

  async atPaths(paths: string[]): Promise<Page[]> {
    return paths.flatMap((path) => this.pages.atPath(path));
  }

  async withIds(ids: number[]): Promise<Page[]> {
    return ids.map((id) => this.pageWith(id));
  }

  async linksTo(ids: number[]): Promise<PageLink[]> {
    return ids.map((id) => toLink(this.pageWith(id)));
  }

  async rows(contentType: string, paths: string[]): Promise<PageRow[]> {
    const rows = this.#rows.get(contentType) ?? [];
    if (!paths.includes(NOINDEX_PATH)) return rows;
    return rows.map(({ id }) => ({ id, values: columnValuesOf(this.pageWith(id)) }));
  }

  async sharedPlaces(): Promise<Map<number, string>> {
    this.#sharedPlaces ??= new Map(
      findSharedPlaces(Array.from(this.listed, ([id, { place }]) => [id, place])),
    );
    return this.#sharedPlaces;
  }

  sortKeyOf(id: number): string {
    return this.pageWith(id).key;
  }
}
