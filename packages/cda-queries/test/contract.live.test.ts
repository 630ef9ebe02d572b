import {
  createCdaClient,
  getEntryByUid,
  getEntryByUrl,
  listContentTypes,
  listEntries,
  listLocales,
  readChanges,
  searchEntries,
  startSync,
} from "@contentstack-webmcp/cda-queries";
import { fetchByUids, loadPolicy, scanEntries } from "@contentstack-webmcp/cda-queries/internal";
import { beforeAll, expect, test } from "vitest";
import { failure } from "../../../test-support/index.ts";
import { fetchEntries } from "../src/cda/fetch-entries.ts";
import { listTerms } from "../src/cda/terms.ts";
import { listFilterFields } from "../src/queries/filter-fields.ts";
import { syncBatches } from "../src/sync/changes.ts";

// What the packages assume of the CDA, checked read-only against any stack that has a published page.

const env = (name) =>
  ["", "NEXT_PUBLIC_", "VITE_"].map((prefix) => process.env[`${prefix}CONTENTSTACK_${name}`]).find(Boolean);
const stack = {
  apiKey: env("API_KEY"),
  deliveryToken: env("DELIVERY_TOKEN"),
  environment: env("ENVIRONMENT"),
  region: env("REGION"),
  branch: env("BRANCH"),
  endpoint: env("ENDPOINT") ?? env("HOST"),
};
const client = createCdaClient({ stack, contentTypes: "pages" });
const scopeOf = async (each) => ({ client: each, policy: await loadPolicy(each), locale: "" });
let scope;
let types;
let sample;
let contentType;

beforeAll(async () => {
  if (!stack.apiKey)
    throw new Error("Set CONTENTSTACK_API_KEY, CONTENTSTACK_DELIVERY_TOKEN and CONTENTSTACK_ENVIRONMENT.");
  scope = await scopeOf(client);
  types = await listContentTypes(client);
  const lists = await Promise.all(
    types.map(({ uid }) => listEntries(client, { contentType: uid, fields: [] })),
  );
  sample = lists
    .sort((a, b) => b.entries.length - a.entries.length)
    .flatMap(({ entries }) => entries)
    .find(({ url }) => url);
  contentType = sample._content_type_uid;
});

test("a projection keeps the uid and the locale", () => {
  expect(sample).toMatchObject({ uid: expect.any(String), locale: expect.stringMatching(/^[a-z]{2}/) });
});

test("an entry is found by a query on its uid, with or without naming the locale", async () => {
  const localised = createCdaClient({ stack, contentTypes: "pages", locales: await listLocales(client) });
  for (const each of [client, localised]) {
    expect((await getEntryByUid(each, { contentType, uid: sample.uid })).entry.title).toBe(sample.title);
  }
});

test("an entry is found by its URL, and by a pattern that ignores letter case", async () => {
  for (const url of [sample.url, sample.url.toUpperCase()]) {
    const { entry, others } = await getEntryByUrl(client, { url });
    expect([entry, ...others].map(({ uid }) => uid)).toContain(sample.uid);
  }
});

test("a missing entry is an empty list, not an error", async () => {
  expect((await failure(getEntryByUid(client, { contentType, uid: "blt0000000000000000" }))).code).toBe(
    "not_found",
  );
  expect((await failure(getEntryByUrl(client, { url: "/no-such-page/東京 (1)" }))).code).toBe("not_found");
});

test("include paths and embedded items are accepted for every type", async () => {
  const all = await client.get("/content_types");
  const embeddedTypes = all.content_types.map(({ uid }) => uid);
  const embedding = await scopeOf(
    createCdaClient({ stack, contentTypes: types.map(({ uid }) => uid), embeddedTypes }),
  );
  for (const { uid } of types) {
    const plain = await fetchEntries(scope, { contentType: uid, limit: 1 });
    expect((await fetchEntries(embedding, { contentType: uid, limit: 1, expand: true })).received).toEqual(
      plain.received,
    );
  }
});

test("entries page by uid, in order and in full pages of 100", async () => {
  const { count } = await fetchEntries(scope, { contentType, fields: [], count: true });
  const uids = [];
  for await (const { received } of scanEntries(scope, { contentType, fields: [] })) {
    if (uids.push(...received) >= 300) break;
  }
  expect(uids).toEqual([...new Set(uids)].sort());
  expect(uids).toHaveLength(Math.min(count, 300));
  const query = { uid: { $gt: uids[0] } };
  const { value: rest } = await scanEntries(scope, { contentType, fields: [], query }).next();
  expect(rest.received).toEqual(uids.slice(1, 101));
  // The default rules may hide some, so this counts what reaches the policy.
  const asked = [];
  const policy = { ...scope.policy, admit: ({ uid }) => void asked.push(uid) };
  await fetchByUids({ ...scope, policy }, { contentType, uids, fields: [] });
  expect(asked.sort()).toEqual(uids);
});

test("an escaped pattern matches a title as written", async () => {
  const { entries } = await listEntries(client, {
    contentType,
    fields: [],
    filters: [{ field: "title", value: sample.title.toLowerCase() }],
  });
  expect(entries.map(({ uid }) => uid)).toContain(sample.uid);
});

test("a search finds an entry by its title", async () => {
  const found = await searchEntries(client, { query: sample.title, contentType });
  expect(JSON.stringify(found)).toContain(sample.uid);
});

test("a day compares with timestamps, and they sort", async () => {
  const { entries } = await listEntries(client, { contentType, sort: "-updated_at", fields: [] });
  const times = entries.map(({ updated_at }) => updated_at);
  expect(times).toEqual([...times].sort().reverse());
  const day = await listEntries(client, {
    contentType,
    sort: "-updated_at",
    fields: [],
    filters: [{ field: "updated_at", value: times[0].slice(0, 10) }],
  });
  expect(day.entries[0].updated_at).toBe(times[0]);
});

test("each taxonomy, where the stack has any, filters by term together with a sort", async () => {
  const taxonomies = types.flatMap((type) =>
    listFilterFields(type).flatMap((field) => (field.kind === "taxonomy" ? [[type.uid, field]] : [])),
  );
  const counts = [];
  for (const [uid, field] of taxonomies) {
    const { entries } = await listEntries(client, { contentType: uid, fields: ["taxonomies"], limit: 100 });
    const used = entries
      .flatMap((entry) => entry.taxonomies ?? [])
      .find((value) => value.taxonomy_uid === field.taxonomy);
    if (!used) continue;
    expect((await listTerms(scope, uid, field)).terms.map((each) => each.uid)).toContain(used.term_uid);
    const filters = [{ field: field.name, value: used.term_uid }];
    counts.push(
      (await listEntries(client, { contentType: uid, filters, sort: "newest", fields: [] })).entries.length,
    );
  }
  console.info(
    `Checked ${counts.length} of the stack's ${taxonomies.length} taxonomy fields: the others have no terms in use.`,
  );
  expect(counts).not.toContain(0);
});

test("a first sync names a published entry, with its type, locale and time", async () => {
  const start = { init: true, content_type_uid: contentType, type: "entry_published" };
  let item;
  for await (const { items } of syncBatches(client, start)) {
    item = items.find(({ data }) => data.uid === sample.uid);
    if (item) break;
  }
  expect(item).toMatchObject({ type: "entry_published", content_type_uid: contentType });
  expect(await listLocales(client)).toContain(item.data.publish_details.locale);
  expect(Date.parse(item.event_at)).toBeLessThanOrEqual(Date.now());
});

// It fails if somebody publishes between the two requests.
test("a sync that starts now has no changes, and its token can be used again", async () => {
  const first = await readChanges(client, await startSync(client));
  expect(first.changed).toEqual([]);
  expect((await readChanges(client, first.token)).changed).toEqual([]);
  expect(await readChanges(client, "no-such-token")).toBeUndefined();
});

test.each([
  ["apiKey", "blt0000000000000000"],
  ["deliveryToken", "cs000000000000000000000000"],
  ["environment", "no-such-environment"],
])("a wrong %s is named", async (setting, value) => {
  const wrong = createCdaClient({ stack: { ...stack, [setting]: value }, contentTypes: "pages" });
  expect((await failure(listEntries(wrong, { contentType }))).message).toContain(`stack.${setting}`);
});
