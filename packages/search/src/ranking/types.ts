import type { Language } from "../text/language.ts";

/** What is searched. */
export interface SearchText {
  title: string;
  markdown: string;
  /** The locale of the text itself, which for an untranslated page is its fallback's. */
  locale: string;
  /** From 0.5 to 1. Lower for a page that mostly points to other pages. */
  prominence: number;
}

/** All that ranking knows of a document, apart from its postings. */
export interface DocumentStats {
  /** In words. */
  length: number;
  /** In words. */
  titleLength: number;
  prominence: number;
}

export interface AnalyzedText extends DocumentStats {
  /** Such as `de`. */
  language: string;
  /** For each term, its occurrences packed into 32 bits. No term holds white space. */
  terms: Map<string, number>;
}

/** One batch of questions to a vocabulary. */
export interface LookUp {
  /** These terms themselves. */
  terms: string[];
  /** The terms that start with one of these. */
  prefixes: string[];
  /** The terms that have the same first letter, and are within so many edits. A swap is one edit. */
  similar: { term: string; edits: number }[];
}

/** The statistics of a corpus. A plan calls `lookUp` at most twice. */
export interface Vocabulary {
  documentCount: number;
  /** The mean of the documents' `length`. */
  meanLength: number;
  /** The `language` of each kind of text in the corpus, or its locale. Add any that queries may be in. */
  languages: string[];
  /**
   * Gives the terms that were asked for, each with the number of documents that hold it. Further terms,
   * such as a whole shard, do no harm. Of one prefix's terms, the 20 commonest are enough.
   */
  lookUp(request: LookUp): Promise<Map<string, number>>;
}

/** The documents to rank. Ids are small whole numbers, since they index arrays. */
export interface PostingsReader {
  /** Gives the postings (see `toPosting`) of each term, in any order. `rank` calls it once, and a plan at most once. */
  postings(terms: string[]): Promise<Map<string, ArrayLike<number>>>;
  /** `undefined` for a document outside the corpus, whose postings are then ignored. */
  document(id: number): DocumentStats | undefined;
}

export interface IndexReader extends Vocabulary, PostingsReader {}

/** One way in which a document can hold a word. */
export interface Reading {
  /** One term, or the parts of a word that must follow each other. */
  terms: string[];
  /** The two parts may stand anywhere in one sentence, as those of a German compound do. */
  apart?: boolean;
  /** Another word, which the typed one may have been meant as. */
  isGuess?: boolean;
  /** Only a part of the word, which still counts as not found. */
  isHint?: boolean;
  /** About 1 for the word as typed, and less for another form of it. */
  closeness: number;
}

export interface QueryWord {
  typed: string;
  readings: Reading[];
  /** Higher for a rarer word. */
  weight: number;
  /** How much of the query's meaning it holds, from 0 to 1. With 0, it only improves a match. */
  share: number;
  /** A page that lacks a name or a number is about something else, whatever its title. */
  isName?: boolean;
  /** A page that lacks it is a loose match at best. */
  isRequired?: boolean;
  /** Tells from another word's postings whether this one follows it. 0 for a word that the plan added. */
  signature: number;
}

export interface Phrasing {
  words: QueryWord[];
  /** What a good match holds word for word. Only its text can tell. */
  phrases: string[];
}

/** A query and its other phrasings, matched with a vocabulary. */
export interface SearchPlan {
  phrasings: Phrasing[];
  /** A document that holds one of these is no hit. Only its text can tell of the phrases. */
  excluded: { terms: string[]; phrases: string[] };
  /** Every term whose postings the ranking reads. */
  terms: string[];
  /** The words of the first phrasing, as typed, that no document holds in any form. */
  missing: string[];
  meanLength: number;
  languages: Language[];
}

export interface RankOptions {
  /** How many hits to give. A longer list starts with the same hits. */
  limit: number;
  /** Of two equal hits, the one with the lower key comes first. */
  keyOf(id: number): string | number;
  /** Leaves documents out of the results, but not out of the statistics. */
  filter?(id: number): boolean;
  /** By id, the group of each document that has one. Only the best of a group is a hit, or counts. */
  groups?: Map<number, string>;
}

export interface Verdict {
  loose: boolean;
  /** What it lacks of the first phrasing, as typed and the most telling first. */
  lacks?: string[];
  /** The places of the phrasings that it matches well. Left out: the first. */
  goodFor?: number[];
}

export interface Ranking {
  /** The good matches. When there are fewer than ten, the closest others follow, marked `loose`. */
  hits: (Verdict & { id: number })[];
  /** How many documents match well. */
  total: number;
  /** Whether a higher `limit` would give more hits. */
  hasMore: boolean;
}
