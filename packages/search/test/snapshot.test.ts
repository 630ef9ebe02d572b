import { existsSync, mkdirSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { createContentstackTools } from "@contentstack-webmcp/core";
import { createSite } from "@contentstack-webmcp/tools";
import { createSnapshotSite } from "@contentstack-webmcp/tools/internal";
import { describe, expect, test } from "vitest";
import {
  captureConsole,
  entryRequests,
  failure,
  field,
  pageType,
  plainType,
  reference,
  setUp,
  setUpOn,
  skipAhead,
  stackOf,
  stub,
} from "../../../test-support/index.ts";
import { answerOf, newFolder, readFiles, serveFolder, writeSnapshot } from "./snapshot.ts";

const post = (uid, title, more = {}) => ({ uid, title, url: `/${uid}`, body: `About ${title}.`, ...more });
const postType = pageType(
  "post",
  ...["body", "notes"].map((uid) => field(uid)),
  ...["locked", "no_index"].map((uid) => field(uid, "boolean")),
  reference("by", "person"),
);

/** A small site with its snapshot, which a file server serves. */
async function start(more = {}) {
  const posts = [
    post("marmots", "Marmots", { by: [stub("person", "ann")], notes: "zebrafish" }),
    post("ibex", "Ibex"),
    post("club", "Axolotl club", { locked: true }),
    post("thanks", "Thank you", { no_index: true }),
  ];
  const stack = stackOf([postType, plainType("person", field("bio"))], {
    post: { "en-us": posts, fr: [post("ibex", "Bouquetins", { url: "/bouquetins" })] },
    person: [{ uid: "ann", title: "Ann", bio: "A glaciologist." }],
  });
  const policy = { embeddedTypes: ["person"], exclude: ({ locked }) => locked, limits: { perSecond: 9999 } };
  const world = await setUp({ stack, ...policy, ...more });
  const { folder } = await writeSnapshot(world.config);
  const host = await serveFolder(folder);
  world.cda.clearRequests();
  const newServer = (changes = {}) => createSite({ ...world.config, snapshot: host.url, ...changes });
  return { ...world, folder, host, newServer, warn: captureConsole("warn") };
}

const titles = async (site, query) =>
  (await site.call("/search", { query })).data.results.map(({ title }) => title);
const read = (site, url, visitor) => answerOf(site, "/entry-by-url", { url }, visitor);
const fileWith = (folder, text) =>
  join(folder, [...readFiles(folder)].find(([, all]) => all.includes(text))[0]);
const htmlPage = () => new Response("<!doctype html><title>App</title>");

test("a tab and a new server give the answers of a replica in memory, on the demo stack", async () => {
  const { cda, config, site } = await setUpOn("replica");
  const { folder } = await writeSnapshot(config);
  const { url } = await serveFolder(folder);
  const readers = [
    createSnapshotSite({ snapshot: url }),
    createSite({ ...config, snapshot: url }),
    createSite({ ...config, snapshot: folder }),
  ];
  const calls = [["/content-types", {}]];
  for (const { uid: contentType } of (await site.call("/content-types", {})).data.contentTypes) {
    calls.push(["/content-types", { contentType }]);
    for (const locale of config.locales) {
      calls.push(["/entries", { contentType, locale, sort: "newest" }]);
      for (const { uid, url, title } of (await site.call("/entries", { contentType, locale })).data.results) {
        calls.push(["/entry", { contentType, uid, locale }], ["/search", { query: title, locale }]);
        if (url) calls.push(["/entry-by-url", { url }]);
      }
    }
  }
  expect(calls.length).toBeGreaterThan(50);
  cda.clearRequests();
  for (const [route, input] of calls) {
    const expected = await answerOf(site, route, input);
    expect(expected.error).toBeUndefined();
    for (const reader of readers) expect(await answerOf(reader, route, input)).toEqual(expected);
  }
  expect(entryRequests(cda)).toEqual([]);
});

describe("on a server", () => {
  test("the first answer comes after a sync, and only what changed is fetched", async () => {
    const { cda, newServer, warn } = await start();
    expect(await titles(newServer(), "marmots")).toEqual(["Marmots"]);
    expect(cda.requests.map(({ path }) => path.split("/").at(-1)).sort()).toEqual(["content_types", "sync"]);

    cda.unpublish("post", "ibex");
    cda.publish("person", { uid: "ann", title: "Ann", bio: "A volcanologist." });
    expect((await read(newServer(), "/ibex")).error).toBe("not_found");
    expect(await titles(newServer(), "volcanologist")).toEqual(["Marmots"]);
    expect(await titles(newServer(), "glaciologist")).toEqual([]);
    expect(warn).not.toHaveBeenCalled();
  });

  test("a snapshot that could not be synced gives no answer", async () => {
    const { cda, newServer } = await start();
    cda.unpublish("post", "ibex");
    cda.fail(503, { path: "/stacks/sync" });
    expect((await read(newServer(), "/ibex")).error).toBe("not_found");
  });

  test("an unlisted page is read from the CDA, while a dead link costs no request", async () => {
    const { cda, newServer } = await start();
    const site = newServer();
    expect((await read(site, "/nowhere")).error).toBe("not_found");
    expect((await read(site, "/club")).error).toBe("not_found");
    expect(entryRequests(cda)).toEqual([]);
    expect((await read(site, "/Thanks/")).data.title).toBe("Thank you");
    expect((await site.call("/entry", { contentType: "post", uid: "thanks" })).data.title).toBe("Thank you");
    expect(entryRequests(cda)).toHaveLength(1);
    expect(await titles(site, "thank")).toEqual([]);

    cda.unpublish("post", "thanks");
    await site.refresh();
    expect((await read(site, "/thanks")).error).toBe("not_found");
  });

  test("a webhook takes an entry out while the CDA is down", async () => {
    const { cda, newServer } = await start();
    const site = newServer();
    await titles(site, "ibex");
    cda.fail(503);
    await site.refresh({ contentType: "person", uid: "ann" });
    expect(await titles(site, "glaciologist")).toEqual([]);
    expect(await titles(site, "ibex")).toEqual(["Ibex"]);
  });

  test("a folder may be a file URL, a URL may have a query, and a function may fetch the files", async () => {
    const { cda, folder, host, newServer, warn } = await start();
    const fetchFile = (path, init) => fetch(`${host.url}/${path}`, init);
    const urls = [`${host.url}/`, `${host.url}/manifest.json`, new URL(`${host.url}?key=1`)];
    for (const snapshot of [pathToFileURL(folder), `${folder}/`, fetchFile, ...urls]) {
      expect(await titles(newServer({ snapshot }), "ibex")).toEqual(["Ibex"]);
    }
    expect(entryRequests(cda)).toEqual([]);
    expect(warn).not.toHaveBeenCalled();
  });

  const editManifest = (changes) => (world) => {
    const manifest = JSON.parse(readFiles(world.folder).get("manifest.json"));
    writeFileSync(join(world.folder, "manifest.json"), JSON.stringify({ ...manifest, ...changes }));
  };
  test.each([
    ["is missing", ({ folder }) => rmSync(join(folder, "manifest.json")), /manifest.json gave status 404/],
    [
      "has no folder",
      ({ folder }) => ({ snapshot: join(folder, "none") }),
      /manifest.json could not be read.*ENOENT/,
    ],
    ["is an HTML page", () => ({ snapshot: async () => htmlPage() }), /manifest.json is missing or damaged/],
    ["has a later format", editManifest({ format: 99 }), /has format 99/],
    ["has a damaged manifest", editManifest({ server: undefined }), /manifest.json is damaged/],
    ["lacks a file", ({ folder }) => rmSync(fileWith(folder, "# Ibex")), /gave status 404/],
    [
      "has a damaged file",
      ({ folder }) => writeFileSync(fileWith(folder, "# Ibex"), "[]"),
      /is missing or damaged/,
    ],
    ["has an expired position", ({ cda }) => void cda.expireSyncTokens(), /Sync refused/],
    ["shows an excluded field", () => ({ excludeFields: ["post.notes"] }), /fields have changed/],
    ["shows an embedded type", () => ({ embeddedTypes: [] }), /types or fields have changed/],
    [
      "has another exclude",
      () => ({ exclude: ({ locked, uid }) => locked || uid === "marmots" }),
      /another config/,
    ],
    [
      "has an exclude that asks for a key",
      () => ({ exclude: (entry) => entry.locked || Object.hasOwn(entry, "notes") }),
      /another config/,
    ],
    [
      "has an exclude that lists the keys",
      () => ({ exclude: (entry) => entry.locked || Object.keys(entry).includes("notes") }),
      /another config/,
    ],
    ["has other locales", () => ({ locales: ["fr"] }), /another config/],
  ])("one that %s gives one log line and the usual answers", async (_, spoil, reason) => {
    const world = await start();
    const changes = spoil(world);
    const usual = world.newServer({ ...changes, snapshot: undefined });
    const site = world.newServer(changes);
    const queries = ["ibex", "marmots", "zebrafish", "glaciologist"];
    const ask = (each) => Promise.all(queries.map((query) => answerOf(each, "/search", { query })));
    expect(await ask(site)).toEqual(await ask(usual));
    skipAhead(31_000);
    expect(await ask(site)).toEqual(await ask(usual));
    expect(world.warn.mock.calls).toEqual([[expect.stringMatching(reason)]]);
  });

  test("one made with other urls is not used, also where no locales are set", async () => {
    const { newServer, warn } = await start({ locales: undefined });
    const urls = { toSite: ({ path }) => `/shop${path}` };
    const { data } = await newServer({ urls }).call("/search", { query: "ibex" });
    expect(data.results[0].url).toBe("/shop/ibex");
    expect(warn.mock.calls).toEqual([[expect.stringContaining("another config")]]);
  });

  test("one made with another token is not used, and a read then builds nothing", async () => {
    const { cda, config, newServer, warn } = await start();
    await read(newServer({ stack: { ...config.stack, deliveryToken: "other" } }), "/ibex");
    expect(warn.mock.calls).toEqual([[expect.stringContaining("another delivery token")]]);
    expect(cda.requests.filter(({ path }) => path.endsWith("/sync"))).toEqual([]);
  });

  test("when a deployment has replaced its files, it goes on with the new ones", async () => {
    const { cda, config, host, newServer, warn } = await start();
    const site = newServer();
    await site.call("/content-types", {});
    cda.publish("post", post("ibex", "Ibex and chamois"));
    host.folder = (await writeSnapshot(config)).folder;
    cda.clearRequests();
    expect(await titles(site, "chamois")).toEqual(["Ibex and chamois"]);
    expect(entryRequests(cda)).toEqual([]);
    expect(warn).not.toHaveBeenCalled();
  });
});

describe("in a tab", () => {
  test.each(["404", "HTML"])(
    "calls go on across a deployment whose host answers %s for old files",
    async (kind) => {
      const { cda, config, host } = await start();
      if (kind === "HTML") host.missing = htmlPage;
      const tab = createSnapshotSite({ snapshot: host.url });
      await tab.call("/content-types", {});
      cda.publish("post", post("ibex", "Ibex and chamois"));
      host.folder = (await writeSnapshot(config)).folder;
      expect(await titles(tab, "chamois")).toEqual(["Ibex and chamois"]);
      expect(host.paths.filter((path) => path === "manifest.json")).toHaveLength(2);
    },
  );

  test("a later build shows within a minute, and without one the files at hand still do", async () => {
    const { cda, config, folder, host } = await start();
    const tab = createSnapshotSite({ snapshot: host.url });
    expect(await titles(tab, "ibex")).toEqual(["Ibex"]);
    cda.unpublish("post", "ibex");
    await writeSnapshot(config, folder);
    skipAhead(60_000);
    expect(await titles(tab, "ibex")).toEqual([]);
    rmSync(join(folder, "manifest.json"));
    skipAhead(60_000);
    expect(await titles(tab, "marmots")).toEqual(["Marmots"]);
  });

  test("a missing snapshot gives the agent a way on, and the developer the cause", async () => {
    const { url } = await serveFolder(newFolder());
    const error = captureConsole("error");
    const [search] = await createContentstackTools({ snapshot: url });
    const { isError, content } = await search.execute({ query: "ibex" });
    expect([isError, content[0].text]).toEqual([
      true,
      expect.stringMatching(/snapshot could not be read. Reload/),
    ]);
    expect(String(error.mock.calls)).toContain("manifest.json gave status 404");
  });

  test("asset search is left out with a warning, variants are ignored, and the CDA is never asked", async () => {
    const { cda, config, host, warn } = await start({ maxReadChars: 300 });
    const options = { ...config, snapshot: host.url, variants: ["cs_personalize_0_1"] };
    const tools = await createContentstackTools({ ...options, tools: { contentstack_search_assets: true } });
    expect(tools.map(({ name }) => name)).not.toContain("contentstack_search_assets");
    expect(String(warn.mock.calls)).toContain("a snapshot holds no assets");
    const byUrl = tools.find(({ name }) => name.endsWith("by_url"));
    expect((await byUrl.execute({ url: "/ibex" })).content[0].text).toContain("About Ibex.");
    expect((await byUrl.execute({ url: "/thanks" })).isError).toBe(true);
    expect(cda.requests).toEqual([]);
  });

  test("a cancelled call ends at once, even while a file is on its way", async () => {
    const tab = createSnapshotSite({ snapshot: () => new Promise(() => {}) });
    const controller = new AbortController();
    const call = tab.call("/search", { query: "ibex" }, { signal: controller.signal });
    controller.abort();
    expect((await failure(call)).code).toBe("cancelled");
  });

  const hosts = { "en-us": "https://example.com", fr: "https://example.fr" };
  const mappings = {
    "a host for each locale": {
      toSite: ({ path, locale }) => hosts[locale] + path,
      fromSite: (url) => ({
        path: url.pathname,
        locale: Object.keys(hosts).find((code) => hosts[code] === url.origin),
      }),
    },
    "prefixes of its own": {
      toSite: ({ path, locale }) => `/${locale === "fr" ? "france" : "world"}${path}`,
      fromSite: ({ pathname }) => {
        const [, prefix, path] = /^\/(france|world)(.*)/.exec(pathname) ?? [];
        return prefix && { path, locale: prefix === "france" ? "fr" : "en-us" };
      },
    },
    "a locale in the query": {
      toSite: ({ path, locale }) => (locale === "fr" ? `${path}?lang=fr` : path),
      fromSite: (url) => ({ path: url.pathname, locale: url.searchParams.get("lang") ?? undefined }),
    },
  };
  test.each(Object.entries(mappings))("a site with %s needs no urls in the page", async (_, urls) => {
    const extraPages = [{ url: "/all", title: "All posts", list: { contentType: "post", sort: "title" } }];
    const { host, site } = await start({ locales: ["en-us", "fr"], urls, extraPages });
    const tabs = [
      createSnapshotSite({ snapshot: host.url }),
      createSnapshotSite({ snapshot: host.url, urls }),
    ];
    const found = [];
    for (const locale of ["en-us", "fr"]) {
      await site.call("/search", { query: "any", locale });
      for (const path of ["/marmots", "/ibex", "/bouquetins", "/all", "/cart"]) {
        const url = urls.toSite({ path, locale });
        const visitor = { pageUrl: new URL(url, hosts["en-us"]).href };
        const ask = async (each) => [
          await read(each, url),
          await read(each, path, visitor),
          await answerOf(each, "/search", { query: "marmots posts" }, visitor),
        ];
        const expected = await ask(site);
        for (const tab of tabs) expect(await ask(tab), url).toEqual(expected);
        found.push(expected[0].data?.title);
      }
    }
    expect(found).toEqual(expect.arrayContaining(["Marmots", "Ibex", "Bouquetins", "All posts"]));
  });
});

describe("writing", () => {
  test("nothing of an earlier build stays: not removed text, nor what a serializer no longer writes", async () => {
    const { cda, config, folder } = await start({
      serializers: { entries: { post: (_, { render }) => `${render()} Wombat` } },
    });
    const text = () => [...readFiles(folder).values()].join();
    for (const shown of ["About Ibex", "Wombat"]) expect(text()).toContain(shown);
    cda.unpublish("post", "ibex");
    const redact = (_, { render }) => render();
    const { files } = await writeSnapshot({ ...config, serializers: { entries: { post: redact } } }, folder);
    expect(text()).not.toMatch(/ibex|wombat/i);
    expect(readFiles(folder).size).toBe(files);
  });

  test("by default no file holds readable text, a server answers from it, and a tab names the flag", async () => {
    const { cda, config, folder, host, newServer, warn } = await start({
      site: { name: "Alpine", url: "http://127.0.0.1:1" },
    });
    await writeSnapshot(config, folder, { public: undefined });
    expect([...readFiles(folder).values()].join()).not.toMatch(/marmots|Alpine|"post"/i);
    cda.clearRequests();
    expect(await titles(newServer(), "glaciologist")).toEqual(["Marmots"]);
    expect([entryRequests(cda), String(warn.mock.calls)]).toEqual([
      [],
      expect.not.stringContaining("snapshot"),
    ]);
    expect((await read(createSnapshotSite({ snapshot: host.url }), "/ibex")).text).toContain("--public");
  });

  test("a config with authorize gets no public snapshot", async () => {
    const { config } = await start();
    const folder = join(newFolder(), "agent");
    expect((await failure(writeSnapshot({ ...config, authorize: () => true }, folder))).message).toContain(
      "authorize",
    );
    expect(existsSync(folder)).toBe(false);
  });

  test("overlapping runs take turns, so the folder holds one whole snapshot", async () => {
    const { config, folder, host } = await start();
    const policies = [["post.notes"], ["post.body"], []].map((excludeFields) => ({
      ...config,
      excludeFields,
    }));
    const reports = await Promise.all(policies.map((each) => writeSnapshot(each, folder)));
    expect(reports.map(({ files }) => files)).toContain(readFiles(folder).size);
    const tab = createSnapshotSite({ snapshot: host.url });
    expect([await titles(tab, "ibex"), await titles(tab, "glaciologist")]).toEqual([["Ibex"], ["Marmots"]]);
  });

  test("what a killed run had prepared is removed, and holds up no other", async () => {
    const { config, folder } = await start();
    const left = join(folder, `.contentstack-webmcp-run-otherhost-1-${crypto.randomUUID()}`);
    mkdirSync(left);
    writeFileSync(join(left, "0"), "zebrafish");
    utimesSync(left, 0, 0);
    await writeSnapshot(config, folder);
    expect(existsSync(left)).toBe(false);
  });

  test("an extra page at an unlisted entry's URL is in no file, search or index", async () => {
    const extraPages = [{ url: "/thanks", title: "Wombat", markdown: "A voucher for wombats." }];
    const { cda, folder, site, newServer } = await start({ extraPages });
    expect([...readFiles(folder).values()].join()).not.toMatch(/wombat/i);
    const server = newServer();
    for (const each of [site, server]) {
      expect((await each.call("/search", { query: "wombats" })).data).toMatchObject({
        results: [],
        total: 0,
      });
      expect((await read(each, "/thanks")).text).toContain("voucher");
    }
    cda.publish("post", post("thanks", "Thank you"));
    skipAhead(31_000);
    for (const each of [site, server]) expect(await titles(each, "wombats")).toEqual(["Thank you"]);
  });

  test("it waits for a CDN that still gives the old entry", async () => {
    const { cda, config, folder, host, newServer } = await start();
    cda.lagCdn();
    cda.publish("post", post("ibex", "Ibex and chamois"));
    async function wait(ms) {
      skipAhead(ms);
      cda.purgeCdn();
    }
    await writeSnapshot(config, folder, { wait });
    cda.clearRequests();
    for (const site of [createSnapshotSite({ snapshot: host.url }), newServer()]) {
      expect(await titles(site, "chamois")).toEqual(["Ibex and chamois"]);
    }
    expect(entryRequests(cda)).toEqual([]);
  });

  test("a run that fails leaves the old snapshot as it was", async () => {
    const { cda, config, folder } = await start();
    const before = readFiles(folder);
    cda.publish("post", post("ibex", "Ibex and chamois"));
    cda.fail(401, { path: "/entries" });
    expect((await failure(writeSnapshot(config, folder))).code).toBe("cda_unauthorized");
    expect(readFiles(folder)).toEqual(before);
  });

  test("under another policy nothing of the old snapshot stays, and a damaged one is mended", async () => {
    const { config, folder, host } = await start();
    expect(fileWith(folder, "zebrafish")).toBeDefined();
    const stricter = { ...config, excludeFields: ["post.notes"] };
    await writeSnapshot(stricter, folder);
    expect([...readFiles(folder).values()].join()).not.toContain("zebrafish");

    writeFileSync(fileWith(folder, "# Ibex"), "[");
    await writeSnapshot(stricter, folder);
    expect(await titles(createSnapshotSite({ snapshot: host.url }), "ibex")).toEqual(["Ibex"]);
  });

  test("the drafts of a run that was killed are removed", async () => {
    const { config, folder } = await start();
    const draft = `${fileWith(folder, "zebrafish")}.${crypto.randomUUID()}.tmp`;
    writeFileSync(draft, "zebrafish");
    await writeSnapshot({ ...config, excludeFields: ["post.notes"] }, folder);
    expect(existsSync(draft)).toBe(false);
  });

  test("it touches no file that is not its own", async () => {
    const { config } = await start();
    const folder = newFolder();
    const others = ["index.html", "data/prices.json", "data/0123456789abcdef.json"].map((path) =>
      join(folder, path),
    );
    mkdirSync(join(folder, "data"));
    for (const file of others) writeFileSync(file, "{}");
    await writeSnapshot(config, folder);
    expect(others.filter(existsSync)).toEqual(others);

    writeFileSync(join(folder, "manifest.json"), '{"name":"My app"}');
    expect((await failure(writeSnapshot(config, folder))).message).toMatch(/not a snapshot's/);
    expect(readFiles(folder).get("manifest.json")).toBe('{"name":"My app"}');
  });
});
