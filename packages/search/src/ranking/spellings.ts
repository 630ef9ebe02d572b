import { BACKWARDS, backwards, type Language } from "../text/language.ts";
import { fold, lowerCase } from "../text/normalize.ts";
import { isNumber, isUnspaced, sizeOf } from "../text/tokenize.ts";
import { isWithinEdits } from "./look-up.ts";
import type { LookUp, Reading } from "./types.ts";

/** A `fragment` is a hint: the word still counts as not found. */
export const CLOSENESS = { form: 0.85, joined: 0.85, typo: 0.7, compound: 0.6, prefix: 0.4, fragment: 0.18 };
const MIN_PREFIX_SIZE = 4;
const MIN_PART_SIZE = 3;
const MIN_FRAGMENT_SHARE = 0.6;
const MIN_TYPO_LENGTH = 5;
const TWO_EDITS_LENGTH = 8;
const MAX_EXPANSIONS = 10;
/** Each tail is in another part of the vocabulary, which may have to be downloaded. */
const MAX_TAILS = 6;

/** Terms with the number of documents that hold each. */
export type Frequencies = Map<string, number>;
type Cut = [head: string, tail: string];

export const formsOf = (word: string, languages: Language[]): string[] => [
  ...new Set(languages.flatMap((language) => language.formsOf(word))),
];

export const toReadings = (terms: string[], closeness: number): Reading[] =>
  terms.map((term) => ({ terms: [term], closeness, isHint: closeness === CLOSENESS.fragment }));

const isLetters = (word: string): boolean => !/[\d+#]/.test(word);

const mayBePart = (form: string): boolean => sizeOf(form) >= MIN_PREFIX_SIZE && !isNumber(form);

/** Every way to cut a word in two. */
function cutsOf(word: string): Cut[] {
  const letters = isLetters(word) ? [...word] : [];
  const isWord = (part: string): boolean => sizeOf(part) >= (isUnspaced(part) ? 2 : MIN_PART_SIZE);
  return letters
    .map((_, at): Cut => [letters.slice(0, at).join(""), letters.slice(at).join("")])
    .filter(([head, tail]) => isWord(head) && tail);
}

function isLikelyTypo(typed: string, term: string, edits: number): boolean {
  const letters = (word: string): string => [...word].sort().join("");
  const length = Math.max(typed.length, term.length);
  if (typed[0] !== term[0] || !isWithinEdits(typed, term, length < TWO_EDITS_LENGTH ? 1 : edits))
    return false;
  // A short word with a letter changed or removed is mostly another word.
  return length > MIN_TYPO_LENGTH || letters(term) === letters(typed);
}

/** The ways in which a typed word may stand in the texts, and the look-ups that tell which of them do. */
export class Spellings {
  readonly #word: string;
  readonly #forms: string[];
  /** The forms that a longer word may end with, written backwards. The shortest leaves the longest head. */
  readonly #endings: string[];
  readonly #compounds: boolean;
  readonly #languages: Language[];
  /** Shared by a query's words, and filled by their look-ups. */
  readonly #known: Frequencies;

  constructor(typed: string, languages: Language[], known: Frequencies) {
    this.#word = fold(lowerCase(typed));
    this.#forms = formsOf(typed, languages);
    this.#endings = this.#forms
      .filter(mayBePart)
      .map(backwards)
      .sort((a, b) => a.length - b.length);
    this.#compounds = languages.some((language) => language.compounds(typed));
    this.#languages = languages;
    this.#known = known;
  }

  /** All of it starts with the word's first letters, but for the end of a compound. */
  firstLookUp(): Partial<LookUp> {
    const heads = cutsOf(this.#word).flatMap(([head]) => formsOf(head, this.#languages));
    return { terms: [...this.#forms, ...heads], prefixes: [...this.#prefixes(), ...this.#endings] };
  }

  /** Asks only for what the first answer makes likely. */
  secondLookUp(): Partial<LookUp> {
    const tails = [...this.#cutsAfterWord().map(([, tail]) => tail), ...this.#tails()];
    const heads = this.#compounds
      ? []
      : this.#commonest((term) => this.#headOf(term).length === MIN_PART_SIZE);
    const parts = [...tails, ...heads.map((term) => this.#headOf(term))];
    return { terms: parts.flatMap((part) => formsOf(part, this.#languages)), similar: this.#similar() };
  }

  readings(): Reading[] {
    const [spelling = "", ...stems] = this.#forms;
    // Where accents tell words apart, one without them is mostly another word.
    const keepsAccents = spelling !== fold(spelling) && this.#known.has(spelling);
    const all = [
      ...toReadings([spelling], 1),
      ...toReadings(stems, keepsAccents ? CLOSENESS.fragment : CLOSENESS.form),
      ...toReadings(this.#typos(), CLOSENESS.typo).map((reading) => ({ ...reading, isGuess: true })),
      ...this.#longerWords(),
      ...toReadings(this.#fragments(), CLOSENESS.fragment),
      ...this.#splits(),
    ];
    return all.filter(({ terms }) => terms.every((term) => this.#known.has(term)));
  }

  /** The two words of a compound that the texts hold only apart. */
  parts(): Cut | undefined {
    if (!this.#compounds || this.#isFound() || this.#longerWords().length > 0) return undefined;
    const evenness = (cut: Cut): number => Math.min(...cut.map(sizeOf));
    return this.#cutsAfterWord()
      .filter(([, tail]) => this.#termsFor(tail).length > 0)
      .sort((a, b) => evenness(b) - evenness(a))[0];
  }

  /** The words that start or end with this one. */
  #longerWords(): Reading[] {
    const prefixes = this.#prefixes();
    const startsWithIt = (term: string): boolean =>
      !term.endsWith(BACKWARDS) && prefixes.some((prefix) => term.startsWith(prefix));
    const endsWithIt = (term: string): boolean => this.#isHead(this.#headOf(term));
    const terms = [...this.#commonest(endsWithIt), ...this.#commonest(startsWithIt)];
    return toReadings(terms, this.#compounds ? CLOSENESS.compound : CLOSENESS.prefix);
  }

  /** What stands before this word in a term that is written backwards, if the term ends with it. */
  #headOf(term: string): string {
    const ending = term.endsWith(BACKWARDS) && this.#endings.find((one) => term.startsWith(one));
    return ending ? backwards(term.slice(ending.length, -1)) : "";
  }

  /** Where compounds are rare, a short head must be a word of the texts: "sunlamp", but not "content". */
  #isHead(head: string): boolean {
    if (this.#compounds) return sizeOf(head) > 1;
    return head.length > MIN_PART_SIZE || (head.length === MIN_PART_SIZE && this.#termsFor(head).length > 0);
  }

  #isFound(): boolean {
    return this.#forms.some((term) => this.#known.has(term));
  }

  #termsFor(word: string): string[] {
    return formsOf(word, this.#languages).filter((term) => this.#known.has(term));
  }

  #commonest(test: (term: string) => boolean): string[] {
    const countOf = (term: string): number => this.#known.get(term) ?? 0;
    return [...this.#known.keys()]
      .filter((term) => test(term) && !this.#forms.includes(term))
      .sort((a, b) => countOf(b) - countOf(a) || (a < b ? -1 : 1))
      .slice(0, MAX_EXPANSIONS);
  }

  #prefixes(): string[] {
    const starts = this.#forms.filter(mayBePart);
    return starts.filter((start) => !starts.some((other) => other !== start && start.startsWith(other)));
  }

  /** The cuts whose head is a word of the texts. A stem and its ending are not two words. */
  #cutsAfterWord(): Cut[] {
    return cutsOf(this.#word).filter(
      ([head, tail]) =>
        (isUnspaced(tail) || sizeOf(tail) >= (this.#isFound() ? MIN_PART_SIZE : 2)) &&
        !this.#forms.includes(head) &&
        this.#termsFor(head).length > 0,
    );
  }

  /** The last part of a compound says what kind of thing it is: a Winterzelt is a Zelt. */
  #tails(): string[] {
    if (!this.#compounds || this.#isFound()) return [];
    const cuts = cutsOf(this.#word).filter((cut) => cut.every((part) => sizeOf(part) >= MIN_PREFIX_SIZE));
    return cuts.map(([, tail]) => tail).slice(-MAX_TAILS);
  }

  /** The word's longest start and end that some documents hold, as "rust" in "rusty" and "Asia" in "Asian". */
  #fragments(): string[] {
    const mayBeCompound = this.#compounds && !this.#isFound();
    const least = Math.max(MIN_PREFIX_SIZE, mayBeCompound ? 0 : sizeOf(this.#word) * MIN_FRAGMENT_SHARE);
    const heads = cutsOf(this.#word).flatMap(([head]) => (sizeOf(head) >= least ? head : []));
    return [heads.reverse(), this.#tails()]
      .flatMap((parts) => parts.flatMap((part) => this.#termsFor(part).slice(-1))[0] ?? [])
      .filter((term) => !this.#forms.includes(term));
  }

  #splits(): Reading[] {
    return this.#cutsAfterWord().flatMap(([head, tail]) => {
      const first = this.#termsFor(head).at(-1) as string;
      return this.#termsFor(tail).flatMap((second): Reading[] => {
        const terms = [first, second];
        const mayPart = this.#compounds && terms.every((term) => sizeOf(term) >= MIN_PREFIX_SIZE);
        const together = { terms, closeness: CLOSENESS.joined };
        return mayPart ? [together, { terms, closeness: CLOSENESS.compound, apart: true }] : [together];
      });
    });
  }

  /** Only a word that no document holds is read as a typo. */
  #similar(): LookUp["similar"] {
    if (this.#isFound() || !isLetters(this.#word)) return [];
    const terms = this.#forms.filter((form) => form.length >= MIN_TYPO_LENGTH);
    // The right spelling may be the longer one.
    return terms.map((term) => ({ term, edits: term.length + 1 < TWO_EDITS_LENGTH ? 1 : 2 }));
  }

  /** The terms that need the fewest edits. */
  #typos(): string[] {
    const similar = this.#similar();
    const within = (most: number): string[] =>
      this.#commonest(
        (term) =>
          !term.endsWith(BACKWARDS) &&
          similar.some((one) => isLikelyTypo(one.term, term, Math.min(most, one.edits))),
      );
    const near = within(1);
    return near.length > 0 ? near : within(2);
  }
}
