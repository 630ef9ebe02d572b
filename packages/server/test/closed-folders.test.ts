import { mkdtemp, readdir, readFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createCdaClient, getEntryByUrl } from "@contentstack-webmcp/cda-queries";
import { createMemoryIndex, updateIndex, updateSnapshot } from "@contentstack-webmcp/search";
import { serveMarkdown } from "@contentstack-webmcp/server/markdown";
import { createSite } from "@contentstack-webmcp/tools";
import { Hono } from "hono";
import { describe, expect, test, vi } from "vitest";
import {
  captureConsole,
  failure,
  field,
  listen,
  pageType,
  plainType,
  reference,
  setUp,
  skipAhead,
  stackOf,
  stub,
} from "../../../test-support/index.ts";

const MINUTE = 60_000;
const MARKER = /zebra/i;
const html = (body, init = {}) =>
  new Response(`<!doctype html><html><body>${body}</body></html>`, {
    ...init,
    headers: { "content-type": "text/html", ...init.headers },
  });
const redirect = (location) => new Response(null, { status: 307, headers: { location } });
const status = (code) => () => new Response("No", { status: code });
const page = (url, title, more = {}) => ({
  uid: url.replace(/\W/g, "_"),
  url,
  title,
  body: `${title} walks`,
  ...more,
});

const walks = () =>
  stackOf([pageType("article", field("body"), reference("related", "article"))], {
    article: [
      page("/", "Home"),
      page("/members", "Join the club"),
      ...["a", "b", "c", "d"].map((name) =>
        page(`/blog/${name}`, `Trail ${name}`, {
          related: [stub("article", "_members_a"), stub("article", "_")],
        }),
      ),
      ...["a", "b", "c", "d"].map((name) => page(`/members/${name}`, `Zebra ${name}`)),
    ],
  });

/** A site on loopback. `guard` answers below /members/, and `answer` may take any path. */
async function startSite({ guard = undefined, answer = undefined, stack = walks(), ...config } = {}) {
  const state = { guard, answer, requests: [] };
  const url = await listen(async (request) => {
    const { pathname } = new URL(request.url);
    state.requests.push({ pathname, cookie: request.headers.get("cookie") });
    const guarded = pathname.startsWith("/members/") && state.guard?.(pathname);
    return (await state.answer?.(pathname, request)) || guarded || html(`<h1>Trail ${pathname}</h1>`);
  });
  const world = await setUp({ stack, limits: { perSecond: 9999 }, site: { name: "Walks", url }, ...config });
  return { ...world, state, url };
}

const ROUTES = [
  "/entry-by-url?url=/members/c",
  "/entry?contentType=article&uid=_members_d",
  "/entry-by-url?url=/blog/a",
  "/entries?contentType=article&limit=25",
  "/search?query=walks&limit=25",
  "/content-types?contentType=article",
  "/pages/members/b.md",
  "/pages/blog/b.md",
  "/llms.txt",
  "/sitemap.md",
];

const textAt = async ({ request }, route) => (await request(route)).text();
const opens = async ({ request }, url) => (await request(`/entry-by-url?url=${url}`)).ok;
const titlesOf = async (site) => (await site.call("/entries", { contentType: "article", limit: 25 })).text;

async function expectClosed(world) {
  for (const route of ROUTES) expect(await textAt(world, route), route).not.toMatch(MARKER);
  expect((await world.json("/entries?contentType=article")).total).toBe(6);
  expect(await opens(world, "/members")).toBe(true);
}

describe("a closed folder", () => {
  test.each(ROUTES)("is hidden in a new process's first call, to %s", async (route) => {
    const world = await startSite({ guard: () => redirect("/login") });
    const text = await (await world.request(route, { headers: { cookie: "member=1" } })).text();
    expect(text).not.toMatch(MARKER);
    expect(text).toMatch(/members/.test(route) ? /not.found/ : /Trail|Home/);
    expect(world.state.requests.filter(({ cookie }) => cookie)).toEqual([]);
  });

  test.each([
    ["401", status(401)],
    ["403", status(403)],
    [
      "a redirect that carries the way back",
      (path) => redirect(`/konto?zurueck=${encodeURIComponent(path)}`),
    ],
    ["a redirect of each page to one offer", () => redirect("/offer")],
    ["a redirect to a sign-in on another host", () => redirect("https://id.example/authorize?client_id=1")],
    [
      "Next's redirect inside a 200",
      () => html('<script>$RX("B:0","NEXT_REDIRECT;replace;/login;307;")</script>'),
    ],
    [
      "Next's forbidden() inside a 200",
      () => html('<template data-dgst="NEXT_HTTP_ERROR_FALLBACK;403"></template>'),
    ],
    ["a meta refresh", () => html('<meta http-equiv="refresh" content="0;url=/sign-in">')],
    ["Astro's prerendered redirect", () => html('<meta http-equiv="refresh" content="2;url=/login">')],
    [
      "a sign-in form below a menu that names the pages",
      () => html('<nav>Zebra a b c d</nav><h1>Welcome</h1><input type="password">'),
    ],
    ["a sign-in form in place of the page", () => html('<form><input type="password"></form>')],
    [
      "a rewrite to one other page",
      () => html("Become a member", { headers: { "x-middleware-rewrite": "/offer" } }),
    ],
  ])("is known by %s", async (_, guard) => {
    await expectClosed(await startSite({ guard }));
  });

  test("is known behind a locale redirect that calls the server by another name", async () => {
    const answer = (path, request) => {
      const named = `http://localhost:${new URL(request.url).port}`;
      if (!path.startsWith("/en/")) return redirect(`${named}/en${path}`);
      return path.startsWith("/en/members/") && redirect(`${named}/en/login`);
    };
    await expectClosed(await startSite({ answer }));
  });

  test("may lie inside an open one, and takes a closed page at its own path with it", async () => {
    const article = [..."abc"].flatMap((name) => [
      page(`/docs/${name}`, `Trail ${name}`),
      page(`/docs/staff/${name}`, `Zebra ${name}`),
    ]);
    const stack = stackOf([pageType("article", field("body"))], {
      article: [...article, page("/docs/staff", "Zebra index", { uid: "zz" })],
    });
    const world = await startSite({
      stack,
      answer: (path) => path.startsWith("/docs/staff") && status(401)(),
    });
    const { results } = await world.json("/search?query=walks&limit=25");
    expect(results.map(({ title }) => title).sort()).toEqual(["Trail a", "Trail b", "Trail c"]);
  });

  test("is closed in a locale that the site has no pages for", async () => {
    const stack = { ...walks(), locales: [{ code: "fr-fr", fallback_locale: "en-us" }] };
    const answer = (path) => path.startsWith("/fr-fr") && status(404)();
    const world = await startSite({ stack, locales: ["en-us", "fr-fr"], guard: status(401), answer });
    expect(await opens(world, "/fr-fr/members/a")).toBe(false);
    expect(await opens(world, "/fr-fr/blog/a")).toBe(true);
  });

  test("stays open to the site's own queries, and behind authorize", async () => {
    const world = await startSite({ guard: status(401), authorize: () => true });
    expect(await textAt(world, "/search?query=zebra")).toMatch(/Zebra a/);
    expect(
      (await getEntryByUrl(createCdaClient({ ...world.config, authorize: undefined }), { url: "/members/a" }))
        .entry.title,
    ).toBe("Zebra a");
    expect(world.state.requests).toEqual([]);
  });

  test("is not in a public snapshot's files", async () => {
    const { client } = await startSite({ guard: status(401) });
    const folder = await mkdtemp(join(tmpdir(), "closed-"));
    await updateSnapshot(client, folder, { public: true, wait: async (ms) => skipAhead(ms) });
    const names = ["../manifest.json", ...(await readdir(join(folder, "data")))];
    const text = (
      await Promise.all(names.map((name) => readFile(join(folder, "data", name), "utf8")))
    ).join();
    expect(text).toMatch(/Trail a/);
    expect(text).not.toMatch(/zebra|members\//i);
  });
});

describe("what closes nothing", () => {
  test.each([
    ["one moved page", (path) => path === "/members/a" && redirect("/blog/a")],
    ["a slash", (path) => /members\/\w$/.test(path) && redirect(`${path}/`)],
    ["a locale", (path) => !path.startsWith("/en") && redirect(`/en${path}`)],
    ["a sign-in form on every page", () => html('<input type="password">')],
    ["a 404", (path) => path !== "/" && status(404)()],
    [
      "an article that quotes Next",
      () => html("<code>data-dgst=&quot;NEXT_REDIRECT;replace;/login;307;</code>"),
    ],
  ])("%s", async (_, answer) => {
    expect((await (await startSite({ answer })).json("/search?query=zebra")).total).toBe(4);
  });

  test.each([
    ["a 5xx", status(503)],
    ["a firewall", status(403)],
    ["a site that hangs", () => new Promise(() => {})],
  ])("%s is no evidence, and is logged once", async (_, answer) => {
    const warn = captureConsole("warn");
    const world = await startSite({ answer, limits: { timeoutMs: 3000 } });
    expect(await opens(world, "/members/a")).toBe(true);
    expect((await world.json("/search?query=walks")).total).toBe(10);
    expect(warn.mock.calls.join()).toMatch(/could not be asked/);
    expect(warn).toHaveBeenCalledTimes(1);
  });

  test("a rate limiter's 403 hides a folder for less than a minute", async () => {
    const world = await startSite({ guard: status(403) });
    await expectClosed(world);
    world.state.guard = undefined;
    skipAhead(35_000);
    await vi.waitFor(async () => expect(await titlesOf(world.site)).toMatch(/Zebra d/), 10_000);
    await vi.waitFor(async () => expect(await textAt(world, ROUTES[2])).toMatch(/Zebra a/), 10_000);
  });
});

test.each([
  ["401", status(401)],
  ["a redirect", (path) => path !== "/login" && redirect("/login")],
])("a home page that asks for a sign-in by %s stops every answer, and names authorize", async (_, answer) => {
  const { site, client } = await startSite({ answer });
  for (const calling of [
    site.call("/search", { query: "walks" }),
    site.call("/content-types", {}),
    site.source.assets({ query: "map" }),
    updateIndex(client, createMemoryIndex()),
  ].map(failure))
    expect((await calling).message).toMatch(/set authorize/);
});

describe("over time", () => {
  test("a folder closes, stays closed while the site is down, and opens again", async () => {
    captureConsole("warn");
    const world = await startSite();
    expect((await world.json("/search?query=zebra")).total).toBe(4);
    world.state.guard = status(401);
    skipAhead(11 * MINUTE);
    await vi.waitFor(() => expectClosed(world), 10_000);

    world.state.answer = status(502);
    skipAhead(30 * MINUTE);
    await expectClosed(world);

    Object.assign(world.state, { answer: undefined, guard: undefined });
    skipAhead(30 * MINUTE);
    expect((await world.json("/search?query=zebra")).total).toBeGreaterThanOrEqual(4);
  });

  async function store(kind, client) {
    if (kind === "index") {
      const searchIndex = createMemoryIndex();
      await updateIndex(client, searchIndex);
      return { searchIndex };
    }
    const snapshot = await mkdtemp(join(tmpdir(), "closed-"));
    await updateSnapshot(client, snapshot, { wait: async (ms) => skipAhead(ms) });
    return { snapshot };
  }

  test.each(["index", "snapshot"])("verdicts travel in a stored %s", async (kind) => {
    const { client, config, state } = await startSite({ guard: status(401) });
    const stored = await store(kind, client);
    state.requests.length = 0;
    expect(await titlesOf(createSite({ ...config, ...stored }))).not.toMatch(MARKER);
    expect(state.requests).toEqual([]);
  });

  test.each([
    ["index", true],
    ["snapshot", true],
    ["index", false],
    ["snapshot", false],
  ])(
    "a new process hides what closed after its %s was written (site asked then: %s)",
    async (kind, wasAsked) => {
      const warn = captureConsole("warn");
      const { config, state } = await startSite();
      const stored = await store(
        kind,
        createCdaClient({ ...config, site: wasAsked ? config.site : undefined }),
      );
      state.guard = status(401);
      skipAhead(11 * MINUTE);
      const site = createSite({ ...config, ...stored });
      expect((await site.call("/entry-by-url", { url: "/blog/a" })).text).not.toMatch(MARKER);
      expect(await titlesOf(site)).not.toMatch(MARKER);
      expect(warn).not.toHaveBeenCalled();
    },
  );

  test("a crawl of 20 folders costs the site at most 60 requests, and a warm call none", async () => {
    const article = Array.from({ length: 700 }, (_, at) =>
      page(`${at % 20 ? `/folder${at % 20}` : ""}/p${at}`, `Trail ${at}`),
    );
    const world = await startSite({ stack: stackOf([pageType("article", field("body"))], { article }) });
    await world.request("/llms.txt");
    const { length } = world.state.requests;
    expect(length).toBeLessThanOrEqual(60);
    for (const { url } of article) expect((await world.request(`/pages${url}.md`)).status).toBe(200);
    expect(world.state.requests).toHaveLength(length);
  });
});

test("a Hono site's guard closes its folder on every route, from the first call", async () => {
  const app = new Hono();
  const url = await listen(app.fetch);
  const { handler } = await setUp({ stack: walks(), site: { name: "Walks", url } });
  app.use(async (context, next) => {
    context.res = await serveMarkdown(context.req.raw, {
      fetch: app.fetch,
      next: () => next().then(() => context.res),
    });
  });
  app.all("/api/contentstack/*", (context) => handler(context.req.raw));
  app.use("/members/:name", async (context) => context.redirect("/login"));
  app.get("/:path{[^.]*}", (context) => context.html("<h1>Trail</h1>"));
  const paths = [
    "/llms.txt",
    "/members/a.md",
    "/blog/a.md",
    ...ROUTES.map((route) => `/api/contentstack${route}`),
  ];
  const texts = await Promise.all(paths.map(async (path) => (await fetch(url + path)).text()));
  expect(texts.join()).not.toMatch(MARKER);
  expect(texts[0]).toMatch(/Trail d/);
  expect(texts[2]).toMatch(/Trail a walks/);
});

describe("what the site's code adds", () => {
  const organization = {
    "@graph": [{ "@type": "OnlineStore", name: "Walks Ltd", vatID: "GB 123", telephone: "+44 1632 960000" }],
  };
  const home = `<script type="application/ld+json">${JSON.stringify(organization)}</script>
    <main><article><footer>Posted by Ada</footer></article></main>
    <footer><h2>Explore</h2><nav><a href="/blog/a">Trail a</a></nav>
    <h2>Reach us</h2><p><a href="tel:+441632960000">+44 1632 960000</a> <a href="mailto:hi@walks.example">Write to us</a></p>
    <address>1 Fell Road<br>Keswick</address><p>Dogs are welcome.</p><p hidden>Old number</p></footer>`;
  const stores = `<title>Stores | Walks</title><header>Menu</header>
    <main><h1>Our stores</h1><!--$?--><template id="B:0"></template>Loading<!--/$--></main><footer>Legal</footer>
    <div hidden id="S:0"><p>Ambleside opens at nine. <a href="map">Map</a></p></div>`;
  const answer = (path) => ({ "/": html(home), "/stores": html(stores), "/contact": status(404)() })[path];
  const extraPages = [
    { url: "/stores" },
    { url: "/contact", title: "Contact", markdown: "Ring us." },
    { url: "/members/perks", title: "Zebra perks" },
  ];

  test.each([
    ["a replica", {}],
    ["the live CDA", { searchIndex: createMemoryIndex() }],
  ])("the footer is a page that search finds and the overview names, on %s", async (_, options) => {
    captureConsole("warn");
    const { site } = await startSite({ answer, ...options });
    for (const [query, fact] of [
      ["what is your phone number", "1632 960000"],
      ["email", "hi@walks.example"],
      ["address", "Fell Road"],
      ["vat", "GB 123"],
    ])
      expect((await site.call("/search", { query })).data.results[0].snippet).toContain(fact);
    const { footer } = (await site.call("/content-types", {})).data;
    const { text } = await site.call("/entry", { contentType: footer.contentType, uid: footer.uid });
    expect(text).toContain("Dogs are welcome.");
    expect(text).not.toMatch(/Ada|Trail|Explore|Old number/);
    expect(text.match(/960000/g)).toHaveLength(1);
  });

  test("the footer leaves out what a footer entry gives", async () => {
    const stack = stackOf([pageType("article"), plainType("footer", field("text"))], {
      article: [page("/", "Home")],
      footer: [{ uid: "f", title: "Footer", text: "Dogs are welcome." }],
    });
    const { site } = await startSite({ answer, stack, contentTypes: ["article", "footer"] });
    expect((await site.call("/search", { query: "dogs" })).data.results.map(({ uid }) => uid)).toEqual(["f"]);
    expect((await site.call("/search", { query: "phone" })).text).toContain("960000");
  });

  test("an extra page takes its title and text from the site, and follows them", async () => {
    const { site, state } = await startSite({ answer, extraPages });
    const { markdown } = (await site.call("/entry-by-url", { url: "/stores" })).data;
    expect(markdown).toBe("# Our stores\n\nAmbleside opens at nine. [Map](/map)");
    expect((await site.call("/search", { query: "ambleside" })).data.results[0].url).toBe("/stores");
    state.answer = (path) => path === "/stores" && html("<h1>Our stores</h1><p>Grasmere is new.</p>");
    skipAhead(30 * MINUTE);
    expect((await site.call("/search", { query: "grasmere" })).data.results[0].url).toBe("/stores");
    expect((await site.call("/search", { query: "phone" })).data.results).toEqual([]);
  });

  test("an index lists no extra page that the site lacks or closes", async () => {
    const world = await startSite({ answer, extraPages, guard: status(401) });
    const index = await textAt(world, "/llms.txt");
    expect(index).toContain("/stores.md");
    expect(index).not.toMatch(/contact|zebra/i);
    expect(await textAt(world, "/search?query=perks")).not.toMatch(MARKER);
  });
});

describe("sampling", () => {
  const siteOf = (urls, answer) =>
    startSite({
      answer,
      stack: stackOf([pageType("article", field("body"))], {
        article: urls.map((url, at) => page(url, `Trail ${at}`, { uid: `p${String(at).padStart(4, "0")}` })),
      }),
    });
  const listed = async ({ json }) =>
    (await json("/search?query=walks&limit=25")).results.map(({ url }) => url).sort();
  const inFolder = (folder, names) => [...names].map((name) => `${folder}/${name}`);

  test("ends for a folder with a stray space in its name", async () => {
    const world = await siteOf(
      ["/a", "/x/reports /q1", "/x/100%2520/q1"],
      (path) => path.startsWith("/x/") && status(401)(),
    );
    expect(await listed(world)).toEqual(["/a"]);
  });

  test("two open pages do not open a members' folder", async () => {
    const world = await siteOf(
      inFolder("/members", "abcdefghi"),
      (path) => /members\/[^ab]/.test(path) && status(401)(),
    );
    expect(await listed(world)).toEqual(inFolder("/members", "ab"));
  });

  test("two retired pages that lead to one list do not close their folder", async () => {
    const world = await siteOf(
      inFolder("/shop", "abcdef"),
      (path) => /shop\/[ab]$/.test(path) && redirect("/all"),
    );
    expect(await listed(world)).toEqual(inFolder("/shop", "cdef"));
  });

  test("a folder stays closed when its samples are deleted", async () => {
    const world = await siteOf(
      ["/a", ...inFolder("/club", "abcde")],
      (path) => path.startsWith("/club/") && status(401)(),
    );
    expect(await listed(world)).toEqual(["/a"]);
    for (const uid of ["p0001", "p0002"]) world.cda.unpublish("article", uid);
    world.state.answer = (path) => path.startsWith("/club/") && status(/[ab]$/.test(path) ? 404 : 401)();
    skipAhead(30 * MINUTE);
    expect(await listed(world)).toEqual(["/a"]);
  });

  test("a folder for each product leaves room for a closed one", async () => {
    const urls = [...Array.from({ length: 450 }, (_, at) => `/p/sku${at}/details/x`), "/club/a"];
    const world = await siteOf(urls, (path) => path.startsWith("/club/") && status(401)());
    expect((await world.json("/search?query=walks")).total).toBe(450);
    expect(world.state.requests.length).toBeLessThan(60);
  });

  test("a folder that closes while the CDA is down is not served from the old copy", async () => {
    captureConsole("warn");
    const world = await startSite();
    expect(await textAt(world, "/search?query=zebra")).toMatch(/Zebra a/);
    world.state.guard = status(401);
    world.cda.fail(503);
    skipAhead(30 * MINUTE);
    expect(await textAt(world, "/entry-by-url?url=/members/a")).not.toMatch(MARKER);
  });
});
