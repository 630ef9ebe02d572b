import { detach } from "../text/language.ts";
import { selectTerms } from "./look-up.ts";
import { idOf, toPosting } from "./posting.ts";
import type { AnalyzedText, DocumentStats, IndexReader } from "./types.ts";

/** The postings of removed documents are swept out when they are this share of all. */
const MAX_REMOVED_SHARE = 0.2;
/** Most terms are rare, and `push` would reserve room for sixteen more postings in each. */
const SHORT_LIST = 16;

/** By a term's first letter, then by the term. */
type Shards = Map<string, Map<string, number[]>>;
type Document = DocumentStats & { language: string };

/** The postings of any number of texts, in memory. */
export class InvertedIndex {
  #shards: Shards = new Map();
  readonly #documents = new Map<number, Document>();
  /** Ids that still have postings, and ids that have none and can be used again. */
  #removed: number[] = [];
  readonly #free: number[] = [];

  /** Gives the text's id, which may be that of a removed text. */
  add({ terms, ...document }: AnalyzedText): number {
    const id = this.#free.pop() ?? this.#documents.size + this.#removed.length;
    this.#documents.set(id, document);
    for (const [term, occurrences] of terms) this.#append(term, toPosting(id, occurrences));
    return id;
  }

  remove(id: number): void {
    if (!this.#documents.delete(id)) return;
    this.#removed.push(id);
    if (this.#removed.length > this.#documents.size * MAX_REMOVED_SHARE) this.#sweep();
  }

  /**
   * Reads these documents, or all, as if the index held no others. Later changes do not affect the reader,
   * so keep it until its documents change: making one takes time for each of them.
   */
  reader(ids: Iterable<number> = this.#documents.keys()): IndexReader {
    const shards = this.#shards;
    const corpus = new Array<Document | undefined>(
      this.#documents.size + this.#removed.length + this.#free.length,
    );
    const languages = new Set<string>();
    let documentCount = 0;
    let length = 0;
    for (const id of ids) {
      const document = this.#documents.get(id);
      if (!document || corpus[id]) continue;
      corpus[id] = document;
      languages.add(document.language);
      documentCount++;
      length += document.length;
    }
    const postingsOf = (term: string): number[] => shards.get(term.charAt(0))?.get(term) ?? [];
    function frequencyOf(term: string): number {
      let count = 0;
      for (const posting of postingsOf(term)) if (corpus[idOf(posting)]) count++;
      return count;
    }
    return {
      documentCount,
      meanLength: length / Math.max(1, documentCount),
      languages: [...languages],
      async lookUp(request) {
        const terms = await selectTerms(request, (letter) => shards.get(letter)?.keys() ?? []);
        return new Map(terms.map((term) => [term, frequencyOf(term)]));
      },
      postings: async (terms) => new Map(terms.map((term) => [term, postingsOf(term)])),
      document: (id) => corpus[id],
    };
  }

  #append(term: string, posting: number): void {
    let shard = this.#shards.get(term.charAt(0));
    if (!shard) {
      shard = new Map();
      this.#shards.set(term.charAt(0), shard);
    }
    const postings = shard.get(term);
    if (!postings) shard.set(detach(term), [posting]);
    else if (postings.length < SHORT_LIST) shard.set(term, postings.concat(posting));
    else postings.push(posting);
  }

  /** Makes new lists, since readers may still use the old ones. */
  #sweep(): void {
    const removed = new Set(this.#removed);
    const swept: Shards = new Map();
    for (const [letter, shard] of this.#shards) {
      const lists = new Map<string, number[]>();
      for (const [term, postings] of shard) {
        const kept = postings.filter((posting) => !removed.has(idOf(posting)));
        // A copy has no spare room.
        if (kept.length > 0) lists.set(term, kept.slice());
      }
      swept.set(letter, lists);
    }
    this.#shards = swept;
    for (const id of removed) this.#free.push(id);
    this.#removed = [];
  }
}
