import { escapeRegex } from "@contentstack-webmcp/cda-queries/internal";
import type { Language } from "./language.ts";
import { normalize } from "./normalize.ts";
import { plainNumber } from "./tokenize.ts";

/** Known by name on any site. Other names are often plain words too, such as "pounds" and "livres". */
const WORLD_CURRENCIES = ["USD", "EUR"];
/** One of each plural form. */
const COUNTS = [1, 2, 5, 100];
const NUMBER = "\\d{1,3}(?: \\d{3})+(?:[.,]\\d+)?(?!\\d)|\\d+(?:[.,]\\d+)*";
/** Scripts without spaces may go straight on after a currency. */
const LETTER = "[a-zà-žа-я]";
/** "From 100 to 200 euros" is a range, but "for 2 for 400 euros" is none. */
const MAX_RANGE_RATIO = 10;

export interface Amount {
  /** One number, or the ends of a range. */
  values: number[];
  /** Its code, if the sign or name is that of a known currency. */
  currency?: string;
  /** The text on either side, normalised. */
  before: string;
  after: string;
}

function written(
  locale: string,
  currency: string,
  currencyDisplay: "name" | "narrowSymbol",
  count = 1,
): string {
  const options = { style: "currency", currency, currencyDisplay, minimumFractionDigits: 0 } as const;
  const parts = new Intl.NumberFormat(locale, options).formatToParts(count);
  return normalize(parts.find(({ type }) => type === "currency")?.value ?? currency).toLowerCase();
}

const wordsOf = (name: string): string[] => name.split(/[ -]/);

/** A currency's code, sign and names, the last also without their country: "US dollars" and "dollars". */
function spell(currency: string, locale: string): string[] {
  const names = COUNTS.map((count) => written(locale, currency, "name", count));
  const [american, canadian] = ["USD", "CAD"].map((code) => wordsOf(written(locale, code, "name"))[0]);
  const nouns = names.map((name) => wordsOf(name).at(american === canadian ? 0 : -1) as string);
  return [currency.toLowerCase(), written(locale, currency, "narrowSymbol"), ...names, ...nouns];
}

// Formats are slow to make.
const spellings = new Map<string, Map<string, string>>();

/** Currency codes by how they are written, in a language and in English. Of two alike, the first wins. */
function spellingsOf(currencies: string[], language: string): Map<string, string> {
  const key = `${language} ${currencies}`;
  const spelled = (currency: string): [string, string][] =>
    [language, "en"].flatMap((locale) => spell(currency, locale)).map((text) => [text, currency]);
  const known =
    spellings.get(key) ?? new Map([...currencies, ...WORLD_CURRENCIES].reverse().flatMap(spelled));
  spellings.set(key, known);
  return known;
}

const toNumber = (text: string): number => Number(plainNumber(text.replaceAll(" ", "")));

/** Finds "€200", "400 euros" or "100 to 200 kr" in a text. `currencies` are the codes of the site's own. */
export function findAmount(source: string, currencies: string[], language: Language): Amount | undefined {
  const text = normalize(source);
  if (!/\d/.test(text)) return undefined;
  const known = spellingsOf(currencies, language.code);
  const names = [...known.keys()].sort((a, b) => b.length - a.length).map(escapeRegex);
  const sign = `(?<!${LETTER})(?:${names.join("|")}|(?:[a-z]{1,2}(?=\\$))?\\p{Sc})(?!${LETTER})`;
  const one = `(?:(${sign}) ?(${NUMBER})(?![a-z]|[.,]?\\d)|(${NUMBER}) ?(${sign})(?!\\d))`;
  const match = new RegExp(`(?<![\\d.,])${one}`, "iu").exec(text);
  if (!match) return undefined;
  const value = toNumber(match[2] ?? match[3] ?? "");
  if (Number.isNaN(value)) return undefined;
  const currency = known.get((match[1] ?? match[4] ?? "").toLowerCase());
  const [before, after] = [text.slice(0, match.index), text.slice(match.index + match[0].length)];

  const link = ` ?[-–~] ?| (\\p{L}+) `;
  const [start = "", low = "", lowLink] =
    new RegExp(`(?<![\\d.,])(${NUMBER})(?:${link})$`, "u").exec(before) ?? [];
  const [end = "", highLink, high = ""] =
    new RegExp(`^(?:${link})(?:${sign} ?)?(${NUMBER})(?: ?${sign})?`, "iu").exec(after) ?? [];
  const isRange = (from: number, to: number, word?: string): boolean =>
    from < to && from * MAX_RANGE_RATIO >= to && (!word || language.isStopWord(word));
  const [from, to] = [toNumber(low), toNumber(high)];
  if (isRange(value, to, highLink))
    return { values: [value, to], currency, before, after: after.slice(end.length) };
  if (!isRange(from, value, lowLink)) return { values: [value], currency, before, after };
  return { values: [from, value], currency, before: before.slice(0, -start.length), after };
}
