import { createHmac } from "node:crypto";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { demoPolicy, generateStack } from "cda-emulator";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import {
  entryRequests,
  field,
  htmlRte,
  listen,
  pageType,
  setUp,
  stackOf,
} from "../../../test-support/index.ts";
import { newFolder, serveFolder, writeSnapshot } from "../../search/test/snapshot.ts";
import { bundleWorker, startWorker } from "./workerd.ts";

const withoutWaitUntil = (code) => code.replace(", waitUntil }", " }");
const bundles = {};
beforeAll(async () => {
  bundles.with = await bundleWorker("recipe");
  bundles.without = await bundleWorker("no-wait-until", { edit: withoutWaitUntil });
}, 120_000);

const patiently = { timeout: 25_000, interval: 20 };
const search = "/search?query=tent";
const read = "/entry-by-url?url=/shop/ridgeline-2-tent";
const calls = [
  search,
  "/search?query=tentes&locale=fr-fr",
  read,
  "/entry-by-url?url=/about",
  "/entry-by-url?url=/gone",
  "/entry-by-url?url=/&_variants=cs_personalize_0_0",
  "/entries?contentType=product",
  "/entries?contentType=article&locale=fr-fr",
  "/content-types",
  "/content-types?contentType=product",
];
const stack = stackOf([pageType("page")], { page: [{ uid: "a", url: "/about", title: "About" }] });
const live = (index) => `/entry?contentType=page&uid=a&_variants=v${index}`;
const times = (length, make) => Promise.all(Array.from({ length }, (_, index) => make(index)));

test.each([
  ["with", search],
  ["with", read],
  ["without", search],
  ["without", read],
])(
  "%s waitUntil, 20 cold calls get Node's answers though %s began their work and is cancelled",
  async (kind, first) => {
    // A function cannot reach the Worker in a variable.
    const node = await setUp({ exclude: undefined });
    const { cda, json, startCall, logs } = await startWorker(bundles[kind], demoPolicy);
    cda.delay(400);
    const cancel = startCall(first);
    await expect.poll(() => cda.requests.length, patiently).toBeGreaterThan(0);
    const answers = times(20, (index) => json(calls[index % calls.length]));
    expect(await cancel()).toBe("cancelled");
    cda.recover();

    const portable = (answer) => JSON.stringify(answer).replace(/127\.0\.0\.1:\d+/g, "");
    const expected = (await Promise.all(calls.map((call) => node.json(call)))).map(portable);
    expect((await answers).map(portable)).toEqual([...expected, ...expected]);
    expect(portable(await json(search))).toBe(expected[0]);
    const lostBuild = kind === "without" && first === search;
    expect(logs).toEqual(lostBuild ? [expect.stringContaining("waitUntil")] : []);
  },
);

test("concurrent calls share a load", async () => {
  const { cda, json } = await startWorker(bundles.with, { stack });
  cda.delay(100);
  expect(await times(20, async () => (await json(live(0))).title)).toEqual(Array(20).fill("About"));
  expect(cda.requests).toHaveLength(2);
});

test("the caps on CDA requests hold across an isolate's requests", async () => {
  const limits = { concurrency: 2, perSecond: 5 };
  const { cda, request } = await startWorker(bundles.with, { stack, limits });
  cda.delay(50);
  expect(await times(15, async (index) => (await request(live(index))).status)).toEqual(Array(15).fill(200));
  const atOnce = cda.requests.map(({ startedAt: now }) =>
    cda.requests.filter(({ startedAt, endedAt }) => startedAt <= now && now < endedAt),
  );
  expect(Math.max(...atOnce.map(({ length }) => length))).toBe(2);
  // The sixteenth starts in the fourth second. A slow machine only lengthens the wait.
  expect(cda.requests[15].startedAt - cda.requests[0].startedAt).toBeGreaterThan(2500);
});

test("the overflow of the queue gets 429", async () => {
  const { cda, request } = await startWorker(bundles.with, { stack, limits: { concurrency: 1, queue: 2 } });
  cda.delay(500);
  const statuses = await times(10, async (index) => (await request(live(index))).status);
  expect(new Set(statuses)).toEqual(new Set([200, 429]));
});

test("a cancelled request gives up its place in the queue and its load", async () => {
  const { cda, json, startCall } = await startWorker(bundles.with, { stack, limits: { concurrency: 1 } });
  cda.fail("hang", { times: 1 });
  const cancel = startCall(live(0));
  await expect.poll(() => cda.requests.length, patiently).toBe(1);
  const waiting = json(live(0));
  expect(await cancel()).toBe("cancelled");
  expect((await waiting).title).toBe("About");
  expect((await json(live(1))).title).toBe("About");
});

test("a long build goes on after the response", async () => {
  const { cda, json, logs } = await startWorker(bundles.with, {
    stack: generateStack({ entries: 1000, chars: 200 }),
  });
  expect((await json(search)).partial).toBe(true);
  const scans = () =>
    cda.requests.filter(({ path, params }) => path.includes("/article/") && params.asc === "uid");
  await expect.poll(() => scans().length, patiently).toBeGreaterThanOrEqual(10);
  await expect.poll(async () => (await json(search)).partial, patiently).toBeUndefined();
  expect(logs).toEqual([]);
});

/** Adds the route /skip, which moves the Worker's clock 20 s ahead. */
function withClock(code) {
  const clock = `const now = Date.now; Date.now = () => now() + (globalThis.skipped ?? 0);`;
  const skip = `fetch: (request) => request.url.endsWith("/skip") ? Response.json(globalThis.skipped = 20_000) : proxy(request)`;
  return `${code.replace(/export default { fetch: (.*) };/, "const proxy = $1;")} ${clock} export default { ${skip} };`;
}

test("without waitUntil, a call starts no build or refresh that would end with it", async () => {
  const edit = (code) => withClock(withoutWaitUntil(code));
  const { cda, json, logs } = await startWorker(await bundleWorker("clock-alone", { edit }), { stack });
  cda.delay(100);
  for (let call = 0; call < 5; call++) await json("/entry-by-url?url=/about");
  expect((await json("/search?query=about")).results).toHaveLength(1);
  expect(logs).toEqual([]);
  await json("/skip");
  cda.clearRequests();
  expect((await json("/search?query=about")).results).toHaveLength(1);
  // A call that does reach the CDA gives any other request the time to arrive.
  await json(live(0));
  expect(cda.requests.filter(({ path }) => path.includes("sync"))).toEqual([]);
});

test("a refresh that no call waits for goes on after the response", async () => {
  const { cda, json, logs } = await startWorker(await bundleWorker("clock", { edit: withClock }), { stack });
  await json(search);
  cda.publish("page", { uid: "a", url: "/about", title: "Tent" });
  await json("/skip");
  cda.delay(100);
  expect((await json(search)).results).toEqual([]);
  await expect.poll(async () => (await json(search)).results.length, patiently).toBe(1);
  expect(logs).toEqual([]);
});

test("a Worker starts from a snapshot's URL and catches up, though its first call is cancelled", async () => {
  const stack = generateStack({ entries: 1000, chars: 200 });
  const [gone, kept] = stack.entries.article["en-us"];
  const prepare = async (config) => ({
    snapshot: (await serveFolder((await writeSnapshot(config)).folder)).url,
  });
  const { cda, json, startCall, logs } = await startWorker(bundles.with, { stack, prepare });
  cda.unpublish("article", gone.uid);
  cda.publish("article", { ...kept, title: "Quokka" });
  cda.clearRequests();
  cda.delay(200);
  const cancel = startCall(search);
  await expect.poll(() => cda.requests.length, patiently).toBeGreaterThan(0);
  const found = times(10, () => json("/search?query=quokka"));
  const reads = times(10, () => json(`/entry-by-url?url=${gone.url}`));
  expect(await cancel()).toBe("cancelled");
  expect((await found).map(({ results, partial }) => [results[0].uid, partial])).toEqual(
    Array(10).fill([kept.uid, undefined]),
  );
  expect((await reads).map(({ error }) => error.code)).toEqual(Array(10).fill("not_found"));
  expect(cda.requests.length).toBeLessThan(10);
  expect(logs).toEqual([]);
});

test("a Worker reads a snapshot from its own static assets", async () => {
  const directory = newFolder();
  const snapshot = 'snapshot: (path) => env.ASSETS.fetch("https://assets.invalid/agent/" + path)';
  const edit = (code) =>
    code.replace("{ waitUntil }", "{ env, waitUntil }").replace("...config,", `...config, ${snapshot},`);
  const assets = { directory, binding: "ASSETS", routerConfig: { has_user_worker: true } };
  const prepare = async (config) => void (await writeSnapshot(config, `${directory}/agent`));
  const { cda, json, logs } = await startWorker(
    { ...(await bundleWorker("assets", { edit })), assets },
    { stack, prepare },
  );
  cda.clearRequests();
  expect((await json("/search?query=about")).results).toHaveLength(1);
  expect(entryRequests(cda)).toEqual([]);
  expect(logs).toEqual([]);
});

test("stemmers and parsers load", async () => {
  const notes = field("notes", "text", { field_metadata: { markdown: true } });
  const entry = { uid: "a", title: "Écurie", body: "<p>Nos <b>chevaux</b></p>", notes: "Du *foin*" };
  const french = stackOf(
    [pageType("page", htmlRte("body"), notes)],
    { page: { "fr-fr": [entry] } },
    { masterLocale: "fr-fr" },
  );
  const { json } = await startWorker(bundles.with, { stack: french });
  expect((await json("/search?query=cheval")).results).toMatchObject([{ title: "Écurie" }]);
  expect((await json("/entry-by-url?url=/a")).markdown).toMatch(/Nos \*\*chevaux\*\*[\s\S]*Du \*foin\*/);
});

test("signed webhooks take an entry out at once", async () => {
  const { cda, request, json, logs } = await startWorker(bundles.with, { stack, webhookSecret: "shh" });
  expect((await json("/search?query=about")).results).toHaveLength(1);
  cda.unpublish("page", "a");
  cda.delay(50);
  const data = { entry: { uid: "a" }, content_type: { uid: "page" }, locale: "en-us" };
  const body = JSON.stringify({ event: "unpublish", data });
  const time = Date.now();
  const signature = createHmac("sha256", "shh").update(`${time}.${body}`).digest("hex");
  const headers = { "x-contentstack-hmac-signature": `t=${time},v1=${signature}` };
  const deliveries = await times(3, () => request("/webhook", { method: "POST", body, headers }));
  expect(deliveries.map(({ status }) => status)).toEqual([200, 200, 200]);
  expect((await json("/search?query=about")).results).toEqual([]);
  expect(logs).toEqual([]);
});

test.each(["auto", "legacy"])("an MCP client (%s) searches and reads", async (mode) => {
  const { base } = await startWorker(bundles.with, { stack });
  const client = new Client({ name: "test", version: "1" }, { versionNegotiation: { mode } });
  await client.connect(new StreamableHTTPClientTransport(new URL(`${base}/mcp`)));
  onTestFinished(() => client.close());
  const [found, page] = await Promise.all([
    client.callTool({ name: "contentstack_search_entries", arguments: { query: "about" } }),
    client.callTool({ name: "contentstack_get_entry_by_url", arguments: { url: "/about" } }),
  ]);
  expect(found.content[0].text).toContain("/about");
  expect(page.content[0].text).toContain("# About");
});

test.each([
  [401, "cda_unauthorized"],
  ["hang", "cda_timeout"],
  ["reset", "cda_unreachable"],
])("a %s from the CDA becomes %s for all who share the load, and passes", async (kind, code) => {
  const { cda, json } = await startWorker(bundles.with, { stack, limits: { timeoutMs: 3000 } });
  cda.fail(kind);
  expect(await times(3, async () => (await json(live(0))).error.code)).toEqual([code, code, code]);
  cda.recover();
  await expect.poll(async () => (await json(live(0))).title, patiently).toBe("About");
});

test("a redirect is not followed with the token", async () => {
  const paths = [];
  const endpoint = await listen(({ url }) => {
    paths.push(new URL(url).pathname);
    return Response.redirect(new URL("/elsewhere", url));
  });
  const prepare = (config) => ({ stack: { ...config.stack, endpoint } });
  const { json } = await startWorker(bundles.with, { stack, prepare });
  expect((await json(live(0))).error.code).toBe("cda_rejected");
  expect(paths).toEqual(["/v3/content_types"]);
});

test("without nodejs_compat, the error names it", async () => {
  const { json } = await startWorker(await bundleWorker("no-compat", { compatibility_flags: [] }), { stack });
  expect((await json(live(0))).error.message).toContain("nodejs_compat");
});
