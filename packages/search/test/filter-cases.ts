import { expect, test } from "vitest";
import { failure, field, pageType, stackOf } from "../../../test-support/index.ts";

const group = (uid, ...schema) => field(uid, "group", { multiple: true, schema });
const variant = (size, price, in_stock) => ({ size, price, in_stock });
const kind = (term_uid) => [{ taxonomy_uid: "kind", term_uid }];
const where = (field, op, value) => ({ field, op, value });

const shirts = stackOf(
  [
    pageType(
      "product",
      group(
        "variants",
        field("size"),
        field("price", "number"),
        field("in_stock", "boolean"),
        group("stock", field("shop"), field("left", "number")),
      ),
      group("sessions", field("start", "isodate")),
      field("widths", "number", { multiple: true }),
    ),
  ],
  {
    product: [
      {
        uid: "a",
        title: "Linen shirt",
        variants: [
          {
            ...variant("S", 20, true),
            stock: [
              { shop: "Ely", left: 0 },
              { shop: "Rye", left: 4 },
            ],
          },
          { ...variant("L", 90, false), stock: [{ shop: "Ely", left: -2 }] },
        ],
        sessions: [{ start: "2027-03-01T10:00:00.000Z" }, { start: "2027-03-10T10:00:00.000Z" }],
        widths: [10, 90],
      },
      {
        uid: "b",
        title: "Wool shirt",
        variants: [variant("S", 30, false), { ...variant("L", 50, true), stock: [{ shop: "Ely", left: 1 }] }],
        sessions: [{ start: "2027-03-05T10:00:00.000Z" }],
        widths: [10, 50],
      },
      { uid: "c", title: "Silk shirt", variants: [variant("M", 45.5, true)] },
      { uid: "d", title: "Hemp shirt" },
    ],
  },
);

const shop = (products, more = {}) =>
  stackOf(
    [
      pageType(
        "product",
        field("price", "number"),
        field("currency"),
        field("weight", "number"),
        field("brand"),
        field("taxonomies", "taxonomy", { taxonomies: [{ taxonomy_uid: "kind" }] }),
      ),
    ],
    { product: products },
    more,
  );

/** What filters and sorts do wherever the pages are. `open` gives a site for `setUp`'s options. */
export function testFilters(open, { isLive = false } = {}): void {
  async function setUp(options, contentType = "product") {
    const site = await open(options);
    const list = (input) => site.call("/entries", { contentType, limit: 25, ...input });
    const uids = async (...filters) =>
      (await list({ filters })).data.results
        .map(({ uid }) => uid)
        .sort()
        .join("");
    return { site, list, uids };
  }

  test("filters on one repeated group hold for one row, and results show that row", async () => {
    const { site, list, uids } = await setUp({ stack: shirts });
    const large = where("size", "eq", "l");
    expect(await uids(large, where("in_stock", "eq", true))).toBe("b");
    expect(await uids(large, where("in_stock", "eq", false))).toBe("a");
    expect(await uids(where("price", "gte", 40), where("price", "lte", 60))).toBe("bc");
    expect(await uids(where("widths", "gte", 40), where("widths", "lte", 60))).toBe("b");
    expect(await uids(where("start", "eq", "2027-03-05"))).toBe("b");
    expect(await uids(where("shop", "eq", "Ely"), where("left", "gt", 0))).toBe("b");
    expect(await uids(large, where("left", "lt", -1))).toBe("a");
    expect(await uids(large, where("shop", "eq", "Rye"))).toBe("");
    expect(await uids(large, where("size", "eq", "S"))).toBe("ab");
    expect(await uids(where("size", "ne", "S"))).toBe("cd");

    const { data } = await list({ filters: [large, where("in_stock", "eq", true)] });
    expect(data.total).toBe(1);
    expect(data.results[0].values).toEqual({
      "variants.size": "L",
      "variants.in_stock": "true",
      "variants.price": "50",
    });
    const found = await site.call("/search", { query: "shirt", filters: [large, where("price", "gt", 60)] });
    expect(found.data.results).toMatchObject([{ uid: "a", values: { "variants.price": "90" } }]);
  });

  test("a repeated price sorts by the first in that order among the rows that match", async () => {
    const { list } = await setUp({ stack: shirts });
    const order = async (input) => (await list(input)).data.results.map(({ uid }) => uid).join("");
    expect(await order({ sort: "price" })).toBe("abcd");
    expect(await order({ sort: "-price" })).toBe("abcd");
    expect(await order({ sort: "price", filters: [where("in_stock", "eq", true)] })).toBe("acb");
    expect(await order({ sort: "price", filters: [where("size", "eq", "L")] })).toBe("ba");
    const { cursor, total } = (await list({ sort: "price", limit: 3 })).data;
    expect(total).toBe(4);
    expect(await order({ sort: "price", cursor })).toBe("d");
  });

  test("says how many listed entries have no value in a filtered field", async () => {
    const stack = shop([
      { uid: "a", title: "Gold ring", price: 0, brand: "Ora", taxonomies: kind("ring") },
      { uid: "b", title: "Plain ring", url: "/plain", brand: "" },
      { uid: "c", title: "Chain", taxonomies: kind("chain") },
      { uid: "hidden", title: "Hidden ring" },
      { uid: "unlisted", title: "Unlisted ring" },
    ]);
    const rules = { exclude: ({ uid }) => uid === "hidden", unlisted: ({ uid }) => uid === "unlisted" };
    const { list } = await setUp({ stack, ...rules });
    const advice = async (input) => (await list(input)).data.advice;
    expect(await advice({ term: "ring" })).toBe(
      `1 entry of product has no value for kind, and is left out${isLive ? "" : ": [Plain ring](/plain)"}.`,
    );
    expect(await advice({ filters: [where("brand", "eq", "Ora")] })).toMatch(
      /^2 entries of product have no value for brand/,
    );
    expect(await advice({ filters: [where("price", "lt", 9)] })).toMatch(
      /^2 entries of product have no value for price/,
    );
    expect(await advice({ filters: [where("brand", "ne", "Ora")] })).toBeUndefined();
    const open = await setUp({ stack });
    expect((await open.list({ filters: [where("price", "lt", 9)] })).text).toContain(
      "4 entries of product have no value for price",
    );
  });

  test("an entry's own currency wins, and a comparison across currencies says so", async () => {
    const stack = shop([
      { uid: "a", title: "A", price: 4500, currency: "JPY" },
      { uid: "b", title: "B", price: 9000, currency: "jpy" },
      { uid: "c", title: "C", price: 40, currency: "USD" },
      { uid: "d", title: "D", price: 60 },
    ]);
    const { site, list } = await setUp({ stack, fields: { "product.price": { currency: "USD" } } });
    expect((await site.call("/entry-by-url", { url: "/a" })).text).toContain("Price: ¥4,500\n");
    const { data } = await list({ sort: "price" });
    expect(data.results.map(({ values }) => values.price)).toEqual(["$40.00", "$60.00", "¥4,500", "¥9,000"]);
    expect(data.advice).toContain(isLive ? "price may be in several currencies" : "price is in JPY, USD");
    expect(data.advice).toContain("Filter on currency");
    const inYen = await list({ filters: [where("price", "lt", "¥5,000"), where("currency", "eq", "JPY")] });
    expect(inYen.data.results).toMatchObject([{ uid: "a" }]);
    expect(inYen.text).not.toContain("converting");
    expect((await site.call("/content-types", { contentType: "product" })).text).toContain(
      isLive ? "in each entry's currency" : "in JPY or USD, sorts): ¥4,500 to ¥9,000; $40.00 to $60.00",
    );
  });

  test("currency may differ by locale, and an entry that is not translated keeps its own", async () => {
    const types = [pageType("product", field("price", "number"))];
    const english = [
      { uid: "a", title: "A", price: 55 },
      { uid: "b", title: "B", price: 1200 },
    ];
    const stack = stackOf(types, {
      product: { "en-us": english, "fr-fr": [{ uid: "a", title: "A", price: 49.5 }] },
    });
    const fields = { "product.price": { currency: { "en-us": "USD", fr: "EUR" } } };
    const { site, list } = await setUp({ stack, fields, locales: ["en-us", "fr-fr"] });
    const french = (await list({ sort: "price", locale: "fr" })).data;
    expect(french.results.map(({ values }) => values.price)).toEqual(["49,50 €", "1 200,00 $US"]);
    expect(french.advice).toContain("without converting");
    expect((await list({ sort: "price" })).data.advice).toBeUndefined();
    expect((await site.call("/entry-by-url", { url: "/a", locale: "fr" })).text).toContain("49,50 €");
    expect((await site.call("/entry-by-url", { url: "/b", locale: "fr" })).text).toContain("$1,200.00");
  });

  test("takes a number as the page writes it, and writes a range in one format", async () => {
    const stack = stackOf([pageType("product", field("price", "number"), field("weight", "number"))], {
      product: {
        "en-us": [
          { uid: "a", title: "A", price: 4950 },
          { uid: "b", title: "B", price: 120_000, weight: 1200 },
        ],
        "de-de": [{ uid: "a", title: "A", price: 4950 }],
      },
    });
    const fields = { "product.price": { currency: "EUR", scale: 100 }, "product.weight": { unit: "g" } };
    const { site, list } = await setUp({ stack, fields, locales: ["en-us", "de-de"] });
    const call = (locale, field, value) => list({ locale, filters: [where(field, "eq", value)] });
    const written = {
      a: [
        ["de", "49,50 €"],
        ["de", "49.5"],
        ["de", 49.5],
        ["en", "49,50\u00a0€"],
        ["en", "EUR 49.50"],
        ["en", "49.5 euros"],
      ],
      b: [
        ["de", "1.200,00 €"],
        ["de", "1.200 €"],
        ["de", "€1,200.00"],
        ["en", "€1,200"],
        ["en", "1 200"],
      ],
    };
    for (const [uid, all] of Object.entries(written)) {
      for (const [locale, value] of all) {
        expect((await call(locale, "price", value)).data.results, `${value}`).toMatchObject([{ uid }]);
      }
    }
    expect((await call("de", "weight", "1.200 g")).data.results).toMatchObject([{ uid: "b" }]);
    for (const [name, value] of [
      ["price", "1.200"],
      ["price", "€1,200"],
      ["price", "1.2k"],
      ["price", "1,2,3"],
      ["weight", "1,2 kg"],
    ]) {
      expect((await failure(call("de", name, value))).code, value).toBe("invalid_input");
    }
    expect((await call("en", "price", "£49.50")).text).toContain(
      "price is in EUR: your amount was taken as that",
    );
    const { text } = await site.call("/content-types", { contentType: "product" }, { pageLanguage: "de" });
    expect(text).toContain(isLive ? "- price (number in" : "49,50 € to 1.200,00 €");
  });

  test.each([
    ["fr-fr", "argile Émail Four Öl Zinc"],
    ["sv-se", "argile Émail Four Zinc Öl"],
  ])("sorts texts by the alphabet of %s, through every page", async (locale, expected) => {
    const brands = ["Four", "Zinc", "argile", "Öl", "Émail", "Four", undefined, ""];
    const products = brands.map((brand, at) => ({ uid: `p${at}`, title: `P${at}`, brand }));
    const { list } = await setUp({ stack: shop({ [locale]: products }, { masterLocale: locale }) });
    for (const sort of ["brand", "-brand"]) {
      const rows = [];
      let cursor;
      do {
        const { data } = await list({ sort, limit: 3, cursor });
        rows.push(...data.results);
        cursor = data.cursor;
      } while (cursor);
      const order = sort === "brand" ? expected.split(" ") : expected.split(" ").reverse();
      expect([...new Set(rows.map(({ values }) => values.brand))]).toEqual([...order, undefined]);
      expect(rows.map(({ uid }) => uid).sort()).toEqual(products.map(({ uid }) => uid));
    }
  });

  test("dates are shown and filtered in the site's time zone, and else the answer says UTC", async () => {
    const day = field("day", "isodate", { field_metadata: { hide_time: true } });
    const stack = stackOf([pageType("event", field("start", "isodate"), day)], {
      event: [
        { uid: "a", title: "A", start: "2027-03-06T03:00:00.000Z", day: "2027-03-05" },
        { uid: "b", title: "B", start: "2027-03-05T07:59:00.000Z", day: "2027-03-06T00:00:00.000Z" },
        { uid: "c", title: "C", start: "2027-03-05" },
        { uid: "d", title: "D", start: "2027-03-06" },
        // Half an hour into the day after the clocks go forward.
        { uid: "e", title: "E", start: "2027-03-15T07:30:00.000Z" },
      ],
    });
    const fetch = () => new Response("<h1>Hall</h1>", { headers: { "content-type": "text/html" } });
    const about = { name: "Hall", url: "http://127.0.0.1:9", timeZone: "America/Los_Angeles", fetch };
    const { site, list, uids } = await setUp({ stack, site: about }, "event");
    const onTheFifth = where("start", "eq", "2027-03-05");
    expect(await uids(onTheFifth)).toBe("ac");
    expect(await uids(where("start", "lt", "2027-03-05"))).toBe("b");
    expect(await uids(where("start", "gt", "2027-03-05"))).toBe("de");
    expect(await uids(where("start", "eq", "2027-03-15"))).toBe("e");
    for (const time of [
      "2027-03-05T19:00",
      "2027-03-05T19:00-08:00",
      "2027-03-05 19:00 UTC-08:00",
      "2027-03-06T03:00Z",
    ]) {
      expect(await uids(where("start", "eq", time)), time).toBe("a");
    }
    expect(await uids(where("day", "eq", "2027-03-06"))).toBe("b");
    const { text } = await list({ filters: [onTheFifth] });
    expect(text).toContain("start: 2027-03-05T19:00-08:00");
    expect(text).not.toContain("in UTC");
    expect((await site.call("/entry-by-url", { url: "/a" })).text).toContain(
      "Start: 2027-03-05 19:00 UTC-08:00",
    );
    expect((await site.call("/entry-by-url", { url: "/b" })).text).toContain("Day: 2027-03-06");

    const inUtc = await setUp({ stack }, "event");
    expect(await inUtc.uids(onTheFifth)).toBe("bc");
    expect((await inUtc.list({ filters: [onTheFifth] })).text).toContain("Dates are in UTC");
  });
}
