import { describe, expect, test } from "vitest";
import {
  embed,
  entryRequests,
  field,
  htmlRte,
  jsonRte,
  node,
  pageType,
  plainType,
  reference,
  SOURCES,
  setUpOn,
  skipAhead,
  stackOf,
  stub,
} from "../../../test-support/index.ts";

const products = (...uids) => uids.map((uid) => stub("product", uid));
const tent = {
  uid: "tent",
  title: "Ridge",
  price: 389,
  cost: 111,
  sku: "R-1",
  brand: [stub("brand", "acme")],
  taxonomies: [{ taxonomy_uid: "kind", term_uid: "t1" }],
};
const stack = stackOf(
  [
    pageType("page", reference("picks", "product"), jsonRte("body", "product", "event")),
    pageType(
      "product",
      field("price", "number"),
      field("cost", "number"),
      field("sku"),
      field("locked", "boolean"),
      reference("brand", "brand"),
      field("taxonomies", "taxonomy", { multiple: true, taxonomies: [{ taxonomy_uid: "kind" }] }),
    ),
    pageType("event", field("date", "isodate")),
    pageType("brand"),
    plainType("header", reference("links", "product")),
  ],
  {
    page: [
      { uid: "shop", title: "Shop", picks: products("tent", "peg", "vault") },
      {
        uid: "news",
        title: "News",
        body: node(
          "doc",
          node("h2", "About ", embed("product", "peg", "inline")),
          embed("event", "fair"),
          node("p", "Bring a ", embed("product", "peg", "inline"), " _(rain: likely)_"),
        ),
      },
    ],
    product: [tent, { uid: "peg", title: "Peg", price: 2 }, { uid: "vault", price: 777, locked: true }],
    event: [{ uid: "fair", title: "Fair", date: "2027-03-05" }],
    brand: [{ uid: "acme", title: "Acme" }],
    header: [{ uid: "top", title: "Top", links: products("tent") }],
  },
  { taxonomies: [{ uid: "kind", name: "Kind", terms: [{ uid: "t1", name: "Shelters" }] }] },
);
const options = {
  stack,
  contentTypes: ["page", "product", "event", "brand", "header"],
  exclude: ({ locked }) => locked,
  excludeFields: ["product.cost"],
  fields: { "product.price": { currency: "EUR" } },
};
const read = async (site, url) => (await site.call("/entry-by-url", { url })).data.markdown;

describe.each(SOURCES)("from the %s source", (source) => {
  test("a link to a page has the facts of its row in a list, and nothing hidden", async () => {
    const { site } = await setUpOn(source, options);
    const facts = "price: €389.00 | kind: Shelters";
    expect((await site.call("/entries", { contentType: "product" })).text).toContain(facts);
    expect(await read(site, "/shop")).toBe(
      `# Shop\n\nPicks:\n- [Ridge](/tent) _(${facts})_\n- [Peg](/peg) _(price: €2.00)_`,
    );
  });

  test("embeds have them too, but headings and menus do not", async () => {
    const { site } = await setUpOn(source, options);
    expect(await read(site, "/news")).toContain(
      "## About [Peg](/peg)\n\n[Fair](/fair) _(date: 2027-03-05)_\n\nBring a [Peg](/peg) _(price: €2.00)_",
    );
    const menu = await site.call("/entry", { contentType: "header", uid: "top" });
    expect(menu.text).toMatch(/\[Ridge\]\(\/tent\)$/);
  });

  test("a card follows its page, and a reference that is one of its facts", async () => {
    const fields = { ...options.fields, "product.brand": { inResults: true } };
    const { site, cda } = await setUpOn(source, { ...options, fields });
    expect(await read(site, "/shop")).toContain("price: €389.00 | brand: Acme");
    cda.publish("product", { ...tent, url: "/tent", price: 299 });
    skipAhead(600_000);
    expect(await read(site, "/shop")).toContain("price: €299.00 | brand: Acme");
    cda.publish("brand", { uid: "acme", title: "Apex", url: "/acme" });
    skipAhead(600_000);
    expect(await read(site, "/shop")).toContain("price: €299.00 | brand: Apex");
  });
});

test("a search does not match a card's facts, but does match an editor's text that looks like them", async () => {
  const { site } = await setUpOn("replica", options);
  const find = async (query) => (await site.call("/search", { query })).data.results.map(({ uid }) => uid);
  expect(await find("shelters")).toEqual(["tent"]);
  expect(await find("rain")).toEqual(["news"]);
});

test("a live read fetches the cards of one type in one request", async () => {
  const { site, cda } = await setUpOn("live", options);
  await site.call("/entry", { contentType: "page", uid: "shop" });
  const types = entryRequests(cda).map(({ path }) => path.split("/").at(-2));
  expect(types).toEqual(["page", "product"]);
});

test("a tool's text leaves a picture without alt text, and the type and UID beside a URL, to the JSON", async () => {
  const page = [{ uid: "blt1", title: "Kiln", url: "/kiln", body: '<img src="/1.png"><p>Hot.</p>' }];
  const { site } = await setUpOn("replica", {
    stack: stackOf([pageType("page", htmlRte("body"))], { page }),
  });
  const { text, data } = await site.call("/entry-by-url", { url: "/kiln" });
  expect([text, data.markdown]).toEqual(["/kiln\n\n# Kiln\n\nHot.", "# Kiln\n\n![](/1.png)\n\nHot."]);
  expect(await site.call("/search", { query: "hot" })).toMatchObject({
    text: "- [Kiln](/kiln)\n  Hot.",
    data: { results: [{ contentType: "page", uid: "blt1" }] },
  });
});
