import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { analyzeText, toEngineFields } from "../src/ranking/analyze.ts";
import { InvertedIndex } from "../src/ranking/inverted-index.ts";
import { planSearch } from "../src/ranking/plan.ts";
import { rank, toEngineQueries } from "../src/ranking/rank.ts";
import { findSnippet } from "../src/ranking/snippet.ts";
import type { IndexReader, SearchText } from "../src/ranking/types.ts";
import sites from "./cases/small-sites.json";
import { indexTexts, text } from "./ranking-fixture.ts";

const filler = "Pack light and start early, before the sun is on the slope. ".repeat(6);

// The pages and their queries are model-labelled.
describe.each(sites)("the $name site", ({ pages, locale, queries, absent }) => {
  const setUp = () => indexTexts(pages.map(({ title, markdown }) => text(title, markdown, { locale })));

  test("answers the questions that it can, and rarely calls one absent", async () => {
    const search = await setUp();
    const results = await Promise.all(
      Object.entries(queries).map(async ([query, title]) => ({ title, ...(await search(query)) })),
    );
    const share = (holds: (result: (typeof results)[0]) => boolean) =>
      results.filter(holds).length / results.length;
    expect(share(({ all, title }) => all.slice(0, 5).includes(title))).toBeGreaterThanOrEqual(0.9);
    expect(share(({ all, title }) => all[0] === title)).toBeGreaterThanOrEqual(0.7);
    expect(share(({ total }) => total > 0)).toBeGreaterThanOrEqual(0.9);
  });

  test.each(absent)("has no good match for %s", async (query) => {
    const { total, missing } = await (await setUp())(query);
    expect(total).toBe(0);
    expect(missing).not.toEqual([]);
  });
});

test("adds the closest pages as loose hits, and names the words that it did not find", async () => {
  const search = await indexTexts([text("Café", "Strong coffee."), text("Huts", "What is on the way?")]);
  expect(await search("What is the coffee tariff on Peruvian exports?")).toMatchObject({
    all: ["Café"],
    good: [],
    missing: ["tariff", "Peruvian", "exports"],
  });
});

test("does not call a word missing that stands in two parts, unless they are apart", async () => {
  const search = await indexTexts([text("Kit", "A head lamp. Over the pass. Say the word.")]);
  expect((await search("headlamp password")).missing).toEqual(["password"]);
});

test.each([
  ["a phrase", "two words", "It takes two words to say it.", "It takes words to say two."],
  ["one sentence", "goat cheese", "Cheese of a goat. Fine bread.", "Cheese of a kind. Goat bread."],
  ["a heading", "booking", "## Booking\n\nCall us.", "## Call\n\nBooking us."],
  ["the word as typed", "news", "The news.", "The new."],
  ["a single letter", "vitamin d", "Vitamin D.", "Vitamin C."],
])("ranks %s higher", async (_, query, better, worse) => {
  const search = await indexTexts([text("Worse", worse), text("Yet better", better)]);
  expect((await search(query)).all[0]).toBe("Yet better");
});

test("ranks a teaser below its article, but a group's page first for the group's name", async () => {
  const search = await indexTexts([
    text("Ridge tent", "A tent for storms. The tent has two poles, and the tent is green."),
    text("Dome tent", "A tent for families."),
    text("Tents", `- Ridge tent: a tent for storms\n- Dome tent\n\n${filler}`, { prominence: 0.5 }),
  ]);
  expect((await search("all your tents")).good[0]).toBe("Tents");
  expect((await search("tent for storms")).good[0]).toBe("Ridge tent");
});

test("fuses phrasings: any may match, and a page that several match comes first", async () => {
  const search = await indexTexts([
    text("A", "A torch."),
    text("B", "A flashlight."),
    text("C", "A torch, or flashlight."),
    text("D", "A cheap stove."),
  ]);
  expect(await search("lantern", "torch", "flashlight", "cheap Taschenlampe kaufen")).toMatchObject({
    all: ["C", "A", "B", "D"],
    total: 3,
    missing: ["lantern"],
  });
});

describe("an index", () => {
  const words =
    "tent tents tentacle lamp head headlamp kettle kettel zelt familienzelt zelte the 750 ml .".split(" ");
  const phrase = (maxLength: number) =>
    fc.array(fc.constantFrom(...words), { minLength: 1, maxLength }).map((some) => some.join(" "));
  const texts = fc.record({
    title: phrase(2),
    markdown: phrase(8),
    locale: fc.constantFrom("en-us", "de-de"),
    prominence: fc.constantFrom(0.5, 1),
  });
  const queries = fc.array(
    fc.oneof(phrase(3), fc.constantFrom("ketle", "tenta", "headlmap")).filter((query) => /\w/.test(query)),
    { minLength: 1, maxLength: 2 },
  );

  async function search(reader: IndexReader, asked: string[], keyOf: (id: number) => number, limit = 50) {
    const plan = await planSearch(asked, reader);
    const { hits, ...rest } = await rank(plan, reader, { limit, keyOf });
    return {
      ...rest,
      phrasings: plan.phrasings,
      missing: plan.missing,
      hits: hits.map(({ id, loose }) => [keyOf(id), loose]),
    };
  }

  /** Its ids are the places of the texts. */
  async function build(all: SearchText[]): Promise<IndexReader> {
    const index = new InvertedIndex();
    for (const one of all) index.add(await analyzeText(one));
    return index.reader();
  }

  test("answers as a fresh build of its corpus does, whatever was added and removed", async () => {
    const steps = fc.array(
      fc.record({ key: fc.nat(15), page: fc.option(texts, { freq: 3 }), isListed: fc.boolean() }),
      {
        minLength: 10,
        maxLength: 60,
      },
    );
    const property = fc.asyncProperty(steps, queries, async (changes, asked) => {
      const index = new InvertedIndex();
      const held = new Map<number, { id: number; page: SearchText; isListed: boolean }>();
      const moments = [];
      for (const [at, { key, page, isListed }] of changes.entries()) {
        index.remove(held.get(key)?.id ?? -1);
        held.delete(key);
        if (page) held.set(key, { id: index.add(await analyzeText(page)), page, isListed });
        const corpus = [...held].filter(([, one]) => one.isListed).sort(([a], [b]) => a - b);
        if (at % 9 === 0) moments.push({ corpus, reader: index.reader(corpus.map(([, { id }]) => id)) });
      }
      // Each reader is asked after all the changes, which it must not see.
      for (const { corpus, reader } of moments) {
        const keys = new Map(corpus.map(([key, { id }]) => [id, key]));
        const fresh = await build(corpus.map(([, { page }]) => page));
        expect(await search(reader, asked, (id) => keys.get(id))).toEqual(
          await search(fresh, asked, (id) => corpus[id][0]),
        );
      }
    });
    await fc.assert(property, { seed: 14, numRuns: 150 });
  });

  test("gives the same hits for a shorter limit, and for a vocabulary that tells more than was asked", async () => {
    const property = fc.asyncProperty(
      fc.array(texts, { minLength: 8, maxLength: 30 }),
      queries,
      async (all, asked) => {
        const reader = await build(all);
        const whole = await search(reader, asked, Number);
        expect(await search(reader, asked, Number, 3)).toEqual({
          ...whole,
          hits: whole.hits.slice(0, 3),
          hasMore: whole.hits.length > 3,
        });
        const everything = { terms: [], prefixes: [..."0123456789abcdefghijklmnopqrstuvwxyz"], similar: [] };
        expect(await search({ ...reader, lookUp: () => reader.lookUp(everything) }, asked, Number)).toEqual(
          whole,
        );
      },
    );
    await fc.assert(property, { seed: 14, numRuns: 100 });
  });

  test("filters the results, but not the statistics", async () => {
    const reader = await build([text("Tent"), text("Tent"), text("Stove")]);
    const plan = await planSearch(["tent"], reader);
    expect(await rank(plan, reader, { limit: 5, keyOf: Number, filter: (id) => id > 0 })).toEqual({
      hits: [{ id: 1, loose: false, lacks: [], goodFor: [0] }],
      total: 1,
      hasMore: false,
    });
  });

  test("ranks a search engine's candidates as it ranks the whole corpus", async () => {
    const [{ pages, queries: asked }] = sites;
    const all = pages.map(({ title, markdown }) => text(title, markdown));
    const reader = await build(all);
    const fields = await Promise.all(
      all.map(async (one) => toEngineFields(await analyzeText(one)).text.split(" ")),
    );
    for (const query of Object.keys(asked)) {
      const plan = await planSearch([query], reader);
      const terms = toEngineQueries(plan)[0].words.flatMap(({ readings }) =>
        readings.flatMap((one) => one.terms),
      );
      const ids = [...all.keys()].filter((id) => terms.some((term) => fields[id].includes(term)));
      const { hits } = await rank(plan, await build(ids.map((id) => all[id])), { limit: 5, keyOf: Number });
      const expected = await rank(plan, reader, { limit: 5, keyOf: Number });
      expect(
        hits.map((hit) => ({ ...hit, id: ids[hit.id] })),
        query,
      ).toEqual(expected.hits);
    }
  });
});

test("a page that lacks a name in the query is only a loose match, whatever its title", async () => {
  const search = await indexTexts([text("Cruises", "See the fjords."), text("Torres", "Walk in Patagonia.")]);
  expect(await search("cruises to Antarctica")).toMatchObject({ all: ["Cruises"], good: [] });
  expect((await search("cruises in Patagonia")).all).toEqual(["Torres", "Cruises"]);
  expect((await search("cheap cruises")).good).toEqual(["Cruises"]);
});

test("a word also finds, loosely, the word that it is made from", async () => {
  const search = await indexTexts([text("Asia"), text("Food", "Asian noodles.")]);
  expect(await search("Asian")).toMatchObject({ all: ["Food", "Asia"], good: ["Food"] });
});

describe("a snippet", () => {
  const snippetOf = async (markdown: string, query: string) =>
    (await (await indexTexts([text("A guide", `# A guide\n\n${markdown}`)]))(query)).snippet();

  test.each([
    [
      "has no label before prose",
      "Short Description: A light tent for two.",
      "tent",
      "A light tent for two.",
    ],
    ["keeps the label of a fact", "Weight: 2 kg\n\nColour: red", "red", "Colour: red"],
    [
      "keeps a label that matches",
      "Booking: Telephone the warden in May.",
      "booking",
      "Booking: Telephone the warden in May.",
    ],
    [
      "says a thing once",
      "Summary: A light tent.\n\nA light tent. It is green.",
      "tent",
      "A light tent. It is green.",
    ],
    ["is the opening for a match in the title", "Huts are open in May.", "guide", "Huts are open in May."],
    [
      "prefers the text to an entry inside it",
      "Author: Ada\n- She sleeps out on most nights.\n\nCold nights come from below.",
      "nights",
      "Cold nights come from below.",
    ],
    [
      "shows an entry inside it if only that matches",
      "Huts.\n\nAuthor: Ada\n- She keeps bees.",
      "bees",
      "She keeps bees.",
    ],
    [
      "is no picture that only repeats the title",
      "Huts are open.\n\n![A guide](/a.png)",
      "guide",
      "Huts are open.",
    ],
    ["ends before an unrelated field", "A light tent.\n\nIn stock: yes", "tent", "A light tent."],
    ["is empty for a page without text", "", "guide", ""],
  ])("%s", async (_, markdown, query, snippet) => {
    expect(await snippetOf(markdown, query)).toEqual({ snippet });
  });

  test.each([
    ["Price: €389.00", "€389.00", "price"],
    ["Date: 2025-01-30 08:00 UTC", "2025-01-30T08:00Z", "date"],
  ])("does not repeat the key fact in %s", async (line, fact, query) => {
    const page = text("Tent", `A light one.\n\n${line}`);
    const { plan } = await (await indexTexts([page]))(query);
    expect(findSnippet(page, plan).snippet).toBe(line);
    expect(findSnippet(page, plan, [fact]).snippet).toBe("A light one.");
  });

  test("names its section as a read does", async () => {
    const markdown = `## Booking\n\n${filler}\n\n## Booking\n\n${filler}Telephone the warden in May.`;
    expect(await snippetOf(markdown, "wardens")).toEqual({
      snippet: "Telephone the warden in May.",
      section: "Booking (2)",
    });
  });

  test("shows the match wherever it is, in 140 whole characters at most", async () => {
    const around = fc.array(
      fc.constantFrom("Große ", "Straße… ", "ﬁne ", "😀", "東京", "End. ", "\n\n", "Note: "),
      {
        maxLength: 80,
        size: "max",
      },
    );
    const property = fc.asyncProperty(around, around, async (before, after) => {
      const { snippet } = await snippetOf(`${before.join("")} belfry ${after.join("")}`, "belfry");
      expect(snippet).toContain("belfry");
      expect(snippet.length).toBeLessThanOrEqual(140);
      expect(snippet).not.toMatch(/\p{Cs}/u);
    });
    await fc.assert(property, { seed: 14, numRuns: 200 });
  });
});
