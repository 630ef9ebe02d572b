import { type ListQuery, storedPathKey } from "@contentstack-webmcp/cda-queries/queries";
import type { Page } from "../pages/page.ts";
import type { IndexReader, InvertedIndex } from "../ranking/index.ts";
import { createComparator } from "./select.ts";
import { SortOrders } from "./sort-orders.ts";

/** A page, and the id of its text in the inverted index. An unlisted page has none. */
export interface StoredPage {
  page: Page;
  textId?: number;
}

/** The pages of one locale in memory, by key, path and text. */
export class LocalePages {
  readonly byKey = new Map<string, StoredPage>();
  readonly byTextId = new Map<number, Page>();
  readonly #byPath = new Map<string | undefined, Page[]>();
  readonly #orders = new SortOrders<Page>();
  #reader?: IndexReader;

  constructor(readonly texts: InvertedIndex) {}

  /** Takes a page whose key is not here yet. */
  add(stored: StoredPage): void {
    const { page, textId } = stored;
    this.byKey.set(page.key, stored);
    if (textId !== undefined) this.byTextId.set(textId, page);
    const path = storedPathKey(page.storedUrl);
    if (path) this.#byPath.set(path, [...this.atPath(path), page]);
    this.#forgetViews();
  }

  remove(key: string): StoredPage | undefined {
    const stored = this.byKey.get(key);
    if (!stored) return undefined;
    this.byKey.delete(key);
    if (stored.textId !== undefined) this.byTextId.delete(stored.textId);
    const path = storedPathKey(stored.page.storedUrl);
    const others = this.atPath(path).filter((page) => page.key !== key);
    if (others.length > 0) this.#byPath.set(path, others);
    else this.#byPath.delete(path);
    this.#forgetViews();
    return stored;
  }

  atPath(path: string | undefined): Page[] {
    return this.#byPath.get(path) ?? [];
  }

  all(): Page[] {
    return [...this.byKey.values()].map(({ page }) => page);
  }

  listed(contentType: string): Page[] {
    return [...this.byTextId.values()].filter((page) => page.contentType === contentType);
  }

  sorted(query: ListQuery): Page[] {
    const known = this.#orders.get(query);
    return (
      known ?? this.#orders.keep(query, this.listed(query.contentType).sort(createComparator(query.sort)))
    );
  }

  /** Reads the texts of this locale as if the index held no others. */
  reader(): IndexReader {
    this.#reader ??= this.texts.reader(this.byTextId.keys());
    return this.#reader;
  }

  #forgetViews(): void {
    this.#orders.clear();
    this.#reader = undefined;
  }
}
