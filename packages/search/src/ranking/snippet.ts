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
/** What a word counts for when another sentence of the section holds it. */
const NEARBY_WEIGHT = 0.3;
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
    lettersOf(fact).replace(/(?<=\d)[tz]/g, "") === lettersOf(value).replace(/(?<=\d)utc/, "");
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

/** The fields of a section that hold words which its best sentence lacks, as a shop's hours beside its address. */
function findCompleting(
  first: Sentence,
  section: Sentence[],
  tellingIn: (sentences: Sentence[]) => Match[],
): Sentence[] {
  const completing: Sentence[] = [];
  const held = new Set(first.matches.map(({ word }) => word));
  for (const sentence of section.filter(({ isField }) => isField || first.isField)) {
    const added = tellingIn([sentence]).filter(({ word }) => !held.has(word));
    if (added.length > 0) completing.push(sentence);
    for (const { word } of added) held.add(word);
  }
  return completing;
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
 * `splitSections` gives its section. Without a match in the text, it gives the opening. `hasRivals` says that
 * other sections hold some of the same words, so that the snippet may mislead without that name.
 *
 * @param facts What is shown beside the snippet, and so need not be in it.
 */
export function findSnippet(
  text: Omit<SearchText, "prominence">,
  plan: SearchPlan,
  facts: string[] = [],
): { snippet: string; section?: string; hasRivals?: boolean } {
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
  const passages = toPassages(text).map(({ section, heading, body }) => {
    const lines = (body || heading).split("\n").filter((line) => !repeatsFact(line, facts));
    const sentences = toSentences(lines, asides, find).filter(
      ({ shown }) => shown && shown !== plainTitle(text),
    );
    return { section, sentences, inHeading: findInHeading(heading) };
  });
  const tellingIn = (sentences: Sentence[]): Match[] =>
    sentences
      .flatMap(({ matches, isAside }) => (isAside ? [] : matches))
      .filter(({ word }) => !inTitle.has(word));

  let best: { score: number; passage: (typeof passages)[number]; at: number } | undefined;
  for (const passage of passages) {
    const { sentences, inHeading } = passage;
    const inSection = weigh([...inHeading, ...tellingIn(sentences)]);
    for (const [at, { matches, isAside }] of sentences.entries()) {
      const own = (isAside ? weighAside : weigh)([...inHeading, ...matches]);
      const score = own + SECTION_BONUS * weigh(inHeading) + NEARBY_WEIGHT * inSection;
      if (!best || score > best.score) best = { score, passage, at };
    }
  }
  if (!best) return { snippet: "" };
  const { score, passage, at } = best;
  const first = passage.sentences[at] as Sentence;
  const opening = shorten(first, weigh);
  const completing = findCompleting(first, passage.sentences, tellingIn);
  const shownWords = new Set(tellingIn([first, ...completing]).map(({ word }) => word));
  const hasRivals = passages.some(
    (other) => other !== passage && tellingIn(other.sentences).some(({ word }) => shownWords.has(word)),
  );
  return {
    snippet: extend(opening, [...completing, ...continuation(passage.sentences.slice(at))]),
    section: score > 0 ? passage.section : undefined,
    ...(hasRivals && { hasRivals }),
  };
}
