import { createCdaClient, searchEntries } from "@contentstack-webmcp/cda-queries";
import { demoPolicy, generateStack, type StackData, startEmulator } from "cda-emulator";
import { expect, onTestFinished, test } from "vitest";

async function setUp(stack?: StackData) {
  const cda = await startEmulator({ stack });
  onTestFinished(cda.close);
  const client = createCdaClient({ stack: cda.stack, ...(stack ? { contentTypes: "pages" } : demoPolicy) });
  const urls = async (query: string, options = {}) =>
    (await searchEntries(client, { query, ...options })).entries.map(({ url }) => url);
  return { cda, client, urls };
}

test("finds entries across types, whatever the case, accents and endings", async () => {
  const { urls } = await setUp();
  expect((await urls("KUMANO kodo"))[0]).toBe("/journal/kumano-kodo");
  expect(await urls("熊野")).toEqual(["/journal/kumano-kodo"]);
  expect((await urls("tents", { contentType: "Products" }))[0]).toBe("/shop/ridgeline-2-tent");
  expect(await urls("reimpermeabiliser", { locale: "fr", contentType: "article" })).toEqual([
    "/fr-fr/journal/wash-a-rain-jacket",
  ]);
});

test("applies the policy", async () => {
  const { client, urls } = await setUp();
  expect(await urls("secret")).toEqual([]);
  // An article's internal note says "stable", and a pack is "adjustable".
  expect(await urls("stable")).toEqual(["/shop/bracken-45-pack"]);
  const [entry] = (await searchEntries(client, { query: "Torres" })).entries;
  expect(entry).toMatchObject({ url: "/journal/torres-del-paine" });
  expect(entry).not.toHaveProperty("internal_notes");
  await expect(urls("Maren", { contentType: "author" })).rejects.toMatchObject({ code: "invalid_input" });
});

test("treats pattern syntax as text", async () => {
  const { urls } = await setUp();
  expect(await urls("(C++ .*")).toEqual([]);
  await expect(urls(".*")).rejects.toMatchObject({ code: "invalid_input" });
});

test("stays under the URL limit on a wide schema", async () => {
  const fields = [
    "title",
    "url",
    ...Array.from({ length: 300 }, (_, at) => `a_rather_long_field_name_${at}`),
  ];
  const { cda, urls } = await setUp({
    masterLocale: "en-us",
    contentTypes: [{ uid: "page", schema: fields.map((uid) => ({ uid, data_type: "text" })) }],
    entries: {
      page: { "en-us": [{ uid: "a", title: "A", url: "/a", a_rather_long_field_name_20: "Océanique" }] },
    },
  });
  expect(await urls("oceanique lessons aeolian yellowness sinuously analysis")).toEqual(["/a"]);
  expect(cda.requests.length).toBeLessThanOrEqual(10);
  expect(cda.requests.filter(({ url }) => url.length > 8000)).toEqual([]);
});

test("fetches at most 30 whole entries, and does not let body matches crowd out a title", async () => {
  const { cda, urls } = await setUp(generateStack({ entries: 600, contentTypes: 3, chars: 100 }));
  cda.publish("article", {
    uid: "old",
    title: "The end",
    url: "/end",
    updated_at: "2001-01-01T00:00:00.000Z",
  });
  const found = await urls("the");
  expect([found[0], found.length]).toEqual(["/end", 30]);
});

test("fetches fewer candidates where they are very long", async () => {
  const { urls } = await setUp(generateStack({ entries: 30, chars: 300_000 }));
  expect(await urls("the")).toHaveLength(6);
});
