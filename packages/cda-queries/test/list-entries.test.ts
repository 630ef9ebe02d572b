import { listEntries } from "@contentstack-webmcp/cda-queries";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  entryRequests,
  failure,
  field,
  pageType,
  plainType,
  reference,
  setUp,
  stackOf,
  stub,
} from "../../../test-support/index.ts";

const type = pageType(
  "post",
  field("date", "isodate"),
  field("price", "number"),
  field("sale", "boolean"),
  field("size", "text", {
    display_type: "dropdown",
    enum: {
      choices: [
        { value: "s", key: "Small" },
        { value: "l", key: "Large" },
      ],
    },
  }),
  field("specs", "group", { schema: [field("weight", "number")] }),
  field("body", "text", { field_metadata: { multiline: true } }),
  reference("author", "person"),
  field("taxonomies", "taxonomy", { multiple: true, taxonomies: [{ taxonomy_uid: "region" }] }),
);
const term = (term_uid) => [{ taxonomy_uid: "region", term_uid }];
const post = [
  {
    uid: "a",
    title: "Alpha",
    date: "2024-05-31T23:00:00.000Z",
    price: 5,
    sale: true,
    size: "s",
    specs: { weight: 3 },
    author: [stub("person", "p1")],
    taxonomies: term("alps"),
  },
  {
    uid: "b",
    title: "Beta",
    date: "2024-06-01",
    price: 10,
    sale: false,
    size: "l",
    specs: { weight: 2 },
    author: [stub("person", "p2")],
    taxonomies: term("europe"),
  },
  {
    uid: "c",
    title: "Gamma",
    date: "2025-01-01T00:00:00.000Z",
    price: 20,
    specs: { weight: 1 },
    taxonomies: term("east_asia"),
  },
];
const terms = [
  { uid: "europe", name: "Europe" },
  { uid: "alps", name: "The Alps", parent_uid: "europe" },
  { uid: "east_asia", name: "East Asia" },
];
const person = [
  { uid: "p1", title: "Ann Lee" },
  { uid: "p2", title: "Ann Leeds" },
];
const stack = stackOf(
  [type, plainType("person")],
  { post, person },
  { taxonomies: [{ uid: "region", name: "Region", terms }] },
);
const uids = async (client, options) =>
  (await listEntries(client, { contentType: "post", sort: "title", ...options })).entries
    .map(({ uid }) => uid)
    .join("");

test.each([
  ["title", "eq", " ALPHA", "a"],
  ["title", "eq", ".*", ""],
  ["price", "gte", "10", "bc"],
  ["Price", "lt", 10, "a"],
  ["date", "eq", "2024-05-31", "a"],
  ["date", "eq", 2024, "ab"],
  ["date", "lte", "2024-05", "a"],
  ["date", "gt", "2024-05", "bc"],
  ["date", "lt", "2024-06-01", "a"],
  ["date", "gte", "2024-12-31T23:00:00-01:00", "c"],
  ["sale", "eq", "yes", "a"],
  ["sale", "eq", false, "bc"],
  ["size", "eq", "LARGE", "b"],
  ["weight", "gt", 2, "a"],
  ["author", "eq", "ann lee", "a"],
  ["author", "eq", "Ann", "ab"],
  ["author", "eq", "p2", "b"],
  ["author", "eq", "Lee", "a"],
  ["author", "eq", "Nobody", ""],
  ["region", "eq", "Europe", "ab"],
  ["taxonomies", "eq", "the alps", "a"],
  ["taxonomies.region", "eq", "east_asia", "c"],
])("%s %s %j finds %j", async (name, op, value, expected) => {
  const { client } = await setUp({ stack, embeddedTypes: ["person"] });
  expect(await uids(client, { filters: [{ field: name, op, value }] })).toBe(expected);
});

test.each([
  ["newest", "cba"],
  ["Oldest", "abc"],
  ["-price", "cba"],
  ["price desc", "cba"],
  ["specs.weight", "cba"],
])("sort %j gives %s", async (sort, expected) => {
  const { client } = await setUp({ stack });
  expect(await uids(client, { sort })).toBe(expected);
});

test.each([
  [{ field: "body", value: "x" }, /Cannot filter by "body". Use one of: title, date, price/],
  [{ field: "$where", value: "1" }, /Cannot filter/],
  [{ field: "author", value: "Ann" }, /Cannot filter by "author"/],
  [{ field: "price", value: "1,20,0" }, /plain number/],
  [{ field: "date", value: "01/02/2024" }, /date such as 2025/],
  [{ field: "date", value: "2024-02-30" }, /date such as 2025/],
  [{ field: "price", op: "lt", value: [1, 2] }, /takes one value, not a list/],
  [{ field: "size", value: "huge" }, /one of: s, l/],
  [{ field: "title", op: "gt", value: "a" }, /op must be "eq"/],
  [{ field: "region", value: "Mars" }, /Unknown term "Mars". Use one of: Europe, The Alps, East Asia/],
])("the filter %j is refused before the CDA sees it", async (filter, message) => {
  const { cda, client } = await setUp({ stack });
  expect((await failure(uids(client, { filters: [filter] }))).message).toMatch(message);
  expect(entryRequests(cda)).toEqual([]);
});

test("terms filter on a stack that does not publish its taxonomies", async () => {
  const { client } = await setUp({ stack, emulator: { taxonomyPublish: false } });
  expect(await uids(client, { filters: [{ field: "taxonomies", value: "East Asia" }] })).toBe("c");
  expect(await uids(client, { filters: [{ field: "region", value: "Europe" }] })).toBe("ab");
});

test("a list fetches only the fields that it shows", async () => {
  const { cda, client } = await setUp({ stack });
  await uids(client, { fields: [], sort: "price" });
  const only = Object.entries(entryRequests(cda)[0].params).flatMap(([key, value]) =>
    key.startsWith("only") ? value : [],
  );
  expect(only.sort()).toEqual(["locale", "price", "title", "url"]);
});

test("with exclude, every page is what a stack without the hidden entries would give", async () => {
  const hidden = fc.sample(fc.boolean(), { seed: 3, numRuns: 260 });
  const all = hidden.map((sale, price) => ({ uid: `e${price}`, title: `${price}`, price, sale }));
  const exclude = (entry) => entry.sale;
  const limits = { perSecond: 999 };
  const mixed = await setUp({ stack: stackOf([type], { post: all }), exclude, limits });
  const clean = await setUp({
    stack: stackOf([type], { post: all.filter(({ sale }) => !sale) }),
    exclude,
    limits,
  });
  const page = async ({ client }, options) => {
    const { entries, total, hasMore } = await listEntries(client, {
      contentType: "post",
      sort: "price",
      ...options,
    });
    return { uids: entries.map(({ uid }) => uid), total, hasMore };
  };
  const options = fc.record({
    offset: fc.nat(150),
    limit: fc.integer({ min: 1, max: 25 }),
    filters: fc.nat(260).map((value) => [{ field: "price", op: "lte", value }]),
  });
  await fc.assert(
    fc.asyncProperty(options, async (each) => {
      expect(await page(mixed, each)).toEqual(await page(clean, each));
    }),
    { seed: 3, numRuns: 60 },
  );
});

test("a term is matched alone where the CDA refuses to look below it", async () => {
  const { cda, client } = await setUp({ stack, emulator: { taxonomyPublish: false } });
  cda.fail(422, { path: "/taxonomies/entries", times: 1 });
  expect(await uids(client, { filters: [{ field: "region", value: "Europe" }] })).toBe("b");
});

test("entries are listed while term names fail", async () => {
  const { cda, client } = await setUp({ stack });
  cda.fail(500, { path: "/terms" });
  expect(await uids(client, {})).toBe("abc");
});

test("a whole title is found among many that hold it, and a vague part is refused", async () => {
  const { cda, client } = await setUp({ stack, embeddedTypes: ["person"] });
  for (let index = 0; index < 110; index++)
    cda.publish("person", { uid: `j${index}`, title: `Jo Ann Lee ${index}` });
  expect(await uids(client, { filters: [{ field: "author", value: "Ann Lee" }] })).toBe("a");
  expect((await failure(uids(client, { filters: [{ field: "author", value: "Ann" }] }))).message).toMatch(
    /Too many titles/,
  );
});

test("newest passes over dates on which something ends", async () => {
  const dates = ["expiry_date", "unpublish_date", "end_date"].map((uid) => field(uid, "isodate"));
  const { client } = await setUp({ stack: stackOf([pageType("post", ...dates)], {}) });
  expect((await listEntries(client, { contentType: "post", sort: "newest" })).shown).toMatchObject([
    { name: "created_at" },
  ]);
});
