import { createHmac } from "node:crypto";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { pageType, setUp, setUpOn, skipAhead, stackOf } from "../../../test-support/index.ts";

const about = "/entry-by-url?url=/about";
const titled = (title) => ({ uid: "a", url: "/about", title });
const stack = stackOf([pageType("page")], { page: [titled("Old")] });

test.each([about, "/search?query=tent", "/entries?contentType=article&term=europe"])(
  "100 requests at once for %s cost what one does",
  async (path) => {
    // A still clock, since a slow index build ends with one more sync.
    vi.useFakeTimers({ toFake: ["Date"] });
    onTestFinished(() => vi.useRealTimers());
    // A list makes two queries, and so many of those would also start a replica.
    const start = () => (path.startsWith("/entries") ? setUpOn("live") : setUp());
    const one = await start();
    await one.request(path);
    const { cda, request } = await start();
    const responses = await Promise.all(Array.from({ length: 100 }, () => request(path)));
    expect(new Set(responses.map(({ status }) => status))).toEqual(new Set([200]));
    expect(cda.requests).toHaveLength(one.cda.requests.length);
  },
);

test("one caller's cancellation leaves the others their answer, and the last one's ends the request", async () => {
  const { cda, request } = await setUp();
  cda.delay(100);
  const first = new AbortController();
  const pair = [request(about, { signal: first.signal }), request(about)];
  await expect.poll(() => cda.requests.length, { interval: 5 }).toBeGreaterThan(0);
  first.abort();
  expect((await Promise.all(pair)).map(({ status }) => status)).toEqual([499, 200]);

  cda.clearRequests();
  cda.fail("hang");
  const alone = new AbortController();
  const pending = request("/entries?contentType=product&_variants=a", { signal: alone.signal });
  await expect.poll(() => cda.requests).not.toHaveLength(0);
  alone.abort();
  await pending;
  await expect.poll(() => cda.requests[0].aborted).toBe(true);
});

test("locales and variants never share an answer", async () => {
  const { request, json } = await setUp();
  const paths = ["", "&locale=fr", "&_variants=cs_personalize_0_0"].map(
    (more) => `/entry-by-url?url=/${more}`,
  );
  const first = await Promise.all(paths.map((path) => json(path)));
  expect(new Set(first.map(({ markdown }) => markdown)).size).toBe(3);
  expect(await json("/entry-by-url?url=/&_language=fr")).toEqual(first[1]);
  expect(await json("/entry-by-url?url=/&_language=en")).toEqual(first[0]);
  expect((await request(paths[2])).headers.get("cache-control")).toBe("private, no-cache");
});

test("an ETag gives 304, and a CDN keeps an answer for 20 s under its whole query", async () => {
  const { request } = await setUp({ stack });
  const { headers } = await request(about);
  expect(headers.get("cache-control")).toBe("public, max-age=0, s-maxage=20");
  expect(headers.get("netlify-vary")).toBe("query");
  const again = await request(about, { headers: { "if-none-match": `W/${headers.get("etag")}` } });
  expect([again.status, await again.text()]).toEqual([304, ""]);
});

test.each([about, "/search?query=old%20new", "/entries?contentType=page"])(
  "through all layers, %s is never 60 s stale",
  async (path) => {
    const { cda, request } = await setUp({ stack });
    await request(path);
    cda.publish("page", titled("New"));
    let staleUntil = 0;
    for (let second = 1; second <= 60; second++) {
      skipAhead(1000);
      // A new key each second makes an answer from the oldest data that the client still holds.
      for (const response of [await request(path), await request(`${path}&_language=x${second}`)]) {
        const cdnSeconds = Number(/s-maxage=(\d+)/.exec(response.headers.get("cache-control"))[1]);
        if ((await response.text()).includes("Old")) staleUntil = Math.max(staleUntil, second + cdnSeconds);
      }
    }
    expect(staleUntil).toBeGreaterThan(0);
    expect(staleUntil).toBeLessThan(60);
  },
);

describe("the webhook", () => {
  const webhookSecret = "shh";
  const body = '{"module":"entry","event":"publish","data":{"entry":{"title":"é"}}}';
  const sign = (time, secret = webhookSecret, text = body) =>
    createHmac("sha256", secret).update(`${time}.${text}`).digest("hex");
  const seconds = () => Math.floor(Date.now() / 1000);
  const signed = (time, ...signatures) => ({
    "x-contentstack-hmac-signature": `t=${time},${signatures.map((hex) => `v1=${hex}`)}`,
  });

  test.each([
    ["the secret", () => ({ "x-webhook-secret": webhookSecret })],
    ["a signature", (time) => signed(time, sign(time))],
    ["a signature timed in milliseconds", (time) => signed(time * 1000, sign(time * 1000))],
    ["one good signature of two", (time) => signed(time, sign(time, "old"), sign(time))],
  ])("with %s refreshes reads and search at once, duplicates too", async (_, headers) => {
    const { cda, request, json } = await setUp({ stack, webhookSecret });
    const state = async () => [(await json(about)).title, (await json("/search?query=new")).results.length];
    expect(await state()).toEqual(["Old", 0]);
    cda.publish("page", titled("New"));
    const deliveries = await Promise.all(
      [1, 2, 3].map(() => request("/webhook", { method: "POST", body, headers: headers(seconds()) })),
    );
    expect(deliveries.map(({ status }) => status)).toEqual([200, 200, 200]);
    expect(await state()).toEqual(["New", 1]);
  });

  test.each([
    ["nothing", () => ({})],
    ["a wrong secret", () => ({ "x-webhook-secret": "sh" })],
    ["another key's signature", (time) => signed(time, sign(time, "other"))],
    ["another body's signature", (time) => signed(time, sign(time, webhookSecret, "{}"))],
    ["an old signature", (time) => signed(time - 3600, sign(time - 3600))],
    ["a malformed signature", (time) => signed(time, "zz")],
  ])("with %s purges nothing", async (_, headers) => {
    const { cda, request, json } = await setUp({ stack, webhookSecret });
    await request(about);
    cda.publish("page", titled("New"));
    expect((await request("/webhook", { method: "POST", body, headers: headers(seconds()) })).status).toBe(
      401,
    );
    expect((await json(about)).title).toBe("Old");
  });

  test("an endless body is refused at the limit", async () => {
    const { request } = await setUp({ stack, webhookSecret });
    const endless = new ReadableStream({ pull: (controller) => controller.enqueue(new Uint8Array(100_000)) });
    const response = await request("/webhook", {
      method: "POST",
      body: endless,
      duplex: "half",
      headers: signed(seconds(), sign(0)),
    });
    expect(response.status).toBe(413);
  });

  test("an answer that was on its way during a purge is not kept", async () => {
    const { cda, request, json } = await setUp({ stack, webhookSecret });
    cda.delay(150);
    const slow = request(about);
    await expect.poll(() => cda.requests.length, { interval: 5 }).toBe(2);
    await request("/webhook", { method: "POST", headers: { "x-webhook-secret": webhookSecret } });
    await slow;
    cda.publish("page", titled("New"));
    expect((await json(about)).title).toBe("New");
  });
});
