import type { Term } from "@contentstack-webmcp/cda-queries/internal";
import type { Page, PageLink } from "@contentstack-webmcp/pages/internal";
import { selectTerms } from "../../ranking/look-up.ts";
import { toPosting } from "../../ranking/posting.ts";
import type { DocumentStats, IndexReader } from "../../ranking/types.ts";
import { type Corpus, CorpusCollection, type PageRow } from "../../stores/corpus.ts";
import {
  type Column,
  columnKey,
  type DocumentColumns,
  type LocaleIndex,
  type Manifest,
  type PostingList,
  type PublicPage,
  type Row,
} from "../format.ts";
import type { Load } from "./files.ts";
import { Table } from "./table.ts";

/** A page's sort key. Pass `key` for a new page that sorts just before `id`. */
export const toSortKey = (id: number, key?: string): string =>
  String(id).padStart(7, "0") + (key === undefined ? "~" : ` ${key}`);

const toPage = ([key, page]: Row<PublicPage>): Page => ({ ...page, key, dependencies: [] });

function toPostings([gaps, occurrences]: PostingList): number[] {
  let id = 0;
  return gaps.map((gap, at) => {
    id += gap;
    return toPosting(id, occurrences[at] as number);
  });
}

function createIndexReader(index: LocaleIndex, load: Load): IndexReader {
  const documentCount = index.counts.reduce((sum, [, count]) => sum + count, 0);
  let documents: DocumentStats[] | undefined;

  async function loadDocuments(): Promise<DocumentStats[]> {
    const [lengths, titleLengths, prominences] = await load<DocumentColumns>(index.documents);
    return lengths.map((length, id) => ({
      length,
      titleLength: titleLengths[id] as number,
      prominence: prominences[id] as number,
    }));
  }

  return {
    documentCount,
    meanLength: index.length / Math.max(1, documentCount),
    languages: index.languages.map(([language]) => language),
    async lookUp(request) {
      const prefixes = [...request.prefixes, ...request.similar.map(({ term }) => term.charAt(0))];
      const known = await new Table<number>(index.frequencies, load).find(request.terms, prefixes);
      const terms = await selectTerms(request, (letter) =>
        [...known.keys()].filter((term) => term[0] === letter),
      );
      return new Map(terms.map((term) => [term, known.get(term) ?? 0]));
    },
    async postings(terms) {
      if (terms.length === 0) return new Map();
      // Documents are only asked for by the ids in postings.
      const [lists, stats] = await Promise.all([
        new Table<PostingList>(index.postings, load).find(terms),
        documents ?? loadDocuments(),
      ]);
      documents = stats;
      return new Map([...lists].map(([term, list]) => [term, toPostings(list)]));
    },
    document: (id) => documents?.[id],
  };
}

/** The listed pages of one locale, as a snapshot's files have them. */
export class FileCorpus implements Corpus {
  readonly counts: Map<string, number>;
  readonly pages: Table<PublicPage>;
  readonly reader: IndexReader;

  constructor(
    readonly index: LocaleIndex,
    readonly load: Load,
  ) {
    this.counts = new Map(index.counts);
    this.pages = new Table(index.pages, load);
    this.reader = createIndexReader(index, load);
  }

  async withKeys(keys: string[]): Promise<Page[]> {
    return [...(await this.pages.find(keys))].map(toPage);
  }

  async get(key: string): Promise<Page | undefined> {
    return (await this.withKeys([key]))[0];
  }

  async atPaths(paths: string[]): Promise<Page[]> {
    const keys = await new Table<string[]>(this.index.paths, this.load).find(paths);
    return this.withKeys([...keys.values()].flat());
  }

  async withIds(ids: number[]): Promise<Page[]> {
    return (await this.pages.at(ids)).map(toPage);
  }

  async linksTo(ids: number[]): Promise<PageLink[]> {
    return (await new Table<PageLink>(this.index.links, this.load).at(ids)).map(([, link]) => link);
  }

  async rows(contentType: string, paths: string[]): Promise<PageRow[]> {
    const keys = paths.map((path) => columnKey(contentType, path));
    const found = await new Table<Column>(this.index.columns, this.load).find(keys);
    const columns = keys.map((key) => found.get(key));
    const firstId = this.#firstIdOf(contentType);
    return Array.from({ length: this.counts.get(contentType) ?? 0 }, (_, at) => {
      const values = Object.fromEntries(paths.map((path, index) => [path, columns[index]?.[at]]));
      return { id: firstId + at, values };
    });
  }

  async sharedPlaces(): Promise<Map<number, string>> {
    const [, , , places] = await this.load<DocumentColumns>(this.index.documents);
    return new Map(places);
  }

  sortKeyOf(id: number): string {
    return toSortKey(id);
  }

  taxonomies(): Promise<Record<string, Term[]>> {
    return this.load(this.index.taxonomies);
  }

  #firstIdOf(contentType: string): number {
    let id = 0;
    for (const [type, count] of this.counts) {
      if (type === contentType) break;
      id += count;
    }
    return id;
  }
}

/** The listed pages of every locale, as a snapshot's files have them. */
export class FileCollection extends CorpusCollection {
  readonly #corpora = new Map<string, FileCorpus>();

  constructor(
    readonly indexes: Manifest["indexes"],
    readonly load: Load,
  ) {
    super();
  }

  async filesOf(locale: string): Promise<FileCorpus> {
    const corpus =
      this.#corpora.get(locale) ??
      new FileCorpus(await this.load<LocaleIndex>(this.indexes[locale] ?? ""), this.load);
    this.#corpora.set(locale, corpus);
    return corpus;
  }

  protected corpusOf(locale: string): Promise<Corpus> {
    return this.filesOf(locale);
  }
}
