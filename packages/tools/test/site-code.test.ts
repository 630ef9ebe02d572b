import { runTabTool } from "@contentstack-webmcp/tools/internal";
import { describe, expect, test } from "vitest";
import {
  failure,
  field,
  pageType,
  plainType,
  reference,
  SOURCES,
  setUpOn,
  stackOf,
  stub,
} from "../../../test-support/index.ts";

const stack = stackOf(
  [
    pageType("page", field("locked", "boolean")),
    pageType("product", field("price", "number")),
    plainType("header", field("links", "link", { multiple: true })),
  ],
  {
    page: {
      "en-us": [
        { uid: "shop", title: "Our shop" },
        { uid: "vip", title: "Secret", locked: true },
      ],
      "fr-fr": [],
    },
    product: Array.from({ length: 27 }, (_, price) => ({ uid: `p${price}`, title: `Peg ${price}`, price })),
    header: [
      {
        uid: "h",
        title: "Header",
        links: [
          { title: "Shop", href: "/shop" },
          { title: "Jobs", href: "/jobs" },
        ],
      },
    ],
  },
);
const policy = { stack, exclude: ({ locked }) => locked, locales: ["en-us", "fr-fr"] };
const extraPages = [
  {
    url: "/shop",
    title: "Shop",
    markdown: "Free delivery.",
    list: { contentType: "product", sort: "-price" },
  },
  { url: "/fr/contact", title: "Nous joindre", markdown: "Appelez-nous en semaine." },
  { url: "/contact/", title: "Contact", markdown: "Call us on weekdays." },
  { url: "/vip", title: "Club", markdown: "Sign in first." },
  { url: "/broken", title: "Broken", list: { contentType: "nothing" } },
];

describe.each(SOURCES)("from the %s source", (source) => {
  test("with no config, a page that the site's code fills says so, and a hidden one answers like a missing one", async () => {
    const { site } = await setUpOn(source, policy);
    const current = (path) =>
      runTabTool(
        "contentstack_get_current_page",
        {},
        {
          url: `https://site.test${path}`,
          call: async (route, input) => (await site.call(route, input)).text,
        },
      );
    for (const path of ["/shop", "/cart"]) {
      expect(await current(path)).toMatch(
        /site's code puts this page together.*the page itself.*contentstack_list_entries/,
      );
    }
    expect(await current("/p3")).not.toContain("site's code");
    expect(await current("/vip")).toBe(await current("/cart"));
  });

  test("a search that finds the text of extraPages at an entry's URL gives that entry", async () => {
    const { site } = await setUpOn(source, { ...policy, extraPages });
    const { data } = await site.call("/search", { query: "free delivery" });
    expect(data.results).toMatchObject([{ contentType: "page", uid: "shop", snippet: "Free delivery." }]);
  });

  test("menu links that share a label take the text above them", async () => {
    const cards = field("cards", "group", {
      multiple: true,
      schema: [field("heading"), field("link", "link")],
    });
    const card = (heading) => ({ heading, link: { title: "Visit", href: `/${heading.toLowerCase()}` } });
    const menu = [{ uid: "m", title: "Menu", cards: [card("Asia"), card("Europe")] }];
    const options = { stack: stackOf([plainType("menu", cards)], { menu }), contentTypes: ["menu"] };
    const { site } = await setUpOn(source, options);
    expect((await site.call("/content-types", {})).data.navigation).toEqual([
      "[Asia](/asia)",
      "[Europe](/europe)",
    ]);
  });

  test("extraPages adds text and a list to an entry, however it is read", async () => {
    const { site } = await setUpOn(source, { ...policy, extraPages });
    const { data, text } = await site.call("/entry-by-url", { url: "/fr/shop" });
    expect(data.markdown).toMatch(
      /^# Our shop\n\nFree delivery\.\n\n- \[Peg 26\]\(\/fr-fr\/p26\) \| price: 26\n/,
    );
    expect(data.markdown).toMatch(/\[Peg 0\]\(\/fr-fr\/p0\) \| price: 0$/);
    expect(text).not.toContain("site's code");
    expect((await site.call("/entry", { contentType: "page", uid: "shop", locale: "fr" })).text).toBe(text);
    expect((await site.call("/search", { query: "free delivery" })).data.results).toMatchObject([
      { url: "/shop" },
    ]);
  });

  test("a list that is too long for its page names the call, or the URL, for the rest", async () => {
    const product = Array.from({ length: 104 }, (_, price) => ({
      uid: `p${price}`,
      title: `Peg ${price}`,
      price,
    }));
    const list = { sort: "price", filters: [{ value: 1, op: "gt", field: "price" }], contentType: "product" };
    const { site, request, handler } = await setUpOn(source, {
      stack: stackOf([pageType("product", field("price", "number"))], { product }),
      site: { name: "Pegs", url: "http://site.test" },
      extraPages: [{ url: "/shop", title: "Shop", list }],
    });
    const { text } = await site.call("/entry-by-url", { url: "/shop" });
    const [, input] = /Peg 101.*\n\nAnd (?:2 )?more.*\n\n.*contentstack_list_entries with (.*)$/.exec(text);
    const { data } = await site.call("/entries", JSON.parse(input));
    expect(data.results.map(({ uid }) => uid)).toEqual(["p102", "p103"]);

    const [, url] = /\((.*)\)\n$/.exec(await (await request("/pages/shop.md")).text());
    expect((await (await handler(new Request(url))).json()).results).toEqual(data.results);
  });

  test("a page without an entry is searched and read like any other, in its own locale", async () => {
    const { site } = await setUpOn(source, { ...policy, extraPages });
    for (const [locale, query, title] of [
      ["en", "call weekday", "Contact"],
      ["fr", "semaine", "Nous joindre"],
    ]) {
      const [{ url, contentType, uid }] = (await site.call("/search", { query, locale })).data.results;
      const read = await site.call("/entry-by-url", { url });
      expect(read.data.title).toBe(title);
      expect(await site.call("/entry", { contentType, uid, locale })).toEqual(read);
    }
    expect((await site.call("/entry-by-url", { url: "/vip" })).data.markdown).toBe(
      "# Club\n\nSign in first.",
    );
    expect(await failure(site.call("/entry-by-url", { url: "/broken" }))).toMatchObject({
      code: "invalid_config",
    });
  });

  test("the overview says what the site is and what is in its navigation", async () => {
    const { site } = await setUpOn(source, {
      ...policy,
      contentTypes: ["page", "product", "header"],
      site: { name: "Pegs", url: "https://pegs.example", description: "Tent pegs." },
      extraPages: extraPages.slice(0, 3),
    });
    const { text } = await site.call("/content-types", {});
    expect(text).toMatch(/^Pegs: Tent pegs\./);
    expect(text).toContain("Navigation: [Shop](/shop), [Jobs](/jobs), [Contact](/contact/)\n");
    expect(text.includes("- product | 27 entries")).toBe(source === "replica");
  });
});

test.each([
  ["/item?id=2#details", "/item?id=2#details"],
  ["/about?id=2#access_token=secret", "/about?id=2"],
  [`/about?state=${"x".repeat(2000)}`, "/about"],
])("the current page is asked for without a token in its fragment or a huge query", async (path, sent) => {
  const tab = { url: `https://site.test${path}`, call: async (_route, { url }) => url };
  expect(await runTabTool("contentstack_get_current_page", {}, tab)).toBe(`https://site.test${sent}`);
});

test.each(SOURCES)("a link field called url shows as a link (%s)", async (source) => {
  const types = [
    pageType("page", reference("social", "profile")),
    plainType("profile", field("url", "link")),
  ];
  const profile = [
    { uid: "m", title: "Mastodon", url: { title: "Follow us", href: "https://m.example/@us" } },
  ];
  const page = [{ uid: "a", title: "About", social: [stub("profile", "m")] }];
  const { site } = await setUpOn(source, {
    stack: stackOf(types, { page, profile }),
    embeddedTypes: ["profile"],
  });
  expect((await site.call("/entry-by-url", { url: "/a" })).text).toContain(
    "[Follow us](https://m.example/@us)",
  );
});
