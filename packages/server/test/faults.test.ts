import { createContentstackTools } from "@contentstack-webmcp/core";
import { describe, expect, test } from "vitest";
import { captureConsole, entryRequests, pageType, setUp, stackOf } from "../../../test-support/index.ts";

const about = "/entry-by-url?url=/about";
const stack = stackOf([pageType("page")], { page: [{ uid: "a", url: "/about", title: "About" }] });
const faults = [
  { kind: 401, status: 502, code: "cda_unauthorized", attempts: 1 },
  { kind: 412, status: 502, code: "cda_unknown_stack", attempts: 1 },
  // The second asks for the exact URL, in case the pattern was what the CDA refused.
  { kind: 422, status: 502, code: "cda_rejected", attempts: 2 },
  { kind: 429, status: 429, code: "cda_rate_limited", attempts: 3 },
  { kind: 500, status: 502, code: "cda_unavailable", attempts: 3 },
  { kind: 502, status: 502, code: "cda_unavailable", attempts: 3 },
  { kind: "hang", status: 504, code: "cda_timeout", attempts: 1 },
  { kind: "reset", status: 502, code: "cda_unreachable", attempts: 3 },
  { kind: "cutoff", status: 502, code: "cda_incomplete", attempts: 3 },
  { kind: "html", status: 502, code: "cda_not_json", attempts: 3 },
];
const limitsFor = (kind) => (kind === "hang" ? { timeoutMs: 1500 } : {});

test.each(faults)(
  "$kind becomes $code in both modes, is not cached, and passes",
  async ({ kind, status, code, attempts }) => {
    captureConsole("error");
    const { cda, config, request, json } = await setUp({ stack, limits: limitsFor(kind) });
    cda.fail(kind, { path: "/entries" });
    const response = await request(about);
    const { error } = await response.json();
    expect([response.status, error.code, response.headers.get("cache-control")]).toEqual([
      status,
      code,
      "no-store",
    ]);
    expect(response.headers.has("retry-after")).toBe(kind === 429);
    expect(entryRequests(cda)).toHaveLength(attempts);

    const read = (await createContentstackTools(config)).find(({ name }) => name.endsWith("by_url"));
    expect(await read.execute({ url: "/about" })).toEqual({
      isError: true,
      content: [{ type: "text", text: error.message }],
    });

    cda.recover();
    expect((await json(about)).title).toBe("About");
    expect((await read.execute({ url: "/about" })).content[0].text).toContain("# About");
  },
);

test.each(faults.filter(({ attempts }) => attempts === 3))(
  "a passing $kind is retried unseen",
  async ({ kind }) => {
    const { cda, json } = await setUp({ stack });
    cda.fail(kind, { times: 2 });
    expect((await json(about)).title).toBe("About");
  },
);

test("a failed reference or search is an error, never a thinner answer", async () => {
  captureConsole("warn");
  const { cda, request } = await setUp();
  cda.fail(500, { path: "/product/entries" });
  expect((await request("/entry-by-url?url=/")).status).toBe(502);
  expect((await request("/search?query=tent")).status).toBe(502);
});

/** Twenty different calls of one request each. A variant keeps them on the live source. */
const flood = (request) =>
  Promise.all(
    Array.from({ length: 20 }, (_, index) => request(`/entry?contentType=page&uid=a&_variants=v${index}`)),
  );

test("calls to the CDA are capped, and the overflow of the queue gets 429", async () => {
  const { cda, request } = await setUp({ stack, limits: { concurrency: 2, queue: 5 } });
  cda.delay(50);
  const responses = await flood(request);
  const refused = responses.filter(({ status }) => status === 429);
  expect([responses.filter(({ ok }) => ok).length, refused.length]).toEqual([7, 13]);
  expect(refused[0].headers.get("retry-after")).toBe("1");
  const atOnce = cda.requests.map(
    ({ startedAt }) =>
      cda.requests.filter((other) => other.startedAt <= startedAt && startedAt < other.endedAt).length,
  );
  expect(Math.max(...atOnce)).toBe(2);
  expect((await request(about)).status).toBe(200);
});

test("calls past the cap for a second wait in the queue", async () => {
  const { cda, request } = await setUp({ stack, limits: { perSecond: 3, queue: 2 } });
  const responses = await flood(request);
  const served = responses.filter(({ ok }) => ok).length;
  // The schema takes one of the first second's three, unless loading it outlasts that second.
  expect([4, 5]).toContain(served);
  expect(cda.requests).toHaveLength(served + 1);
});

test("by default a process makes at most 90 requests in three seconds", async () => {
  const { cda, client } = await setUp({ stack });
  await Promise.all(Array.from({ length: 91 }, (_, skip) => client.get("/content_types", { skip })));
  const times = cda.requests.map(({ startedAt }) => startedAt);
  // A lower bound on the wait, which a slow machine only lengthens.
  expect(times[90] - times[0]).toBeGreaterThan(2000);
});

test("a 429 is tried again only after its Retry-After", async () => {
  const { cda, json } = await setUp({ stack });
  cda.fail(429, { times: 1 });
  expect((await json(about)).title).toBe("About");
  const [refused, retry] = cda.requests;
  expect(retry.startedAt - refused.startedAt).toBeGreaterThanOrEqual(1000);
});

describe("on the live source", () => {
  const types = Array.from({ length: 50 }, (_, index) => pageType(`t${index}`));
  const wide = stackOf(types, { t0: [{ uid: "a", title: "A" }] });
  const live = (path) => `${path}&_variants=v`;

  test("dead links leave room for other reads", async () => {
    const { request } = await setUp({ stack: wide, limits: { queue: 100 } });
    const visitor = new AbortController();
    const deadLinks = Array.from({ length: 12 }, (_, index) =>
      request(live(`/entry-by-url?url=/gone${index}`), { signal: visitor.signal }),
    );
    expect((await Promise.race(deadLinks)).status).toBe(429);
    const reads = await Promise.all(
      [1, 2, 3].map((n) => request(`/entry?contentType=t0&uid=a&_variants=v${n}`)),
    );
    expect(reads.map(({ status }) => status)).toEqual([200, 200, 200]);
    visitor.abort();
  });

  test("a call's deadline includes its wait in the queue", async () => {
    const { cda, json } = await setUp({ stack: wide, limits: { perSecond: 3, timeoutMs: 800 } });
    expect((await json(live("/entry-by-url?url=/gone"))).error.code).toBe("cda_timeout");
    expect(entryRequests(cda).length).toBeLessThan(10);
  });

  test("a call's other requests stop when one fails", async () => {
    const { cda, json } = await setUp({ stack: wide });
    cda.fail(401, { path: "/t0/entries" });
    cda.fail("hang", { path: "/entries" });
    expect((await json(live("/entry-by-url?url=/gone"))).error.code).toBe("cda_unauthorized");
    await expect
      .poll(() => entryRequests(cda).every(({ aborted, status }) => aborted || status === 401))
      .toBe(true);
    expect(entryRequests(cda).length).toBeLessThan(12);
  });
});
