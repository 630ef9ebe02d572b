import { createMemoryIndex, updateIndex } from "@contentstack-webmcp/search";
import { generateStack } from "cda-emulator";
import { describe, expect, test } from "vitest";
import {
  captureConsole,
  entryRequests,
  failure,
  field,
  listen,
  pageType,
  plainType,
  reference,
  stackOf,
  stub,
} from "../../../test-support/index.ts";
import { connect, later, startCda } from "./fixture.ts";
import { writeSnapshot } from "./snapshot.ts";

const HOUR = 3_600_000;
const inHours = (hours) => new Date(Date.now() + hours * HOUR).toISOString();
const types = [
  pageType(
    "offer",
    field("body"),
    field("locked", "boolean"),
    field("from", "isodate"),
    field("until", "isodate"),
    reference("by", "person"),
    reference("related", "offer"),
  ),
  plainType("person", field("bio"), field("locked", "boolean"), field("until", "isodate")),
];

async function start(offer, more = {}, stackOptions = {}) {
  const person = [{ uid: "ann", title: "Ann", bio: "A glaciologist.", until: inHours(1) }];
  const { cda, warn } = await startCda(stackOf(types, { offer, person }, stackOptions));
  const config = {
    stack: cda.stack,
    contentTypes: "pages",
    embeddedTypes: ["person"],
    exclude: ({ locked }) => locked,
    limits: { perSecond: 10_000 },
    ...more,
  };
  return { cda, warn, config };
}

/** A site whose replica is of this kind, and has answered once. */
async function warm(kind, config) {
  const index = kind === "index" ? createMemoryIndex() : undefined;
  if (index) await updateIndex(connect(config).client, index);
  const snapshot =
    kind === "snapshot" ? (await writeSnapshot(config, undefined, { public: false })).folder : undefined;
  const site = connect(config, { index, snapshot });
  await site.find("any");
  const read = (url, more = {}) =>
    site.source.byUrl({ url, ...more }).then(
      ({ item }) => item.markdown,
      ({ code }) => code,
    );
  return { ...site, index, read };
}

/** The same config, with a CDA whose answers pass through `relay`. */
async function through(config, relay) {
  const endpoint = await listen(async ({ url, headers: given }) => {
    const { pathname, search } = new URL(url);
    const headers = new Headers(given);
    headers.delete("branch");
    const get = async (base = config.stack.endpoint) =>
      (await fetch(new URL(pathname + search, base), { headers })).json();
    return Response.json(await relay(new URL(url), get));
  });
  return { ...config, stack: { ...config.stack, endpoint } };
}

const many = (length, more = () => ({})) =>
  Array.from({ length }, (_, at) => ({ uid: `e${at}`, title: `Tent ${at}`, ...more(at) }));

describe.each(["memory", "index", "snapshot"])("in %s", (kind) => {
  test("what Sync says is hidden goes at once, and a change shows when the CDN has it", async () => {
    const offers = [
      { uid: "club", title: "Club" },
      {
        uid: "tent",
        title: "Tent",
        body: "Old",
        by: [stub("person", "ann")],
        related: [stub("offer", "club")],
      },
    ];
    const { cda, config } = await start(offers);
    const { read, uids } = await warm(kind, config);
    cda.lagCdn();
    cda.publish("offer", { ...cda.entry("offer", "club"), locked: true });
    cda.publish("person", { ...cda.entry("person", "ann"), locked: true });
    cda.publish("offer", { ...cda.entry("offer", "tent"), body: "New" });
    cda.publish("offer", { uid: "stove", title: "Stove", url: "/stove" });
    for (const ms of [31_000, 31_000, HOUR, 24 * HOUR]) {
      later(ms);
      expect([await read("/club"), await read("/tent"), await uids("club")]).toEqual([
        "not_found",
        "# Tent\n\nOld",
        [],
      ]);
      expect(await read("/club", { variants: ["any"] })).toBe("not_found");
    }
    cda.purgeCdn();
    later();
    expect([await read("/club"), await read("/tent"), await read("/stove")]).toEqual([
      "not_found",
      "# Tent\n\nNew",
      "# Stove",
    ]);
    later();
    await read("/tent");
    cda.clearRequests();
    later();
    await read("/tent");
    expect(entryRequests(cda)).toEqual([]);
  });

  test("a rule that reads the clock takes effect within a minute, also in an outage", async () => {
    const offers = [
      { uid: "sale", title: "Sale", until: inHours(2) },
      { uid: "launch", title: "Launch", from: inHours(1), until: inHours(2.5) },
      { uid: "tent", title: "Tent", by: [stub("person", "ann")] },
    ];
    const exclude = (entry) => Date.parse(entry.from) > Date.now() || Date.parse(entry.until) < Date.now();
    const { cda, config, warn } = await start(offers, { exclude });
    const { read, uids } = await warm(kind, config);
    const visible = async () => [await uids("sale"), await uids("launch"), await uids("glaciologist")].flat();
    expect(await visible()).toEqual(["sale", "tent"]);
    cda.clearRequests();
    later(1.9 * HOUR);
    expect(await visible()).toEqual(["sale", "launch"]);
    expect([cda.requests.filter(({ params }) => params.init), warn.mock.calls]).toEqual([[], []]);

    cda.fail(503);
    later(0.2 * HOUR);
    expect([await read("/sale"), await visible()]).toEqual(["not_found", ["launch"]]);
    cda.recover();
    later(0.5 * HOUR);
    expect(await visible()).toEqual([]);
  });

  test("entries that share a URL count once, on every page of a search", async () => {
    const { cda, config } = await start(
      many(30, (at) =>
        at < 10 ? {} : { url: at % 2 ? "/Shared/" : "/shared", title: `A plain tent ${at}` },
      ),
    );
    const { find } = await warm(kind, config);
    const totals = () =>
      Promise.all([0, 5, 10].map(async (offset) => (await find("tent", { offset, limit: 5 })).total));
    expect(await totals()).toEqual([11, 11, 11]);
    cda.publish("offer", { uid: "twin", title: "Another plain tent", url: "/e1" });
    later();
    expect(await totals()).toEqual([11, 11, 11]);
  });

  test("a fromSite that throws leaves the replica on", async () => {
    const urls = { fromSite: ({ pathname }) => ({ path: decodeURIComponent(pathname) }) };
    const { config, warn } = await start([{ uid: "sale", title: "Sale", url: "/50%-off" }], { urls });
    const { read, find } = await warm(kind, config);
    expect([await read("/50%-off"), await read("/9%")]).toEqual(["# Sale", "not_found"]);
    expect([(await find("sale")).partial, warn.mock.calls]).toEqual([undefined, []]);
  });
});

test("an index's state does not grow with a rule that reads each URL, and another rule is still noticed", async () => {
  const { config } = await start(many(600), { exclude: ({ url }) => url === "/e1" });
  const { index, uids } = await warm("index", config);
  expect(JSON.stringify((await index.open()).state).length).toBeLessThan(2000);
  expect(await uids("1")).toEqual([]);
  const other = connect({ ...config, exclude: ({ url }) => url === "/e599" }, { index });
  expect((await other.find("tent")).partial).toBe(true);
});

test("an hour of reads without edits costs at most 170 requests, and terms lag ten minutes at most", async () => {
  const uids = ["a", "b", "c", "d"];
  const taxonomyOf = (uid, name = "Old") => ({ uid, name: uid, terms: [{ uid: "term", name }] });
  const tagged = field("taxonomies", "taxonomy", {
    multiple: true,
    taxonomies: uids.map((taxonomy_uid) => ({ taxonomy_uid })),
  });
  const locales = ["en-us", "fr", "de", "es", "it", "nl"];
  const page = [{ uid: "tent", title: "Tent", taxonomies: [{ taxonomy_uid: "d", term_uid: "term" }] }];
  const more = {
    taxonomies: uids.map((uid) => taxonomyOf(uid)),
    locales: locales.slice(1).map((code) => ({ code })),
  };
  const { cda } = await startCda(stackOf([pageType("page", tagged)], { page }, more));
  const work = [];
  const { source, find } = connect(
    { stack: cda.stack, contentTypes: "pages", locales },
    { waitUntil: (one) => work.push(one) },
  );
  async function readFor(seconds) {
    for (let second = 0; second < seconds; second++) {
      later(1000);
      await source.byUrl({ url: "/tent", locale: locales[second % locales.length] });
      await Promise.all(work.splice(0));
    }
  }
  for (const locale of locales) await find("tent", { locale });
  cda.clearRequests();
  await readFor(3600);
  expect(cda.requests.length).toBeLessThanOrEqual(170);

  cda.setTaxonomy(taxonomyOf("d", "Renamed"));
  await readFor(600);
  for (const locale of locales) expect((await find("renamed", { locale })).total, locale).toBe(1);
});

describe("timeoutMs", () => {
  const limits = { timeoutMs: 400, perSecond: 10_000 };

  test.each([false, true])(
    "a first search answers from the start of the build, which goes on (in a tab: %s)",
    async (inTab) => {
      const { cda, config } = await start(many(120), { limits });
      const { find } = connect(config, { inTab });
      let release;
      const held = new Promise((resolve) => {
        release = resolve;
      });
      const slow = connect(
        await through({ ...config, limits: { ...limits, timeoutMs: 1500 } }, async (url, get) => {
          if (url.search.includes("%24gt")) await held;
          return get();
        }),
        { inTab },
      );
      cda.delay(100);
      const first = await slow.find("tent");
      expect(first).toMatchObject({ isLoading: true, partial: true, total: undefined, missing: [] });
      expect(first.hits).toHaveLength(10);
      release();
      expect((await slow.find("tent")).total).toBe(120);
      expect(cda.requests.filter(({ params }) => params.init)).toHaveLength(1);

      cda.fail("hang");
      expect((await failure(find("tent"))).code).toBe("cda_timeout");
    },
  );

  test("a read during a slow sync answers from the copy with its age, less what Sync has reported gone", async () => {
    const { cda, config } = await start(many(3), { limits: { ...limits, timeoutMs: 1000 } });
    const { source, read } = await warm("memory", config);
    cda.unpublish("offer", "e0");
    cda.publish("offer", { uid: "e1", title: "Edited", url: "/e1" });
    cda.delay(50);
    cda.fail("hang", { path: "/entries" });
    later();
    expect(await source.byUrl({ url: "/e1" })).toMatchObject({
      item: { title: "Tent 1" },
      staleMs: expect.closeTo(32_000, -4),
    });
    expect(await read("/e0")).toBe("not_found");
  });

  test("twenty cold searches in twenty locales all answer", async () => {
    const codes = Array.from({ length: 19 }, (_, at) => `x${String.fromCharCode(97 + at)}`);
    const locales = ["en-us", ...codes];
    const { cda, config } = await start(
      many(20),
      { locales, limits: { timeoutMs: 1000 } },
      { locales: codes.map((code) => ({ code })) },
    );
    cda.delay(30);
    const { find } = connect(config);
    const results = await Promise.all(locales.map((locale) => find("tent", { locale })));
    expect(results.map(({ hits }) => hits.length)).toEqual(Array(20).fill(10));
    expect(results.filter(({ partial, isLoading }) => partial !== isLoading)).toEqual([]);
  });
});

describe("on a host that freezes after each response", () => {
  const freeze = (ms) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);

  test("one build is begun, and a later search waits for it", async () => {
    const { cda } = await startCda(generateStack({ entries: 900, chars: 50 }));
    cda.delay(30);
    const { find } = connect({
      stack: cda.stack,
      contentTypes: "pages",
      limits: { timeoutMs: 3000, perSecond: 10_000 },
    });
    expect((await find("river")).partial).toBe(true);
    freeze(3100);
    await find("river");
    await expect.poll(async () => (await find("river")).partial, { timeout: 20_000 }).toBeUndefined();
    expect(cda.requests.filter(({ params }) => params.init)).toHaveLength(1);
  });

  test("a check whose connection died meanwhile is no outage", async () => {
    const { cda, config, warn } = await start(many(2));
    const { read } = await warm("memory", config);
    cda.fail("reset", { times: 3, path: "/sync" });
    later(29_000);
    await read("/e0");
    cda.unpublish("offer", "e0");
    later(600_000);
    expect([await read("/e0"), warn.mock.calls]).toEqual(["not_found", []]);
  });
});

test.each([1, 2, 3])("an empty answer to request %i of a scan loses no entry", async (position) => {
  const { config } = await start(many(260));
  let scans = 0;
  const relayed = await through(config, (url, get) =>
    url.pathname.includes("offer") && ++scans === position ? { entries: [] } : get(),
  );
  const { source } = connect(relayed);
  await source.overview({});
  expect((await source.overview({})).types[0].count).toBe(260);
});

test("an empty answer for a page that only shows a changed entry is asked for again", async () => {
  const { cda, config } = await start([{ uid: "tent", title: "Tent", by: [stub("person", "ann")] }]);
  let isEmpty = false;
  const { read } = await warm(
    "memory",
    await through(config, (url, get) =>
      isEmpty && url.pathname.includes("offer") ? { entries: [] } : get(),
    ),
  );
  cda.publish("person", { uid: "ann", title: "Ann", bio: "A botanist." });
  later();
  await read("/tent");
  isEmpty = true;
  later();
  await read("/tent");
  isEmpty = false;
  later();
  expect(await read("/tent")).toContain("A botanist.");
});

test("after a branch alias has moved, the new branch is served, and only its webhooks count", async () => {
  const [blue, green] = await Promise.all(["Blue", "Green"].map((title) => start([{ uid: "tent", title }])));
  let branch = "blue";
  const relayed = await through(blue.config, async (url, get) => {
    // The old token goes on working, and reports nothing.
    if (url.searchParams.has("sync_token"))
      return { items: [], sync_token: url.searchParams.get("sync_token") };
    const body = await get({ blue, green }[branch].cda.endpoint);
    if (body.error_code) throw new Error("The branch is down.");
    if (url.searchParams.has("include_branch")) for (const type of body.content_types) type._branch = branch;
    return body;
  });
  const { read, refresh } = await warm("memory", { ...relayed, stack: { ...relayed.stack, branch: "live" } });
  branch = "green";
  later(600_000);
  expect(await read("/tent")).toBe("# Green");

  captureConsole("error");
  green.cda.fail(503);
  await refresh({ contentType: "offer", uid: "tent", branches: ["blue"] });
  expect(await read("/tent")).toBe("# Green");
  await refresh({ contentType: "offer", uid: "tent", branches: ["green"] });
  expect(await read("/tent")).toBe("not_found");
});
