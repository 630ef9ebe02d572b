import { mapPaced, type Page, placeOf } from "@contentstack-webmcp/pages/internal";
import { analyzeText } from "../ranking/analyze.ts";
import { InvertedIndex } from "../ranking/inverted-index.ts";
import { toSearchText } from "../ranking/search-text.ts";
import type { AnalyzedText } from "../ranking/types.ts";
import { type Corpus, CorpusCollection } from "./corpus.ts";
import { LocalePages, type StoredPage } from "./locale-pages.ts";
import type { Draft, IndexState, PageChanges, PageStore, SearchIndex } from "./types.ts";

/** The memory that a page takes apart from its text, and that one character takes with its postings. */
const PAGE_BYTES = 1500;
const CHARACTER_BYTES = 2;

export const bytesOf = ({ markdown }: Page): number => PAGE_BYTES + markdown.length * CHARACTER_BYTES;

const textKeyOf = ({ title, locale, prominence, teasers, unlisted }: Page): string =>
  JSON.stringify([title, locale, prominence, teasers, unlisted]);
const haveSameText = (a: Page, b: Page): boolean =>
  a.markdown === b.markdown && textKeyOf(a) === textKeyOf(b);

/** Pages in memory. One that reads the same in several locales shares its text and its postings. */
export class MemoryStore extends CorpusCollection implements PageStore {
  state?: IndexState;
  bytes = 0;
  readonly #texts = new InvertedIndex();
  readonly #locales = new Map<string, LocalePages>();

  async saveState(state: IndexState): Promise<void> {
    this.state = state;
  }

  async write({ locale, put, remove }: PageChanges): Promise<void> {
    for (const key of remove) this.#remove(locale, key);
    await mapPaced(put, (page) => this.#put(locale, page));
  }

  /** Frees what a failed build of a locale has written, and goes back to the state before it. */
  removeLocale(locale: string, state: IndexState): void {
    for (const key of [...this.pagesIn(locale).byKey.keys()]) this.#remove(locale, key);
    this.state = state;
  }

  protected corpusOf(locale: string): Corpus {
    return this.pagesIn(locale).corpus();
  }

  async findDependents(keys: string[]): Promise<string[]> {
    const changed = new Set(keys);
    const all = [...this.#locales.values()].flatMap(({ byKey }) => [...byKey.values()]);
    return all.flatMap(({ page }) => (page.dependencies.some((key) => changed.has(key)) ? page.key : []));
  }

  pagesIn(locale: string): LocalePages {
    const pages = this.#locales.get(locale) ?? new LocalePages(this.#texts);
    this.#locales.set(locale, pages);
    return pages;
  }

  protected analyze(page: Page): Promise<AnalyzedText> {
    return analyzeText(toSearchText(page));
  }

  /** The same page with the same text, in any locale. */
  #findTwin(page: Page): StoredPage | undefined {
    const versions = [...this.#locales.values()].flatMap(({ byKey }) => byKey.get(page.key) ?? []);
    return versions.find((version) => haveSameText(version.page, page));
  }

  async #put(locale: string, given: Page): Promise<void> {
    const isNewText = !given.unlisted && !this.#findTwin(given);
    const analyzed = isNewText ? await this.analyze(given) : undefined;
    // Sought again, since another write may have added one meanwhile.
    const twin = this.#findTwin(given);
    // A copy, since a string that was cut from or joined of others keeps all of those alive.
    const page: Page = structuredClone({ ...given, markdown: twin ? "" : given.markdown });
    if (twin) page.markdown = twin.page.markdown;
    else this.bytes += page.markdown.length * CHARACTER_BYTES;
    const textId = twin ? twin.textId : analyzed && this.#texts.add(analyzed);
    const old = this.pagesIn(locale).remove(page.key);
    this.pagesIn(locale).add({ page, place: placeOf(page), textId });
    this.bytes += PAGE_BYTES;
    if (old) this.#release(old);
  }

  #remove(locale: string, key: string): void {
    const old = this.pagesIn(locale).remove(key);
    if (old) this.#release(old);
  }

  #release({ page, textId }: StoredPage): void {
    this.bytes -= PAGE_BYTES;
    if (this.#findTwin(page)) return;
    this.bytes -= page.markdown.length * CHARACTER_BYTES;
    if (textId !== undefined) this.#texts.remove(textId);
  }
}

/**
 * An index in memory, which only `updateIndex` fills. Without any index, a source keeps one by itself.
 *
 * @example
 * const index = createMemoryIndex();
 * await updateIndex(client, index);
 */
export function createMemoryIndex(): SearchIndex {
  let published: PageStore | undefined;
  let pending: Draft | undefined;
  return {
    open: async () => published,
    async draft(canResume) {
      if (pending?.state && canResume(pending.state)) return pending;
      const draft: Draft = Object.assign(new MemoryStore(), {
        async publish() {
          published = draft;
          pending = undefined;
        },
      });
      pending = draft;
      return draft;
    },
  };
}
