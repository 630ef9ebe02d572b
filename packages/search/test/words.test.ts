import fc from "fast-check";
import { expect, test } from "vitest";
import { analyzeText } from "../src/ranking/analyze.ts";
import { checkQueries, tellingWords } from "../src/ranking/query.ts";
import { LANGUAGES } from "../src/text/languages/index.ts";
import { tokenize } from "../src/text/tokenize.ts";
import spellings from "./cases/spellings.json";
import { indexTexts, text } from "./ranking-fixture.ts";

test.each(spellings)("$locale: $query for $text: $expected", async (one) => {
  const { locale, rival = "Something else" } = one;
  for (const page of [text("Page", one.text, { locale }), text(one.text, "", { locale })]) {
    const search = await indexTexts([page, text(rival, "", { locale }), text("Other", rival, { locale })]);
    const { good } = await search(one.query);
    expect(good[0]).toBe(one.expected.startsWith("no hit") ? undefined : page.title);
  }
});

const goodHits = async (locale: string, markdown: string, query: string) =>
  (await (await indexTexts([text("Page", markdown, { locale })]))(query)).total;

test.each([
  ["en", "berries", "berry"],
  ["en", "knives", "knife"],
  ["en", "for women", "woman"],
  ["en", "children", "child"],
  ["en", "colours", "color"],
  ["en", "organization", "organisation"],
  ["en", "jewellery", "jewelry"],
  ["en", "Delegates", "dleegates"],
  ["en", "Kettlewell", "kettlew"],
  ["en", "headlamps", "head lamp"],
  ["en", "Apple Pay", "applepay"],
  ["en", "e-mail", "email"],
  ["en", "USA", "U.S.A."],
  ["en", "TX200B", "TX-200-B"],
  ["en", "10 000 m", "10,000"],
  ["en", "10000", "10 000"],
  ["en", "Costs 49.00", "49"],
  ["en", "Call 555-0100", "5550100"],
  ["en", "6½ inches", "6"],
  ["en", "Gore-Tex™ lining", "goretex"],
  ["en", "ＷｉＦｉ", "wifi"],
  ["en", "Programming in C++", "c++"],
  ["en", "About us", "about us"],
  ["en", "Hauptstraße", "HAUPTSTRASSE"],
  ["fr", "Des chevaux devant l’hôtel", "cheval hotel"],
  ["de", "Wiegt 2,5 kg", "2.5"],
  ["de", "10.000 mm", "10000"],
  ["de", "Familienzelte", "Zelt"],
  ["sv", "sovsäck av dun", "säck"],
  ["tr", "İstanbul'da", "istanbul"],
  ["tr", "ISPARTA", "ısparta"],
  ["pl", "namiotami", "namioty"],
  ["el", "άνθρωπος", "ΑΝΘΡΩΠΟΥΣ"],
  ["hi", "किताबें २०२६", "किताब 2026"],
  ["fa", "کتاب ۱۴۰۵", "كتاب 1405"],
  ["he", "אוהלים", "באוהל"],
  ["vi", "lều cắm trại", "leu cam trai"],
  ["th", "น้ำดื่มสะอาด", "น้ำ"],
  ["ja", "東京タワーから新しいiPhoneで", "タワー"],
  ["ja", "東京タワーから新しいiPhoneで", "東京"],
  ["ja", "東京タワーから新しいiPhoneで", "iphones"],
  ["zh", "我们出售帐篷和睡袋", "你们有睡袋吗"],
])("%s: %s is found by %s", async (locale, markdown, query) => {
  expect(await goodHits(locale, markdown, query)).toBe(1);
});

test.each([
  ["en", "Programming in C++ and C#", "C"],
  ["en", "Programming in C#", "C++"],
  ["en", "A phone", "prone"],
  ["en", "5-10 days", "510"],
  ["en", "Part TX-200", "TX-300"],
  ["en", "A mountain pass. Say the word.", "password"],
  ["en", "A clamp", "lamp"],
  ["en", "Carp fishing", "carpet"],
  ["vi", "bán bàn", "bàng"],
  ["ja", "京都の寺を歩く", "東京"],
])("%s: %s is no good match for %s", async (locale, markdown, query) => {
  expect(await goodHits(locale, markdown, query)).toBe(0);
});

test.each(Object.keys(LANGUAGES))("%s: any text finds itself, by terms without spaces", async (locale) => {
  const findsItself = async (title: string) => {
    fc.pre(tokenize(title).length > 0);
    const page = text(title, "", { locale });
    const { terms } = await analyzeText(page);
    expect([...terms.keys()].filter((term) => !/^\S+$/.test(term))).toEqual([]);
    expect(await (await indexTexts([page]))(title)).toMatchObject({ total: 1, missing: [] });
  };
  const letters = fc.constantFrom(..."aeisnßİıç1٢0.,-'’ +#ةالוהц東京タ한을น้ำ\u0301\u00ad");
  const texts = fc.oneof(
    fc.string({ unit: letters, maxLength: 20 }),
    fc.string({ unit: "grapheme", maxLength: 20 }),
  );
  await fc.assert(fc.asyncProperty(texts, findsItself), { seed: 14, numRuns: 60 });
});

test.each([
  ["Are your tents waterproof?", "en-us", ["tents", "waterproof"]],
  ["I'd like Ann's IT jobs", "en-us", ["like", "Ann", "IT", "jobs"]],
  ["what is vitamin a", "en-us", ["vitamin", "a"]],
  ["about us", "en-us", ["about", "us"]],
  ["Wo ist die Tür?", "de-de", ["Tür"]],
])("the telling words of %s", async (query, locale, words) => {
  expect(await tellingWords(query, locale)).toEqual(words);
});

test.each([[""], ["  "], ["?!"], ["++"], ["a".repeat(201)], ["tent", "?"], ["a", "b", "c", "d", "e"]])(
  "refuses the queries %j",
  (...queries) => {
    expect(() => checkQueries(queries)).toThrow(expect.objectContaining({ code: "invalid_input" }));
  },
);

test("leaves out phrasings that are blank or repeat the query", () => {
  expect(checkQueries([" tent ", "tent", " ", "shelter"])).toEqual(["tent", "shelter"]);
});
