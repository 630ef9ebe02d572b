import { remoteMcp } from "@contentstack-webmcp/server/mcp";
import { expect, test } from "vitest";
import {
  captureConsole,
  field,
  pageType,
  plainType,
  reference,
  setUp,
  skipAhead,
  stackOf,
  stub,
} from "../../../test-support/index.ts";

const stack = stackOf([pageType("page", reference("by", "person")), plainType("person", field("bio"))], {
  page: [
    { uid: "about", title: "About", by: [stub("person", "ann")] },
    { uid: "sale", title: "Winter sale" },
  ],
  person: [{ uid: "ann", title: "Ann", bio: "A glaciologist." }],
});
const CALLS = [
  "/entry-by-url?url=/about",
  "/search?query=sale",
  "/entries?contentType=page",
  "/content-types?",
];

async function warmUp(options = {}) {
  captureConsole("warn");
  const world = await setUp({ stack, embeddedTypes: ["person"], webhookSecret: "shh", ...options });
  await world.request("/search?query=sale");
  const unpublish = (type, uid, more = {}) => {
    if (!more.branch) world.cda.unpublish(type, uid);
    const data = {
      entry: { uid },
      content_type: { uid: type },
      locale: "en-us",
      environment: { name: "demo" },
      ...more,
    };
    const body = JSON.stringify({ module: "entry", event: "unpublish", api_key: "demo", data });
    return world.request("/webhook", { method: "POST", headers: { "x-webhook-secret": "shh" }, body });
  };
  return { ...world, unpublish };
}

test.each([503, 429, "hang", "reset"])(
  "while the CDA fails with %s, every tool answers and gives its age",
  async (fault) => {
    const { cda, request, json } = await warmUp({ limits: fault === "hang" ? { timeoutMs: 1500 } : {} });
    cda.fail(fault);
    skipAhead(600_000);
    for (const call of CALLS) {
      const response = await request(`${call}&_format=text`);
      expect((await response.json()).text, call).toMatch(/not answering, so this is as of 10 minutes ago\.$/);
      expect(response.headers.get("cache-control")).toMatch(/s-maxage=1$/);
    }
    expect((await json(CALLS[0])).staleSeconds).toBeGreaterThanOrEqual(600);
    cda.recover();
    skipAhead(31_000);
    await expect.poll(async () => (await json(CALLS[0])).staleSeconds, { timeout: 10_000 }).toBeUndefined();
  },
);

test("so do markdown pages, the indexes and deep research's fetch", async () => {
  const site = { name: "Fernway", url: "http://127.0.0.1:1" };
  const { cda, request, json } = await warmUp({ site, mcp: remoteMcp({ deepResearch: true }) });
  cda.fail(503);
  skipAhead(600_000);
  for (const path of ["/pages/about.md", "/llms.txt", "/sitemap.md", "/llms/en-us/page/1-100.txt"]) {
    expect(await (await request(path)).text(), path).toContain("as of 10 minutes ago");
  }
  const body = JSON.stringify({
    jsonrpc: "2.0",
    id: 1,
    method: "tools/call",
    params: { name: "fetch", arguments: { id: "/about" } },
  });
  const headers = { "content-type": "application/json", origin: "https://claude.ai" };
  const { result } = await json("/mcp", { method: "POST", headers, body });
  expect(result.structuredContent.text).toContain("as of 10 minutes ago");
});

test("after an hour it stops", async () => {
  const { cda, request } = await warmUp();
  cda.fail(503);
  skipAhead(59 * 60_000);
  expect((await request(CALLS[0])).status).toBe(200);
  skipAhead(2 * 60_000);
  expect((await request(CALLS[0])).status).toBe(502);
});

test("a webhook's unpublish takes effect while the CDA is down, also where the entry was shown", async () => {
  const { cda, request, json, unpublish } = await warmUp();
  cda.fail(503);
  expect((await unpublish("page", "sale")).status).toBe(200);
  await unpublish("person", "ann");
  expect((await request("/entry-by-url?url=/sale")).status).toBe(404);
  expect((await json("/search?query=sale%20glaciologist")).results).toEqual([]);
  const { results } = await json("/entries?contentType=page");
  expect(results).toMatchObject([{ uid: "about" }]);
  expect(JSON.stringify(results)).not.toContain("Ann");
  expect((await request(CALLS[0])).status).toBe(502);

  cda.recover();
  skipAhead(31_000);
  expect((await json(CALLS[0])).markdown).toBe("# About");
});

test("an unpublish in another environment, locale or branch takes nothing away", async () => {
  const { cda, request, unpublish } = await warmUp();
  cda.fail(503);
  await unpublish("page", "sale", { environment: { name: "staging" } });
  await unpublish("person", "ann", { locale: "fr-fr" });
  await unpublish("page", "sale", {
    branch: { uid: "redesign", source: "main", alias: [{ uid: "preview" }] },
  });
  await unpublish("page", "sale", { branch: "redesign" });
  for (const url of ["/sale", "/about"]) expect((await request(`/entry-by-url?url=${url}`)).status).toBe(200);
});

test("an outage during a rebuild leaves the old copy answering", async () => {
  const { cda, json } = await warmUp();
  cda.expireSyncTokens();
  cda.fail(503, { path: "/entries" });
  skipAhead(60_000);
  for (const call of CALLS) expect((await json(call)).staleSeconds, call).toBeGreaterThanOrEqual(60);
});

test("a clock that is set back neither stalls requests nor keeps an answer", async () => {
  const { cda, json } = await setUp({ stack, limits: { perSecond: 2, timeoutMs: 5000 } });
  const read = () => json("/entry?contentType=page&uid=sale&_variants=live");
  await read();
  cda.unpublish("page", "sale");
  skipAhead(-3_600_000);
  expect((await read()).error.code).toBe("not_found");
});
