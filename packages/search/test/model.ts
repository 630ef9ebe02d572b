import { createMemoryIndex, updateIndex } from "@contentstack-webmcp/search";
import fc from "fast-check";
import { expect, vi } from "vitest";
import {
  embed,
  field,
  jsonRte,
  node,
  pageType,
  plainType,
  reference,
  stackOf,
  stub,
} from "../../../test-support/index.ts";
import { connect, later, startCda } from "./fixture.ts";

const pick = (...values) => fc.constantFrom(...values);
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 3 });
const START = Date.parse("2031-01-01T00:00:00Z");
const WORDS = ["river", "tent", "marmot", "lichen", "glacier"];
const POSTS = ["p0", "p1", "p2", "p3", "p4"];
const PEOPLE = ["ann", "bob"];
const TERMS = ["alps", "europe", "asia"];
const LOCALES = ["en-us", "fr-fr"];

const text = fc.array(pick(...WORDS), { minLength: 1, maxLength: 3 }).map((words) => words.join(" "));
const postFields = [
  field("summary"),
  field("price", "number"),
  field("date", "isodate"),
  field("locked", "boolean"),

  field("until", "isodate"),
  field("no_index", "boolean"),
  field("photo", "file"),
  reference("author", "person"),
  reference("related", "post"),
  jsonRte("body", "person", "post"),
  field("taxonomies", "taxonomy", { multiple: true, taxonomies: [{ taxonomy_uid: "region" }] }),
];
const post = (uid) =>
  fc.record({
    uid: fc.constant(uid),
    title: text,
    url: pick(`/${uid}`, `/${uid}`, `/${uid}`, "/shared", ""),
    summary: maybe(text),
    subtitle: maybe(text),
    price: maybe(fc.nat(3)),
    date: maybe(pick("2025-06-30", "2025-06-30T10:00:00.000Z", "2024-01-01")),
    locked: pick(false, false, false, true),
    no_index: pick(false, false, false, true),
    until: pick(
      undefined,
      undefined,
      ...[0.5, 3, 6].map((hours) => new Date(START + hours * 3_600_000).toISOString()),
    ),
    photo: maybe(pick("photo")),
    author: fc.subarray(PEOPLE).map((uids) => uids.map((to) => stub("person", to))),
    related: fc.subarray(POSTS, { maxLength: 2 }).map((uids) => uids.map((to) => stub("post", to))),
    body: maybe(
      fc
        .tuple(text, pick(...PEOPLE))
        .map(([words, to]) => node("doc", node("h2", words), embed("person", to))),
    ),
    taxonomies: fc
      .subarray(TERMS)
      .map((uids) => uids.map((term_uid) => ({ taxonomy_uid: "region", term_uid }))),
  });
const person = (uid) =>
  fc.record({ uid: fc.constant(uid), title: text, bio: text, locked: pick(false, false, true) });
const taxonomy = fc.tuple(text, pick("europe", "asia", null)).map(([name, parent_uid]) => ({
  uid: "region",
  name: "Region",
  terms: [
    { uid: "alps", name, parent_uid },
    { uid: "europe", name: "Europe" },
    { uid: "asia", name: "Asia" },
  ],
}));
const schema = pick(
  postFields,
  [...postFields, field("subtitle")],
  [field("subtitle"), ...postFields.slice(1)],
  postFields.map((each) => (each.uid === "price" ? { ...each, display_name: "Price (EUR)" } : each)),
  postFields.map((each) =>
    each.uid === "no_index" ? { ...each, field_metadata: { default_value: true } } : each,
  ),
);

/** Each is a control of the emulator with its arguments. */
const edit = fc.oneof(
  {
    weight: 5,
    arbitrary: fc.tuple(pick("publish"), pick("post"), pick(...POSTS).chain(post), pick(...LOCALES)),
  },
  {
    weight: 2,
    arbitrary: fc.tuple(pick("publish"), pick("person"), pick(...PEOPLE).chain(person), pick(...LOCALES)),
  },
  {
    weight: 2,
    arbitrary: fc.tuple(pick("unpublish", "deleteEntry"), pick("post"), pick(...POSTS), pick(...LOCALES)),
  },
  fc.tuple(pick("unpublish"), pick("person"), pick(...PEOPLE)),
  fc.tuple(
    pick("publishAsset"),
    text.map((title) => ({ uid: "photo", title, filename: "p.png", url: "https://files.example/p.png" })),
  ),
  fc.tuple(pick("unpublishAsset"), pick("photo")),
  fc.tuple(pick("setTaxonomy"), taxonomy),
  fc.tuple(
    pick("setContentType"),
    schema.map((fields) => pageType("post", ...fields)),
  ),
);
const trouble = fc.oneof(
  { weight: 3, arbitrary: fc.constant([]) },
  fc.tuple(pick("fail"), pick(401, 422, 503), fc.record({ skip: fc.nat(5) })),
  fc.tuple(pick("lagCdn", "lagCdn", "expireSyncTokens")),
);
const step = fc.record({
  trouble,
  edits: fc.array(edit, { minLength: 1, maxLength: 4 }),
  jumpMs: pick(0, 16_000, 31_000, 4_000_000, -5000),
  /** Further calls while the trouble lasts. The host freezes for this long after each. */
  freezesMs: fc.array(pick(16_000, 29_000, 31_000, 400_000), { maxLength: 3 }),
  isWebhook: fc.boolean(),
  locale: pick(...LOCALES),
});

const FILTERS = [
  [],
  [{ field: "price", op: "lt", value: 2 }],
  [{ field: "price", op: "ne", value: 1 }],
  [{ field: "price", op: "in", value: [0, 3] }],
  [{ field: "date", op: "lte", value: "2025-06-30T00:00:00Z" }],
  [{ field: "region", value: "Europe" }],
  [{ field: "region", op: "ne", value: "Asia" }],
  [{ field: "author", value: "tent" }],
  [{ field: "related", value: "p1" }],
  [
    { field: "title", value: "TENT" },
    { field: "locked", value: false },
  ],
];
const SORTS = [undefined, "price", "-price", "newest", "title"];

/** A page without what only a replica needs. */
const shown = ({ dependencies: _, ...page }) => JSON.parse(JSON.stringify(page));
const outcome = (promise, view) => promise.then(view, ({ code, message }) => ({ code, message }));

export function readsAndLists(source, locale) {
  const asRead = ({ item, others, locale }) => [shown(item), others.map(({ uid }) => uid), locale];
  const asList = ({ items, hasMore }) => [items.map(shown), hasMore];
  return Promise.all([
    ...[...POSTS, "shared"].map((name) => outcome(source.byUrl({ url: `/${name}`, locale }), asRead)),
    ...POSTS.map((uid) => outcome(source.byUid({ contentType: "post", uid, locale }), asRead)),
    ...FILTERS.map((filters, at) => {
      const request = {
        contentType: "post",
        locale,
        filters,
        sort: SORTS[at % SORTS.length],
        offset: at % 2,
        limit: 3,
      };
      return outcome(source.list(request), asList);
    }),
  ]);
}

export const searches = ({ find }, locale) =>
  Promise.all(
    [...WORDS, "river tnet lichens"].map(async (query) => {
      const { types, ...result } = await find(query, { locale });
      return { ...result, types: types.map(({ uid }) => uid) };
    }),
  );

/** Each is a stack's first content, and six steps that change it. */
export function sampleHistories(seed, numRuns) {
  const start = fc.tuple(fc.tuple(...POSTS.map(post)), fc.tuple(...PEOPLE.map(person)), taxonomy);
  return fc.sample(fc.tuple(start, fc.array(step, { minLength: 6, maxLength: 6 })), { seed, numRuns });
}

export async function startStack([posts, people, region]) {
  vi.setSystemTime(START);
  const types = [
    pageType("post", ...postFields),
    plainType("person", field("bio"), field("locked", "boolean")),
  ];
  const entries = { post: { "en-us": posts, "fr-fr": [] }, person: people };
  const { cda } = await startCda(
    JSON.parse(JSON.stringify(stackOf(types, entries, { taxonomies: [region] }))),
  );
  const config = {
    stack: cda.stack,
    contentTypes: "pages",
    embeddedTypes: ["person"],
    exclude: ({ locked, until }) => locked || Date.parse(until) < Date.now(),
    locales: LOCALES,
  };
  return { cda, config };
}

export function runControls(cda, controls) {
  for (const [control, ...args] of controls) {
    try {
      cda[control]?.(...args);
    } catch (error) {
      expect(error.message).toContain("is not published");
    }
  }
}

/**
 * After any publishes, schema edits, faults and clock jumps, a replica reads and lists as the live source
 * does, and searches as a fresh build does. Without `createIndex`, the replica is the source's own.
 */
export async function checkModel({ seed, runs, createIndex = undefined }) {
  let pagesCompared = 0;
  for (const [content, steps] of sampleHistories(seed, runs)) {
    const { cda, config } = await startStack(content);
    const index = createIndex?.();
    const work = [];
    const replica = connect(config, { index, waitUntil: (one) => work.push(one) });
    const settle = () => Promise.all(work.splice(0));
    if (index) await updateIndex(replica.client, index);

    for (const { trouble, edits, jumpMs, freezesMs, isWebhook, locale } of steps) {
      await replica.find("tent", { locale });
      runControls(cda, [trouble, ...edits]);
      later(jumpMs);
      await (isWebhook ? replica.refresh() : replica.find("tent", { locale })).catch(() => {});
      for (const ms of freezesMs) {
        await replica.find("tent", { locale }).catch(() => {});
        later(ms);
      }
      await settle();
      cda.recover();
      later(600_000);
      // A stored replica is rebuilt by the command, not by its servers.
      if (index) await updateIndex(replica.client, index);

      const context = JSON.stringify({ trouble, edits, jumpMs, freezesMs, isWebhook, locale });
      await replica.find("tent", { locale });
      await settle();
      const fresh = createIndex?.();
      if (fresh) await updateIndex(replica.client, fresh);
      expect(await searches(replica, locale), context).toEqual(
        await searches(connect(config, { index: fresh }), locale),
      );
      cda.clearRequests();
      const answers = await readsAndLists(replica.source, locale);
      expect(cda.requests, context).toEqual([]);
      const live = connect(config, { index: createMemoryIndex() });
      expect(answers, context).toEqual(await readsAndLists(live.source, locale));
      pagesCompared += answers.filter(Array.isArray).length;
    }
  }
  expect(pagesCompared).toBeGreaterThan(runs * 60);
}
