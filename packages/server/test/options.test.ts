import { createProxyHandler } from "@contentstack-webmcp/server";
import { remoteMcp } from "@contentstack-webmcp/server/mcp";
import { expect, test } from "vitest";
import { captureConsole, setUp } from "../../../test-support/index.ts";

const stack = { apiKey: "a", deliveryToken: "t", environment: "e", endpoint: "http://127.0.0.1:9/v3" };

test.each([
  [{ excludedFields: ["article.cost"] }, 'There is no option "excludedFields"'],
  [{ excludeTypes: ["article"] }, 'There is no option "excludeTypes"'],
  [{ hiddenFields: [] }, 'There is no option "hiddenFields"'],
  [{ authorise: () => false }, 'There is no option "authorise"'],
  [{ fields: { "article.cost": { hide: true } } }, "Each of fields takes an object with any of: show"],
  [{ fields: { "article.cost": false } }, "Each of fields takes an object"],
  [{ fields: { "article.cost": { show: "false" } } }, "show takes true or false"],
  [{ site: { url: "https://a.example" } }, "site needs a name"],
  [{ limits: { perSecond: Number.NaN } }, "limits.perSecond must be a number above 0"],
  [{ limits: { concurrency: 0 } }, "limits.concurrency must be a number above 0"],
  [{ mcp: true }, "mcp: remoteMcp()"],
  [{ mcp: remoteMcp }, "mcp: remoteMcp()"],
])("%j is refused when the handler is created", (options, message) => {
  expect(() => createProxyHandler({ stack, contentTypes: "pages", ...options })).toThrow(message);
});

test("limits that are unset or text, and one origin without a list, work", async () => {
  const origin = "https://a.example";
  const limits = { timeoutMs: undefined, perSecond: "50" };
  const { request, client } = await setUp({ limits, allowedOrigins: origin });
  const response = await request("/entry-by-url?url=/about", { headers: { origin } });
  expect([response.status, response.headers.get("access-control-allow-origin")]).toEqual([200, origin]);
  expect(client.limits).toMatchObject({ timeoutMs: 10_000, perSecond: 50 });
});

test("an async rule hides everything, and the developer is told why", async () => {
  const warn = captureConsole("warn");
  const { request } = await setUp({ exclude: async () => false });
  expect((await request("/entry-by-url?url=/about")).status).toBe(404);
  expect(warn).toHaveBeenCalledWith(expect.stringContaining("A rule cannot be async"));
});

test.each([
  ["/webhook", "check webhookSecret"],
  ["/mcp", "check mcp"],
])("a closed %s names the option that opens it", async (path, advice) => {
  const { json } = await setUp();
  expect((await json(path, { method: "POST" })).error.message).toContain(advice);
});
