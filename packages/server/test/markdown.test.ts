import { remoteMcp } from "@contentstack-webmcp/server/mcp";
import { createSite } from "@contentstack-webmcp/tools";
import { toMarkdownPath, toPagePaths } from "@contentstack-webmcp/tools/internal";
import { indexFile, markdownFiles } from "@contentstack-webmcp/tools/markdown";
import { generateStack } from "cda-emulator";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { field, pageType, SOURCES, setUp, setUpOn, stackOf } from "../../../test-support/index.ts";

const site = { name: "Fernway", url: "https://fernway.example/", description: "Outdoor gear." };
const BASE = "https://fernway.example/api/contentstack";
const linksIn = (text) => [...text.matchAll(/\]\((\S+)\)/g)].map(([, url]) => url);
const textOf = async (response) => (await response).text();

/** Gives the pages that the indexes lead to, and checks each index's size. */
async function crawlIndexes(read, path = "/llms.txt") {
  const text = await read(path);
  expect(text.length).toBeLessThan(50_000);
  const pages = [];
  for (const url of linksIn(text)) {
    const below = url.replace(BASE, "");
    pages.push(...(below.endsWith(".txt") ? await crawlIndexes(read, below) : [below]));
  }
  return pages;
}

test.each(SOURCES)("every page of the index opens as markdown, in each locale (%s)", async (source) => {
  const { request } = await setUpOn(source, { site, mcp: remoteMcp() });
  const index = await textOf(request("/llms.txt"));
  expect(index).toMatch(/^# Fernway\n\n> Outdoor gear\.\n/);
  expect(index).toContain(`${BASE}/search?query=`);
  expect(index).toContain(`${BASE}/mcp`);
  expect(index.includes("may lack pages")).toBe(source === "live");
  const pages = await crawlIndexes((path) => textOf(request(path)));
  expect(pages).toEqual(expect.arrayContaining(["/pages/index.md", "/pages/about.md", "/pages/fr-fr.md"]));
  for (const path of pages) {
    const response = await request(path);
    expect([path, response.status, response.headers.get("x-robots-tag")]).toEqual([path, 200, null]);
    expect(await response.text()).not.toMatch(/\]\(\//);
  }
  expect(linksIn(await textOf(request("/sitemap.md")))).toContain("https://fernway.example/about");
});

test("a page is whole, with front matter, and names its HTML as canonical", async () => {
  const title = 'A: "b"\n---\nc\u2028';
  const entries = [{ uid: "a", title, url: "/café au lait", body: "Long words. ".repeat(2000) }];
  const { request } = await setUp({
    site,
    stack: stackOf([pageType("page", field("body"))], { page: entries }),
  });
  const response = await request("/pages/caf%C3%A9%20au%20lait.md");
  const canonical = "https://fernway.example/caf%C3%A9%20au%20lait";
  expect(Object.fromEntries(response.headers)).toMatchObject({
    "content-type": "text/markdown; charset=utf-8",
    link: `<${canonical}>; rel="canonical"`,
  });
  const [, head, body] = (await response.text()).split(/^---$/m);
  const fields = head
    .trim()
    .split(/[\n\u2028]/)
    .map((line) => /^(\w+): (.*)/.exec(line))
    .map(([, name, value]) => [name, JSON.parse(value)]);
  expect(Object.fromEntries(fields)).toMatchObject({
    title: expect.stringContaining('A: "b"'),
    canonical_url: canonical,
    locale: "en-us",
    last_updated: expect.stringMatching(/^\d{4}-/),
  });
  expect(body.match(/Long words/g)).toHaveLength(2000);
  const headers = { "if-none-match": response.headers.get("etag") };
  expect((await request("/pages/caf%C3%A9%20au%20lait.md", { headers })).status).toBe(304);
});

const flagged = stackOf(
  [
    pageType("page", field("hide_from_search", "boolean")),
    pageType("article", field("no_index", "boolean", { field_metadata: { default_value: true } })),
  ],
  {
    page: [
      { uid: "open", title: "Open" },
      { uid: "unlisted", title: "Unlisted", hide_from_search: true },
      { uid: "item", title: "Item", url: "/item?id=2" },
      { uid: "elsewhere", title: "Elsewhere", url: "https://other.example/x" },
    ],
    article: [{ uid: "default", title: "Default", no_index: true }],
  },
);
const extraPages = [
  { url: "/contact", title: "Contact", markdown: "Call [us](/open)." },
  { url: "/default", title: "Over a noindex entry" },
  { url: "/open", title: "Over a listed entry" },
];

test.each(SOURCES)("noindex and unlisted pages are marked, and are in no index (%s)", async (source) => {
  const { request } = await setUpOn(source, { site, stack: flagged, extraPages });
  expect((await crawlIndexes((path) => textOf(request(path)))).sort()).toEqual([
    "/pages/contact.md",
    "/pages/item.md?id=2",
    "/pages/open.md",
    "https://other.example/x",
  ]);
  expect(await textOf(request("/sitemap.md"))).not.toMatch(/article|default|unlisted/i);
  for (const name of ["unlisted", "default"]) {
    const { status, headers } = await request(`/pages/${name}.md`);
    expect([status, headers.get("x-robots-tag")]).toEqual([200, "noindex"]);
  }
  expect(await textOf(request("/pages/item.md?id=2"))).toContain("# Item");
  expect(await textOf(request("/pages/contact.md"))).toContain("[us](https://fernway.example/open)");
  expect((await request("/llms/en-us/article/1-100.txt")).status).toBe(404);
});

test("markdownFiles gives what the routes serve, less the unlisted pages", async () => {
  const { config, request } = await setUp({ site, stack: flagged, extraPages });
  const onSkip = vi.fn();
  const basePath = "/api/contentstack";
  const paths = [];
  for await (const file of markdownFiles(
    {
      ...createSite(config),
      basePath,
      searchPath: `${basePath}/search`,
      listPath: `${basePath}/entries`,
      typesPath: `${basePath}/content-types`,
    },
    onSkip,
  )) {
    paths.push(file.path.replace(basePath, ""));
    expect(file.text).toBe(await textOf(request(paths.at(-1))));
  }
  expect(paths.sort().join(" ")).toBe(
    "/404.md /llms.txt /pages/contact.md /pages/default.md /pages/open.md /sitemap.md",
  );
  expect(onSkip.mock.calls.map(([url]) => url).sort()).toEqual(["/item?id=2", "https://other.example/x"]);
});

test("all that is missing gets one markdown 404, which points to the index and to search", async () => {
  const { request } = await setUp({ site });
  const expected = await textOf(request("/404.md"));
  expect(expected).toContain(`${BASE}/llms.txt`);
  expect(expected).toContain(`${BASE}/search`);
  const parts = ["page/2-101", "page/101-200", "page/0-0", "nothing/1-100"].map(
    (part) => `/llms/en-us/${part}.txt`,
  );
  for (const path of ["/pages/nothing.md", "/pages/%zz%00.md", "/pages/a.b/c.md", "/llms/xx.txt", ...parts]) {
    const response = await request(path);
    expect([path, response.status, await response.text()]).toEqual([path, 404, expected]);
  }
});

test("markdown is closed wherever reading by URL is, and a custom route keeps its path", async () => {
  const tools = { contentstack_get_entry_by_url: false, contentstack_get_current_page: false };
  for (const options of [{}, { site, tools }, { site, authorize: () => false }]) {
    const { json } = await setUp(options);
    for (const path of ["/llms.txt", "/pages/about.md"]) expect(await json(path)).toHaveProperty("error");
  }
  const { json } = await setUp({ site, customRoutes: { "/llms.txt": { handler: () => "mine" } } });
  expect(await json("/llms.txt")).toBe("mine");
});

test("a locale on a host of its own is read by that host", async () => {
  const urls = {
    toSite: ({ path, locale }) => (locale === "fr-fr" ? `https://fernway.fr.example${path}` : path),
    fromSite: ({ hostname, pathname }) =>
      hostname === "fernway.fr.example" ? { path: pathname, locale: "fr-fr" } : undefined,
  };
  const { request } = await setUp({ site, urls });
  expect(await textOf(request("/llms/fr-fr.txt?_site=x"))).toContain("(https://fernway.fr.example/index.md)");
  expect(await textOf(request("/pages/index.md?_site=fernway.fr.example"))).toContain('locale: "fr-fr"');
  expect(await textOf(request("/pages/index.md?_site=internal:3000"))).toContain('locale: "en-us"');
});

test("a crawl of 1,000 pages and 1,000 dead links asks the CDA for nothing but its sync", async () => {
  const stack = generateStack({ entries: 1000, chars: 300 });
  const { cda, request } = await setUpOn("replica", { site, stack, contentTypes: ["article"] });
  await vi.waitFor(async () => expect(await textOf(request("/llms.txt"))).not.toContain("may lack"), 20_000);
  // With the clock stopped, no sync is due.
  vi.useFakeTimers({ toFake: ["Date"] });
  try {
    await request("/llms.txt");
    const before = cda.requests.length;
    const pages = await crawlIndexes((path) => textOf(request(path)));
    expect(new Set(pages).size).toBe(1000);
    for (const path of pages) {
      expect((await request(path)).status).toBe(200);
      expect((await request(path.replace(".md", "-gone.md"))).status).toBe(404);
    }
    expect(cda.requests.slice(before)).toEqual([]);
  } finally {
    vi.useRealTimers();
  }
}, 90_000);

test("indexes of any site lead to each page once, and stay within 50,000 characters", async () => {
  const client = { locales: ["en"], config: { site } };
  const sizes = fc.array(fc.oneof(fc.integer({ min: 1, max: 260 }), fc.constant(100)), {
    minLength: 1,
    maxLength: 4,
  });
  const property = fc.asyncProperty(sizes, fc.constantFrom(5, 250), async (totals, length) => {
    const link = (type, at) => ({
      title: "T".repeat(length),
      url: `/${type}/${at}/${"u".repeat(length)}`,
      summary: "s".repeat(160),
    });
    const sitemap = async ({ contentType, offset, limit }) => ({
      locale: "en",
      locales: ["en"],
      groups: totals
        .map((total, type) => ({ contentType: `t${type}`, title: "Type", total }))
        .filter((group) => !contentType || group.contentType === contentType)
        .map((group) => ({
          ...group,
          items: Array.from({ length: Math.min(limit, group.total - offset) }, (_, at) =>
            link(group.contentType, offset + at),
          ),
        })),
    });
    const markdownSite = { source: { sitemap }, client, basePath: "/api/contentstack" };
    const pages = await crawlIndexes(async (path) => (await indexFile(markdownSite, path)).text);
    const total = totals.reduce((sum, each) => sum + each);
    expect([pages.length, new Set(pages).size]).toEqual([total, total]);
  });
  await fc.assert(property, { seed: 1, numRuns: 20, examples: [[[25_050, 3], 5]] });
});

test("each page has a markdown path of its own", () => {
  const segments = fc.array(fc.constantFrom("index", "sitemap", "404", "a", "b.md", "c.html"), {
    maxLength: 3,
  });
  const property = fc.property(segments, (all) => {
    const path = `/${all.join("/")}`;
    expect(toPagePaths(toMarkdownPath(path))[0]).toBe(path);
    expect(["/sitemap.md", "/404.md"]).not.toContain(toMarkdownPath(path));
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test("a page opens however its markdown's URL is typed, as a route and in the read tool", async () => {
  const { request, json } = await setUp({ site });
  expect(await textOf(request("/pages/about"))).toBe(await textOf(request("/pages/about.md")));
  const urlOf = async (url) => (await json(`/entry-by-url?url=${url}`)).url;
  for (const url of ["/about.md", `${BASE}/pages/about.md`]) expect(await urlOf(url)).toBe("/about");
  for (const url of ["Fernway.example", "/index.md", `${BASE}/pages/index.md`])
    expect(await urlOf(url)).toBe("/");
  for (const url of ["/pages/about.md", "other.example"]) expect(await urlOf(url)).toBeUndefined();
});

test.each(SOURCES)("llms.txt has a filter and a sort that give results on this site (%s)", async (source) => {
  const follow = async (options, path) => {
    const { request, json } = await setUpOn(source, { site, ...options });
    const [, example] = /- Filter and sort: `GET (\S+)`/.exec(await textOf(request(path))) ?? [];
    return example && { example, ...(await json(example.replace(BASE, ""))) };
  };
  const demo = await follow({}, "/llms.txt");
  expect(demo.example).toMatch(/\/entries\?contentType=product&filters=%5B.*&sort=price$/);
  expect(demo.results.length).toBeGreaterThan(0);
  expect((await follow({}, "/llms/fr-fr.txt")).results[0].url).toMatch(/^\/fr/);
  const bare = stackOf([pageType("page")], { page: [{ uid: "a", title: "A" }] });
  expect((await follow({ stack: bare }, "/llms.txt")).results).toHaveLength(1);
  expect(await follow({ tools: { contentstack_list_entries: false } }, "/llms.txt")).toBeUndefined();
});
