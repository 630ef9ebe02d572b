import { truncate } from "@contentstack-webmcp/serializers/internal";
import type { Language } from "../text/language.ts";
import { normalize } from "../text/normalize.ts";
import { splitSentences, tokenize } from "../text/tokenize.ts";
import { findAsides, languageOf, plainTitle, toPassages } from "./search-text.ts";
import type { QueryWord, SearchPlan, SearchText } from "./types.ts";

const SNIPPET_LENGTH = 140;
/** How much may stand before the first match in a sentence that is too long to show. */
const LEAD = 45;
/** Words of the title say which page is meant, and the others where in it. */
const TITLE_WORD_WEIGHT = 0.25;
const HEADING_WEIGHT = 0.6;
/** Between equal sentences, the one in the section that is named after the words wins. */
const SECTION_BONUS = 0.2;
const ASIDE_WEIGHT = 0.5;
const LABEL = /^\p{Lu}[\p{L}\d-]*(?: [\p{L}\d&/-]+){0,3}:(?: |$)/u;
/** A label says nothing before prose. Before a short value, as in "Weight: 2 kg", it does. */
const PROSE = /^$|.{40}|[.!?。]$|^(?:[^\s\d,]+ ){3}/;

interface Match {
  word: QueryWord;
  at: number;
  weight: number;
}

interface Sentence {
  text: string;
  /** The text that is shown, which has no label. */
  shown: string;
  startsLine: boolean;
  isAside: boolean;
  /** A label with a short value, such as "Weight: 2 kg". */
  isField: boolean;
  matches: Match[];
}

function createMatcher(words: QueryWord[], language: Language): (text: string) => Match[] {
  const byTerm = new Map<string, { word: QueryWord; weight: number }[]>();
  for (const word of words) {
    for (const { terms, closeness } of word.readings) {
      const weight = (word.share * closeness) / terms.length;
      for (const term of terms) byTerm.set(term, [...(byTerm.get(term) ?? []), { word, weight }]);
    }
  }
  return (text) => {
    const matches: Match[] = [];
    for (const { text: word, pieces, at } of tokenize(text)) {
      const terms = pieces ? [word, pieces.join("")].flatMap(language.termsOf) : language.termsOf(word);
      for (const term of terms) for (const match of byTerm.get(term) ?? []) matches.push({ ...match, at });
    }
    return matches;
  };
}

const lettersOf = (text: string): string => text.toLowerCase().replace(/[^\p{L}\d]/gu, "");

/** Whether a line only says one of these facts. */
function repeatsFact(line: string, facts: string[]): boolean {
  const [, label, value = ""] = /^([^:]{1,40}): (.+)/.exec(line) ?? [];
  if (label === undefined) return false;
  // A date is written in another way in the text.
  const isSame = (fact: string): boolean =>
    lettersOf(fact).replace(/(?<=\d)[tz]/g, "") === lettersOf(value).replace(/utc$/, "");
  return facts.some(isSame);
}

function toSentences(lines: string[], asides: Set<string>, find: (text: string) => Match[]): Sentence[] {
  return lines.flatMap((line) => {
    const label = LABEL.exec(line)?.[0] ?? "";
    const isProse = PROSE.test(line.slice(label.length));
    const isHidden = isProse && find(label).length === 0;
    return splitSentences(line).map((text, at) => ({
      text,
      shown: at === 0 && isHidden ? text.slice(label.length) : text,
      startsLine: at === 0,
      isAside: asides.has(line),
      isField: label !== "" && !isProse,
      matches: find(text),
    }));
  });
}

/** The sentences after the first, up to a field or an aside that changes the subject. */
function continuation([first, ...following]: Sentence[]): Sentence[] {
  const end = following.findIndex(
    ({ startsLine, isField, isAside, matches }) =>
      startsLine && (isField ? matches.length === 0 : isAside && !first?.isAside),
  );
  return end < 0 ? following : following.slice(0, end);
}

/** Starts a long sentence shortly before its best stretch. */
function shorten({ text, shown, matches }: Sentence, weigh: (matches: Match[]) => number): string {
  if (shown.length <= SNIPPET_LENGTH) return shown;
  let best = { at: 0, weight: weigh(matches.filter(({ at }) => at < SNIPPET_LENGTH - 20)) };
  let end = 0;
  for (const [first, { at }] of matches.entries()) {
    while ((matches[end]?.at ?? Number.POSITIVE_INFINITY) < at + SNIPPET_LENGTH - LEAD) end++;
    const weight = weigh(matches.slice(first, end));
    if (weight > best.weight) best = { at, weight };
  }
  if (best.at <= LEAD) return shown;
  // Offsets are those of the normalised text, which is rarely of another length.
  const source = normalize(text).length === text.length ? text : normalize(text);
  const from = Math.min(best.at - LEAD, source.length - SNIPPET_LENGTH + 1);
  const lead = source.slice(from, best.at).replace(/^\S*\s|^[\udc00-\udfff]/, "");
  return `…${lead}${source.slice(best.at, best.at + SNIPPET_LENGTH * 2)}`;
}

/** Goes on while the snippet is short, or the next sentence belongs to it and fits whole. */
function extend(opening: string, following: Sentence[]): string {
  let snippet = opening;
  for (const { shown, startsLine, matches } of following) {
    const belongs = snippet.length + shown.length < SNIPPET_LENGTH && (!startsLine || matches.length > 0);
    if (!belongs && snippet.length > SNIPPET_LENGTH / 2) break;
    if (snippet.includes(shown)) continue;
    snippet += (/[.!?:。！？]$/.test(snippet) ? " " : " · ") + shown;
  }
  return truncate(snippet.replace(/\s+/g, " "), SNIPPET_LENGTH);
}

/**
 * Gives up to 140 characters from the sentence that holds the most of the query, and the name that
 * `splitSections` gives its section. Without a match in the text, it gives the opening.
 *
 * @param facts What is shown beside the snippet, and so need not be in it.
 */
export function findSnippet(
  text: Omit<SearchText, "prominence">,
  plan: SearchPlan,
  facts: string[] = [],
): { snippet: string; section?: string } {
  const words = plan.phrasings.flatMap(({ words }) => words.filter(({ share }) => share > 0));
  const find = createMatcher(words, languageOf(text, plan));
  const inTitle = new Set(find(text.title).map(({ word }) => word));
  function weigh(matches: Match[]): number {
    const weights = new Map<QueryWord, number>();
    for (const { word, weight } of matches) weights.set(word, Math.max(weight, weights.get(word) ?? 0));
    return [...weights].reduce(
      (sum, [word, weight]) => sum + weight * (inTitle.has(word) ? TITLE_WORD_WEIGHT : 1),
      0,
    );
  }

  /** An aside is shown only for words that the title lacks, and then if nothing else holds as many. */
  function weighAside(matches: Match[]): number {
    const weight = weigh(matches.filter(({ word }) => !inTitle.has(word)));
    return weight > 0 ? weight * ASIDE_WEIGHT : -1;
  }

  /** A heading that holds the whole query counts as much as a sentence that does. */
  function findInHeading(heading: string): Match[] {
    const matches = find(heading);
    const holdsAll = words.every((word) => matches.some((match) => match.word === word));
    return holdsAll ? matches : matches.map((match) => ({ ...match, weight: match.weight * HEADING_WEIGHT }));
  }

  const asides = findAsides(text.markdown);
  let best: { score: number; section?: string; sentences: Sentence[]; at: number } | undefined;
  for (const { section, heading, body } of toPassages(text)) {
    const inHeading = findInHeading(heading);
    const lines = (body || heading).split("\n").filter((line) => !repeatsFact(line, facts));
    const sentences = toSentences(lines, asides, find).filter(
      ({ shown }) => shown && shown !== plainTitle(text),
    );
    for (const [at, { matches, isAside }] of sentences.entries()) {
      const score =
        (isAside ? weighAside : weigh)([...inHeading, ...matches]) + SECTION_BONUS * weigh(inHeading);
      if (!best || score > best.score) best = { score, section, sentences, at };
    }
  }
  if (!best) return { snippet: "" };
  const sentences = best.sentences.slice(best.at);
  return {
    snippet: extend(shorten(sentences[0] as Sentence, weigh), continuation(sentences)),
    section: best.score > 0 ? best.section : undefined,
  };
}
