import { normalize } from "../text/normalize.ts";
import { FRACTION, isUnspaced, splitSentences, tokenize } from "../text/tokenize.ts";
import { languageOf, toPassages } from "./search-text.ts";
import type { SearchPlan, SearchText } from "./types.ts";

/** Makes a fraction one number, unlike any that a text would hold. */
const joinFraction = (fraction: string): string => fraction.replace(/\D+/g, ".0.");

/** Gives a test of whether a text holds a phrase, in any form of its words. No index knows their exact order. */
export function createPhraseTest(text: SearchText, plan: SearchPlan): (phrase: string) => boolean {
  const { stemOf } = languageOf(text, plan);
  const toStems = (sentence: string): string =>
    tokenize(normalize(sentence).replace(FRACTION, joinFraction))
      .map(({ text }) => (isUnspaced(text) ? text : ` ${stemOf(text)} `))
      .join("");
  const passages = toPassages(text).flatMap(({ heading, body }) => [heading, body]);
  const stems = [text.title, ...passages.flatMap(splitSentences)].map(toStems).join("\n");
  return (phrase) => splitSentences(phrase).every((sentence) => stems.includes(toStems(sentence)));
}
