import { storedPathKey } from "@contentstack-webmcp/cda-queries/internal";
import { countBy, type Page, type PageLink, placeOf } from "@contentstack-webmcp/pages/internal";
import { idOf, occurrencesOf, toPosting } from "../../ranking/posting.ts";
import type { IndexReader } from "../../ranking/types.ts";
import type { Corpus, PageRow } from "../../stores/corpus.ts";
import type { MemoryCorpus } from "../../stores/locale-pages.ts";
import { languageCodeOf } from "../../text/language.ts";
import { type FileCorpus, toSortKey } from "../read/file-corpus.ts";

/** What has changed in one locale since the snapshot was made. */
export interface LocaleChanges {
  /** For each key that was written or removed: the id that it has, or would have, among the snapshot's pages. */
  positions: Map<string, number>;
  /** The pages that were written. */
  added: MemoryCorpus;
  /** The snapshot's pages that no longer count. Their words are taken out of the statistics. */
  replaced: MemoryCorpus;
}

/** `base + added - replaced`, without the keys that come to nothing. */
function net(...[base, added, replaced]: Iterable<[string, number]>[]): Map<string, number> {
  const counts = new Map(base);
  for (const [key, count] of added ?? []) counts.set(key, (counts.get(key) ?? 0) + count);
  for (const [key, count] of replaced ?? []) counts.set(key, (counts.get(key) ?? 0) - count);
  return new Map([...counts].filter(([, count]) => count > 0));
}

const lengthOf = ({ meanLength, documentCount }: IndexReader): number =>
  Math.round(meanLength * documentCount);

/** The ids of added pages follow those of the snapshot. */
function layerReaders(base: FileCorpus, changes: LocaleChanges, tombstones: Set<number>): IndexReader {
  const readers = [base.reader, changes.added.reader, changes.replaced.reader] as const;
  const [old, added, replaced] = readers;
  const firstId = old.documentCount;
  const documentCount = old.documentCount + added.documentCount - replaced.documentCount;
  const languages = [changes.added, changes.replaced].map(({ listed }) =>
    countBy(listed.values(), ({ page }) => [languageCodeOf(page.locale)]),
  );
  const shift = (posting: number): number => toPosting(firstId + idOf(posting), occurrencesOf(posting));
  return {
    documentCount,
    meanLength: (lengthOf(old) + lengthOf(added) - lengthOf(replaced)) / Math.max(1, documentCount),
    languages: [...net(base.index.languages, ...languages).keys()],
    lookUp: async (request) => net(...(await Promise.all(readers.map((reader) => reader.lookUp(request))))),
    async postings(terms) {
      const [before, since] = await Promise.all([old.postings(terms), added.postings(terms)]);
      const listOf = (term: string): number[] =>
        Array.from(before.get(term) ?? []).concat(Array.from(since.get(term) ?? [], shift));
      return new Map(terms.map((term) => [term, listOf(term)]));
    },
    document(id) {
      if (id >= firstId) return added.document(id - firstId);
      return tombstones.has(id) ? undefined : old.document(id);
    },
  };
}

/** A snapshot's pages under the changes made so far. Later changes do not affect what its ids mean. */
export class LayeredCorpus implements Corpus {
  readonly counts: Map<string, number>;
  readonly reader: IndexReader;
  /** The id of the first added page. */
  readonly #firstId: number;
  readonly #tombstones: Set<number>;
  #sharedPlaces?: Map<number, string>;

  constructor(
    readonly base: FileCorpus,
    readonly changes: LocaleChanges,
  ) {
    const { added, replaced } = changes;
    this.#firstId = base.reader.documentCount;
    this.#tombstones = new Set(Array.from(replaced.listed.values(), ({ page }) => this.#positionOf(page)));
    this.counts = net(base.counts, added.counts, replaced.counts);
    this.reader = layerReaders(base, changes, this.#tombstones);
  }

  get(key: string): Promise<Page | undefined> {
    return this.changes.positions.has(key) ? this.changes.added.get(key) : this.base.get(key);
  }

  async atPaths(paths: string[]): Promise<Page[]> {
    const { positions, added } = this.changes;
    const [old, newer] = await Promise.all([this.base.atPaths(paths), added.atPaths(paths)]);
    return [
      ...old.filter(({ key }) => !positions.has(key)),
      ...newer.filter(({ key }) => positions.has(key)),
    ];
  }

  withIds(ids: number[]): Promise<Page[]> {
    return this.#fromBoth(ids, (corpus, own) => corpus.withIds(own));
  }

  linksTo(ids: number[]): Promise<PageLink[]> {
    return this.#fromBoth(ids, (corpus, own) => corpus.linksTo(own));
  }

  async rows(contentType: string, paths: string[]): Promise<PageRow[]> {
    const old = (await this.base.rows(contentType, paths)).filter(({ id }) => !this.#tombstones.has(id));
    const newer = await this.changes.added.rows(contentType, paths);
    return old.concat(newer.map(({ id, values }) => ({ id: this.#firstId + id, values })));
  }

  async sharedPlaces(): Promise<Map<number, string>> {
    if (this.#sharedPlaces) return this.#sharedPlaces;
    const added = [...this.changes.added.listed];
    const neighbours = await this.base.atPaths(
      added.flatMap(([, { page }]) => storedPathKey(page.storedUrl) ?? []),
    );
    const ids = await this.base.pages.positionsOf(neighbours.map(({ key }) => key));
    const places = new Map(await this.base.sharedPlaces());
    for (const [at, page] of neighbours.entries()) places.set(ids[at] as number, placeOf(page));
    for (const [id, { place }] of added) places.set(this.#firstId + id, place);
    this.#sharedPlaces = places;
    return places;
  }

  sortKeyOf(id: number): string {
    if (id < this.#firstId) return toSortKey(id);
    const page = this.changes.added.pageWith(id - this.#firstId);
    return toSortKey(this.#positionOf(page), page.key);
  }

  #positionOf({ key }: Page): number {
    return this.changes.positions.get(key) as number;
  }

  /** Loads each id from the layer that has it, and keeps their order. */
  async #fromBoth<Item>(
    ids: number[],
    load: (corpus: Corpus, ids: number[]) => Promise<Item[]>,
  ): Promise<Item[]> {
    const isOld = (id: number): boolean => id < this.#firstId;
    const addedIds = ids.filter((id) => !isOld(id)).map((id) => id - this.#firstId);
    const [old, newer] = await Promise.all([
      load(this.base, ids.filter(isOld)),
      load(this.changes.added, addedIds),
    ]);
    return ids.map((id) => (isOld(id) ? old : newer).shift() as Item);
  }
}
