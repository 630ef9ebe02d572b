import type { TypeInfo } from "@contentstack-webmcp/cda-queries/internal";
import { type FilterField, toArray } from "@contentstack-webmcp/cda-queries/internal";
import { offeredFields, type PageRepository } from "@contentstack-webmcp/pages/internal";
import { currenciesOf, isMinorUnit } from "@contentstack-webmcp/serializers/internal";
import { readOperators } from "../ranking/operators.ts";
import { parseQuery, tellingWords } from "../ranking/query.ts";
import type { PageReader } from "../stores/types.ts";
import { type Language, loadLanguage } from "../text/language.ts";
import { type Amount, findAmount } from "../text/money.ts";
import { tokenize } from "../text/tokenize.ts";

/** An amount of money in a query, which only a filter can compare. */
export interface PriceInQuery {
  /** The words that were searched instead of the query. */
  searched: string[];
  field: string;
  /** The field's unit, if the amount is in another currency. */
  otherUnit?: string;
  /** As a filter takes them: one number, or the ends of a range. */
  values: number[];
}

interface Subject {
  collection: PageReader;
  locale: string;
  types: TypeInfo[];
}

const pricesOf = (type: TypeInfo): FilterField[] => offeredFields(type).filter(({ isPrice }) => isPrice);

const currencyOf = ({ unit = "" }: FilterField): string | undefined =>
  Intl.supportedValuesOf("currency").find((code) => unit.toUpperCase().split(/\W/)[0] === code);

const currenciesOfPrice = (price: FilterField): string[] =>
  price.number && price.currencyFields
    ? currenciesOf(price.number).map((code) => code.toUpperCase())
    : toArray(currencyOf(price));

/** Whether a word says what is for sale: its best match among things with a price has it in its title, a term or a choice. */
async function namesGoods(
  word: string,
  { collection, locale, types }: Subject,
  language: Language,
): Promise<boolean> {
  const within = types.map(({ uid }) => ({ contentType: uid, where: [] }));
  const { hits } = await collection.search(locale, { queries: [word], within, limit: 1 });
  const names = hits.flatMap(({ page }) => {
    const { fields = [] } = types.find(({ uid }) => uid === page.contentType) ?? {};
    const facts = fields.flatMap(({ kind, name }) => (kind === "text" ? [] : (page.facts[name] ?? [])));
    return [page.title, ...facts];
  });
  const stems = tokenize(names.join("\n")).map(({ text }) => language.stemOf(text));
  return stems.some((stem) => stem.endsWith(language.stemOf(word)));
}

/** The query without its amount, and without the word beside it that compares, such as "under" or "less". */
async function toRest({ before, after }: Amount, subject: Subject, language: Language): Promise<string> {
  const rest = `${before} ${after}`;
  const words = parseQuery(rest, [language]).filter(({ isTelling }) => isTelling);
  const neighbours = [
    words.findLast(({ at }) => at < before.length),
    words.find(({ at }) => at > before.length),
  ];
  for (const word of words.length > 1 ? neighbours : []) {
    if (!word || word.isName || word.isInPhrase || (await namesGoods(word.text, subject, language))) continue;
    return rest.slice(0, word.at) + rest.slice(word.at + word.text.length);
  }
  return rest;
}

function toPrice(amounts: Amount[], searched: string[], prices: FilterField[]): PriceInQuery {
  const currency = amounts[0]?.currency;
  const inCurrency = prices.find((price) => currency && currencyOf(price) === currency);
  const field = inCurrency ?? (prices[0] as FilterField);
  const scale = isMinorUnit(field.unit ?? "") ? 100 : 1;
  // Rounded, since 19.99 × 100 is not 1999 in binary.
  const values = amounts
    .flatMap(({ values }) => values)
    .map((value) => Number((value * scale).toPrecision(15)));
  return {
    searched,
    field: field.name,
    otherUnit: !inCurrency && !field.currencyFields && currencyOf(field) ? field.unit : undefined,
    values: [...new Set([Math.min(...values), Math.max(...values)])],
  };
}

/** Takes the amounts of money out of a query and its phrasings. Where nothing has a price, they are mere words. */
export async function takeAmounts(
  repository: PageRepository<PageReader>,
  { queries, locale, types }: { queries: string[]; locale: string; types: TypeInfo[] },
): Promise<{ queries: string[]; price?: PriceInQuery }> {
  const prices = types.flatMap(pricesOf);
  if (prices.length === 0 || !queries.some((query) => /\p{N}/u.test(query))) return { queries };
  const language = await loadLanguage(locale || (await repository.masterLocale()) || "");
  const currencies = [...new Set(prices.flatMap(currenciesOfPrice))];
  const priced = types.filter((type) => pricesOf(type).length > 0);
  const subject = { collection: repository.collection, locale, types: priced };

  async function take(query: string): Promise<{ query: string; amounts: Amount[] }> {
    const amount = findAmount(query, currencies, language);
    if (!amount) return { query, amounts: [] };
    const rest = await take(await toRest(amount, subject, language));
    const hasWords = tokenize(readOperators(rest.query).text).length > 0;
    return { query: hasWords ? rest.query : query, amounts: [amount, ...rest.amounts] };
  }
  const taken = await Promise.all(queries.map(take));
  const { query = "", amounts = [] } = taken[0] ?? {};
  return {
    queries: [...new Set(taken.map((each) => each.query))],
    price:
      amounts.length > 0 ? toPrice(amounts, await tellingWords(query, language.code), prices) : undefined,
  };
}
