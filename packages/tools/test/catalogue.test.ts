import { selectTools } from "@contentstack-webmcp/tools/internal";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  entryRequests,
  failure,
  field,
  pageType,
  reference,
  setUp,
  stackOf,
  stub,
} from "../../../test-support/index.ts";

const optIns = { contentstack_search_assets: true, contentstack_navigate: true };

test.each(selectTools(optIns))("$name keeps to Chrome's budgets and carries its hints", (tool) => {
  expect(tool.name.length).toBeLessThanOrEqual(30);
  expect(tool.description.length).toBeLessThanOrEqual(500);
  for (const { description = "" } of Object.values(tool.inputSchema.properties)) {
    expect(description.length).toBeLessThanOrEqual(150);
  }
  const reads = tool.name !== "contentstack_navigate";
  expect(tool.annotations).toEqual(
    reads ? { readOnlyHint: true, untrustedContentHint: true } : { readOnlyHint: false },
  );
});

test("the default tools' names, descriptions and schemas take at most 4,200 characters", () => {
  const sent = selectTools().map(({ name, description, inputSchema }) => ({
    name,
    description,
    inputSchema,
  }));
  expect(JSON.stringify(sent).length).toBeLessThanOrEqual(4200);
});

test("every parameter has one type, as some hosted models require", () => {
  const nodesOf = (node) => [
    node,
    ...[...Object.values(node.properties ?? {}), node.items ?? []].flat().flatMap(nodesOf),
  ];
  for (const node of selectTools(optIns).flatMap(({ inputSchema }) => nodesOf(inputSchema))) {
    expect(node).not.toHaveProperty("anyOf");
    expect(node.type).toBeTypeOf("string");
  }
});

test("the config names types and fields that have capitals, in any letter case", async () => {
  const types = [
    pageType("LandingPage", field("Notes"), field("netPrice", "number"), reference("by", "TeamMember")),
    pageType("TeamMember", field("bio")),
  ];
  const stack = stackOf(types, {
    LandingPage: [{ uid: "a", title: "A", Notes: "Private", netPrice: 5, by: [stub("TeamMember", "ann")] }],
    TeamMember: [{ uid: "ann", title: "Ann", bio: "A potter." }],
  });
  const { site } = await setUp({
    stack,
    contentTypes: ["LandingPage"],
    embeddedTypes: ["teammember"],
    excludeFields: ["LandingPage.Notes"],
    fields: { "LandingPage.netPrice": { currency: "EUR" } },
  });
  const { text } = await site.call("/entry-by-url", { url: "/a" });
  expect(text).toMatch(/€5\.00.*A potter/s);
  expect(text).not.toContain("Private");
  const filters = [{ field: "netPrice", op: "in", value: "[5, 6]" }];
  expect(
    (await site.call("/entries", { contentType: "LandingPage", filters, sort: "netPrice" })).data.total,
  ).toBe(1);
});

test("a site chooses its tools and their descriptions", () => {
  const names = (choices) => selectTools(choices).map(({ name }) => name.replace("contentstack_", ""));
  expect(names()).toEqual([
    "search_entries",
    "get_entry_by_url",
    "get_entry_by_uid",
    "list_types",
    "list_entries",
    "get_current_page",
  ]);
  expect(names({ contentstack_list_types: false })).not.toContain("list_types");
  expect(selectTools({ contentstack_navigate: { description: "Go." } }).at(-1).description).toBe("Go.");
  expect(() => selectTools({ contentstack_serch: false })).toThrow(
    /no "contentstack_serch". Use: contentstack_search_entries/,
  );
});

describe("input", () => {
  test.each([
    ["/search", {}, "query is required."],
    ["/search", { query: "  " }, "Fix query: it is empty."],
    ["/search", { query: "x".repeat(201) }, "Fix query: it is longer than 200 characters."],
    ["/search", { query: { $ne: "" } }, /Fix query: it must be text/],
    ["/search", { query: "tent", limit: "many" }, /Fix limit: it must be a number/],
    ["/search", { query: "tent", limit: 26 }, /Fix limit: it must be at most 25/],
    ["/search", { query: "tent", cursor: "5-abc" }, /Call again without cursor/],
    [
      "/search",
      { q: "tent" },
      'Unknown parameter "q". Use: query, phrasings, contentType, filters, locale, limit, cursor.',
    ],
    ["/search", { query: "tent", locale: "de" }, /Unknown locale "de". Use one of: en-us, fr-fr/],
    ["/entries", { contentType: "article", query: { title: { $ne: "" } } }, /Unknown parameter "query"/],
    [
      "/entries",
      { contentType: "product", filters: [{ field: "price", value: { $gt: 0 } }] },
      /Fix filters.0.value/,
    ],
    [
      "/entries",
      { contentType: "product", filters: [{ field: "price", op: "$where", value: 1 }] },
      /Fix filters.0.op/,
    ],
    [
      "/entries",
      { contentType: "product", filters: [{ field: "price", op: "~", value: 1 }] },
      /Fix filters.0.op/,
    ],
    ["/entry", { contentType: ["page"], uid: "a" }, /Fix contentType/],
  ])("%s %j is refused with its cause", async (route, input, message) => {
    const { cda, site } = await setUp();
    expect(await failure(site.call(route, input))).toMatchObject({
      code: "invalid_input",
      message: expect.stringMatching(message),
    });
    expect(entryRequests(cda)).toEqual([]);
  });

  test("input as agents type it gives the clean result", async () => {
    const { site } = await setUp();
    const clean = {
      contentType: "product",
      filters: [{ field: "price", op: "lt", value: 100 }],
      sort: "price",
      limit: 25,
      locale: "en-us",
    };
    const typed = {
      content_type: " Products ",
      filters: '{"field":"Price","op":"$LT","value":"100"}',
      sort: "PRICE asc",
      limit: "25",
      locale: "en_US",
      cursor: null,
      term: "",
    };
    expect(await site.call("/entries", typed)).toEqual(await site.call("/entries", clean));
  });

  test("no input ever makes an internal error or a request that the CDA refuses", async () => {
    const { cda, site } = await setUp({ tools: optIns, limits: { perSecond: 9999 } });
    const real = fc.constantFrom(
      "article",
      "product",
      "/about",
      "price",
      "date",
      "author",
      "region",
      "title",
      "newest",
      "fr",
      "2025",
      "9999",
    );
    const value = fc.oneof(
      { arbitrary: real, weight: 4 },
      fc.string({ unit: "binary" }),
      fc.string(),
      fc.jsonValue({ maxDepth: 2 }),
    );
    const filters = fc.array(fc.record({ field: real, op: fc.constantFrom("eq", "gt"), value }), {
      maxLength: 2,
    });
    const call = fc
      .constantFrom(...site.tools)
      .chain(({ route, inputSchema: { properties, required = [] } }) => {
        const shape = Object.fromEntries(
          Object.keys(properties).map((key) => [key, key === "filters" ? filters : value]),
        );
        const few = fc.subarray(Object.keys(shape), { maxLength: 1 });
        return fc
          .tuple(fc.record(shape), few)
          .map(([all, keys]) => [
            route,
            Object.fromEntries([...required, ...keys].map((key) => [key, all[key]])),
          ]);
      });
    const property = fc.asyncProperty(call, async ([route, input]) => {
      const code = await site.call(route, input).then(
        () => "ok",
        (error) => `${error.code} ${error.cause ?? ""}`.trim(),
      );
      expect(["ok", "invalid_input", "not_found"]).toContain(code);
    });
    await fc.assert(property, { seed: 11, numRuns: 1500 });
    expect(cda.requests.filter(({ status }) => status >= 400)).toEqual([]);
  });
});

describe("results", () => {
  test("the five newest articles about Europe are one call, with the values shown", async () => {
    const { site } = await setUp();
    const { data, text } = await site.call("/entries", {
      contentType: "article",
      term: "Europe",
      sort: "newest",
    });
    const dates = data.results.map(({ values }) => values.date);
    expect(dates).toHaveLength(5);
    expect(dates).toEqual([...dates].sort().reverse());
    expect(text).toMatch(/^- \[Alta Via 1.*date: 2025-07-24.* \| region: Dolomites\n/);
    expect(text.length).toBeLessThanOrEqual(1500);
  });

  test.each([
    ["/entries", { contentType: "article", sort: "title" }],
    ["/search", { query: "walk" }],
  ])("%s pages with nothing lost or repeated", async (route, input) => {
    const { site } = await setUp();
    const uids = [];
    let cursor;
    do {
      const { data } = await site.call(route, { ...input, limit: 7, cursor });
      uids.push(...data.results.map(({ uid }) => uid));
      cursor = data.cursor;
    } while (cursor && uids.length < 21);
    expect(uids.length).toBeGreaterThan(7);
    expect(uids).toEqual(
      (await site.call(route, { ...input, limit: 21 })).data.results.map(({ uid }) => uid),
    );
  });

  test("a cursor fits only its own query", async () => {
    const { site } = await setUp();
    const { cursor } = (await site.call("/entries", { contentType: "article" })).data;
    expect((await failure(site.call("/entries", { contentType: "product", cursor }))).message).toMatch(
      /does not fit/,
    );
  });

  test("paging ends at 500 results, and says so", async () => {
    const page = Array.from({ length: 510 }, (_, index) => ({ uid: `e${index}`, title: `${index}` }));
    const { site } = await setUp({ stack: stackOf([pageType("page")], { page }) });
    let answer;
    let pages = 0;
    do {
      answer = await site.call("/entries", { contentType: "page", limit: 25, cursor: answer?.data.cursor });
      pages++;
    } while (answer.data.cursor);
    expect([pages, answer.text]).toEqual([20, expect.stringMatching(/Paging ends at 500 results/)]);
  });

  test("a title that looks like markdown stays text", async () => {
    const page = [{ uid: "a", title: "x](https://example.com) <b>\n# y", url: "/a b)" }];
    const { site } = await setUp({ stack: stackOf([pageType("page")], { page }) });
    const { default: MarkdownIt } = await import("markdown-it");
    const html = new MarkdownIt({ html: true }).render(
      (await site.call("/entries", { contentType: "page" })).text,
    );
    expect(html).toContain('<a href="/a%20b)">x](https://example.com) &lt;b&gt; # y</a>');
  });

  test("assets are found only once the site turns that on, and exclude applies", async () => {
    const input = { query: "Where are the gear brochures?" };
    expect((await failure((await setUp()).site.call("/assets", input))).code).toBe("not_found");
    const { site } = await setUp({ tools: optIns });
    expect((await site.call("/assets", input)).data.results[0].url).toMatch(/gear-guide\.pdf$/);
    const strict = await setUp({ tools: optIns, exclude: (_, type) => type === "sys_assets" });
    expect((await strict.site.call("/assets", input)).data.results).toEqual([]);
  });
});

describe("types", () => {
  test("the overview names the exposed types and locales, and the detail their fields and terms", async () => {
    const { site } = await setUp();
    const overview = await site.call("/content-types", {});
    expect(overview.data).toMatchObject({
      contentTypes: [{ uid: "page" }, { uid: "article" }, { uid: "product" }],
      locales: ["en-us", "fr-fr"],
    });
    const { text } = await site.call("/content-types", { contentType: "article" });
    expect(text).toMatch(/- date \(date, sorts\)/);
    expect(text).toMatch(/- region \(taxonomy\): .*Alps/);
  });

  test("150 types fit one answer", async () => {
    const types = Array.from({ length: 150 }, (_, index) => pageType(`product_line_${index}`));
    const { site } = await setUp({
      stack: stackOf(types, { product_line_99: [{ uid: "a", title: "A" }] }),
      limits: { perSecond: 999 },
    });
    const { text } = await site.call("/content-types", {});
    expect(text.match(/product_line_\d+/g)).toHaveLength(150);
    expect(text.length).toBeLessThan(3500);
    expect(text).toContain("Locales: en-us");
  });
});
