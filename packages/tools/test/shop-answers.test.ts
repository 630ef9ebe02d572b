import { expect, test } from "vitest";
import { failure, field, htmlRte, pageType, setUp, stackOf } from "../../../test-support/index.ts";

const branch = (name, town, sunday) =>
  `<h2>${name}</h2><p>High Street, ${town}</p><dl><dt>Saturday</dt><dd>9–5</dd><dt>Sunday</dt><dd>${sunday}</dd></dl>`;
const variants = field("variants", "group", {
  multiple: true,
  schema: [field("sku"), field("size"), field("price", "number")],
});
const types = [pageType("page", htmlRte("body"), field("starts", "isodate")), pageType("tea", variants)];
const stack = stackOf(types, {
  page: [
    {
      uid: "stores",
      title: "Stores",
      url: "/stores",
      body: branch("North", "Ely", "10–4") + branch("South", "Rye", "Closed"),
    },
    { uid: "fair", title: "Fair", url: "/fair", body: "<p>Held on a Sunday.</p>" },
    { uid: "class", title: "Class", url: "/class", starts: "2027-02-12T20:30:00.000Z" },
  ],
  tea: [
    {
      uid: "sencha",
      title: "Sencha",
      url: "/sencha",
      variants: [
        { sku: "S1", size: "50 g", price: 16 },
        { sku: "S2", size: "100 g" },
        { sku: "S3", size: "250 g", price: 64 },
      ],
    },
  ],
});
const search = async (query, options = {}) =>
  (await setUp({ stack, ...options })).site.call("/search", { query });

test("a passage comes from the section that holds the query's words together, and names it", async () => {
  const [hit] = (await search("Sunday Rye")).data.results;
  expect(hit.section).toBe("South");
  expect(hit.snippet).toContain("Sunday: Closed");
  expect((await search("Sunday stores")).data.results[0]).toMatchObject({ section: "North" });
});

test("beside a good match, the text only names a loose one", async () => {
  const { text, data } = await search("Sunday Rye");
  expect(text).toMatch(/\n- \[Fair\]\(\/fair\) \| loose match \| lacks "Rye"$/);
  expect(data.results[1].snippet).toBe("Held on a Sunday.");
});

test("a code that no page holds is named whole", async () => {
  expect((await search("sencha E7")).data.missing).toEqual(["E7"]);
});

test("a passage does not repeat a time in the site's zone", async () => {
  const site = {
    name: "Shop",
    url: "http://127.0.0.1:9",
    timeZone: "Pacific/Auckland",
    fetch: async () => new Response(""),
  };
  const { text } = await search("class", { site });
  expect(text).toBe("- [Class](/class) | starts: 2027-02-13T09:30+13:00");
});

test("repeated prices come with what tells their rows apart, and the overview offers them", async () => {
  const { site } = await setUp({ stack });
  const [row] = (await site.call("/entries", { contentType: "tea" })).data.results;
  expect(row.values).toEqual({ "variants.size": "50 g, 100 g, 250 g", "variants.price": "16, ?, 64" });
  expect((await site.call("/content-types", {})).text).toContain("filters: variants.size, variants.price");
});

test("too many entries to sort by a repeated price are refused, and not sorted in part", async () => {
  const tea = Array.from({ length: 501 }, (_, price) => ({
    uid: `t${price}`,
    title: "Tea",
    variants: [{ price }],
  }));
  const { site } = await setUp({ stack: stackOf(types, { tea }), limits: { perSecond: 9999 } });
  const list = (filters) => site.call("/entries", { contentType: "tea", sort: "-price", filters });
  expect((await failure(list([]))).message).toContain("too many to sort");
  expect((await list([{ field: "price", op: "lt", value: 500 }])).data.results[0].uid).toBe("t499");
});
