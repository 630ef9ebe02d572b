import { createCdaClient } from "@contentstack-webmcp/cda-queries";
import { createMemoryIndex } from "@contentstack-webmcp/search";
import { createProxyHandler } from "@contentstack-webmcp/server";
import { createSite } from "@contentstack-webmcp/tools";
import { serve } from "@hono/node-server";
import { demoPolicy, startEmulator } from "cda-emulator";
import { onTestFinished, vi } from "vitest";

export const field = (uid, data_type = "text", more = {}) => ({ uid, data_type, display_name: uid, ...more });
export const reference = (uid, ...types) => field(uid, "reference", { reference_to: types });
export const jsonRte = (uid, ...types) =>
  field(uid, "json", { field_metadata: { allow_json_rte: true }, reference_to: types });
export const htmlRte = (uid, ...types) =>
  field(uid, "text", { field_metadata: { allow_rich_text: true }, reference_to: types });
export const plainType = (uid, ...fields) => ({ uid, title: uid, schema: [field("title"), ...fields] });
export const pageType = (uid, ...fields) => plainType(uid, field("url"), ...fields);
export const stub = (type, uid) => ({ uid, _content_type_uid: type });
export const node = (type, ...children) => ({
  type,
  attrs: {},
  children: children.map((child) => (typeof child === "string" ? { text: child } : child)),
});
export const embed = (type, uid, display = "block", text = "", attrs = {}) => ({
  ...node("reference", text),
  attrs: { type: "entry", "display-type": display, "entry-uid": uid, "content-type-uid": type, ...attrs },
});

/** A stack from its types and `{ type: entries }`, in English unless by locale. A page's URL defaults to its UID. */
export function stackOf(contentTypes, entries, more = {}) {
  const byLocale = (type, all) => {
    const isPage = contentTypes.some(
      ({ uid, schema }) => uid === type && schema.some(({ uid }) => uid === "url"),
    );
    const withUrls = (some) => (isPage ? some.map((entry) => ({ url: `/${entry.uid}`, ...entry })) : some);
    const locales = Object.entries(Array.isArray(all) ? { "en-us": all } : all);
    return Object.fromEntries(locales.map(([locale, some]) => [locale, withUrls(some)]));
  };
  return {
    masterLocale: "en-us",
    contentTypes,
    entries: Object.fromEntries(Object.entries(entries).map(([type, all]) => [type, byLocale(type, all)])),
    ...more,
  };
}

/** Gives a site at a made-up host a `fetch` that opens every page, so that no request leaves this machine. */
export function madeUpSite(site) {
  const blankPage = () => new Response("", { headers: { "content-type": "text/html" } });
  return /^http:\/\/127\.0\.0\.1/.test(site.url) ? site : { fetch: blankPage, ...site };
}

/** An emulator that lasts for one test, with every way into it. Without `stack`: the demo and its policy. */
export async function setUp({ stack = undefined, emulator = {}, ...overrides } = {}) {
  const cda = await startEmulator({ stack, ...emulator });
  onTestFinished(() => cda.close());
  const config = {
    ...(stack ? { contentTypes: "pages" } : demoPolicy),
    stack: cda.stack,
    onRequest: () => {},
    ...overrides,
  };
  if (config.site) config.site = madeUpSite(config.site);
  const site = createSite(config);
  const handler = createProxyHandler(config);
  const request = (path, init = {}) => handler(new Request(`http://site.test/api/contentstack${path}`, init));
  const json = async (path, init = {}) => (await request(path, init)).json();
  return { cda, config, client: createCdaClient(config), site, handler, request, json };
}

/** Serves a handler on loopback for one test, and gives its origin. */
export async function listen(fetch) {
  const server = await new Promise((resolve) => {
    const started = serve({ fetch, hostname: "127.0.0.1", port: 0, overrideGlobalObjects: false }, () =>
      resolve(started),
    );
  });
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return `http://127.0.0.1:${server.address().port}`;
}

/** Moves the wall clock ahead for the rest of a test. Timers keep real time. */
export function skipAhead(ms) {
  const now = Date.now() + ms;
  vi.useFakeTimers({ toFake: ["Date"], shouldAdvanceTime: true, now });
  vi.setSystemTime(now);
  onTestFinished(() => vi.useRealTimers());
}

export function captureConsole(method) {
  const spy = vi.spyOn(console, method).mockImplementation(() => {});
  onTestFinished(() => spy.mockRestore());
  return spy;
}

export const entryRequests = (cda) => cda.requests.filter(({ path }) => path.endsWith("/entries"));

/** Gives the error of a promise that must reject. */
export const failure = (promise) =>
  promise.then(
    (value) => Promise.reject(new Error(`Expected a failure, got ${JSON.stringify(value)}`)),
    (error) => error,
  );

export const SOURCES = ["live", "replica"];

/** As `setUp`, with a site that answers from the live source alone, or from a replica that is ready. */
export async function setUpOn(source, options = {}) {
  const limits = { perSecond: 9999 };
  if (source === "live") {
    captureConsole("warn");
    // An index that nobody has built leaves every call to the CDA.
    return setUp({ limits, ...options, searchIndex: createMemoryIndex() });
  }
  const world = await setUp({ limits, ...options });
  for (const locale of world.config.locales ?? [undefined])
    await world.site.call("/search", { query: "any", locale });
  return world;
}
