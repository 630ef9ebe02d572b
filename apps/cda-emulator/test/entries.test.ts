import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { ref, setUp, uids } from "./fixture.ts";

const POSTS = "/content_types/post/entries";

describe("queries", () => {
  it.each([
    [{}, "bca"],
    [{ url: "/a" }, "a"],
    [{ uid: { $in: ["a", "b", "a", "x"] } }, "ba"],
    [{ uid: { $in: ["a", "b"] }, rank: { $gt: 1 } }, "a"],
    [{ uid: { $nin: ["a"], $ne: "b" } }, "c"],
    [{ rank: { $gte: 1, $lt: 3 } }, "b"],
    [{ rank: { $exists: false } }, "c"],
    [{ rank: "3" }, ""],
    [{ $or: [{ rank: 1 }, { $and: [{ "seo.note": "high" }, { rank: { $lte: 3 } }] }] }, "ba"],
    [{ title: { $regex: "alps café" } }, ""],
    [{ title: { $regex: "alps café", $options: "i" } }, "a"],
    [{ body: { $regex: "marmot" } }, ""],
    [{ "body.children.children.text": { $regex: "marmot" } }, ""],
    [{ "parts.quote.author.uid": "ann" }, "a"],
    [{ author: { $in_query: { title: "Ann" } } }, "a"],
    [{ author: { $nin_query: { title: "Ann" } } }, "bc"],
    [{ updated_at: { $gt: "2024-01-15" } }, "bc"],
  ])("%j finds %j", async (query, expected) => {
    const { posts } = await setUp();
    expect(uids((await posts().query(query).find()).entries).join("")).toBe(expected);
  });

  it.each([
    { query: { missing: 1 } },
    { query: { "author.title": "Ann" } },
    { query: { "taxonomies.region": "alps" } },
    { query: { $where: "true" } },
    { query: { title: { $size: 1 } } },
    { query: { title: { $regex: "(" } } },
    { query: { uid: { $in: "a" } } },
    { query: "{" },
    { typeahead: "alps" },
    { locale: "en_US" },
    { limit: -1 },
    { environment: "other" },
    { "include[]": "title" },
    { "include[]": "next.next.next.next" },
    { "include[]": Array(28).fill("next") },
  ])("refuses %j with code 141", async (params) => {
    const { get } = await setUp();
    const answer = await get(POSTS, params);
    expect(answer).toMatchObject({ status: 422, error_code: 141 });
    expect(answer.errors.uid).toBeUndefined();
  });

  it("sorts, pages and counts", async () => {
    const { posts } = await setUp();
    const page = await posts().query().orderByAscending("rank").skip(1).limit(1).includeCount().find();
    expect([uids(page.entries), page.count]).toEqual([["b"], 3]);
    expect(uids((await posts().query().orderByDescending("uid").find()).entries)).toEqual(["c", "b", "a"]);
  });

  it("pages by UID like a plain filter, 100 at most", async () => {
    const { cda, get } = await setUp();
    const added = Array.from({ length: 150 }, (_, index) => `b${index * 7}`);
    for (const uid of added) cda.publish("post", { uid });
    const all = ["a", "b", "c", ...added].sort();
    const property = fc.asyncProperty(fc.stringMatching(/^[a-d]\d{0,3}$/), fc.nat(5), async (after, skip) => {
      const query = { uid: { $gt: after } };
      const page = await get(POSTS, { query, asc: "uid", skip, limit: 500, include_count: true });
      const rest = all.filter((uid) => uid > after);
      expect([uids(page.entries), page.count]).toEqual([rest.slice(skip, skip + 100), rest.length]);
    });
    await fc.assert(property, { seed: 1, numRuns: 40 });
  });
});

describe("locales", () => {
  it("falls back along the chain, and only when asked", async () => {
    const { posts } = await setUp();
    expect((await posts().locale("fr-ca").find()).entries).toEqual([]);
    const { entries } = await posts().locale("fr-ca").includeFallback().find();
    expect(entries.map((entry) => entry.publish_details.locale)).toEqual(["fr-fr", "en-us", "en-us"]);
    await expect(posts("b").locale("fr-fr").fetch()).rejects.toMatchObject({ status: 422, error_code: 141 });
  });

  it("keeps the text's locale on an entry that is published untranslated", async () => {
    const { cda, posts } = await setUp();
    cda.publish("post", cda.entry("post", "b"), "fr-fr");
    const entry = await posts("b").locale("fr-fr").fetch();
    expect([entry.locale, entry.publish_details.locale]).toEqual(["en-us", "fr-fr"]);
  });
});

describe("an entry's shape", () => {
  it("has system keys, expanded files and stubs", async () => {
    const { cda, posts } = await setUp();
    const entry = await posts("a").fetch();
    expect(entry).toMatchObject({ _version: 1, ACL: {}, image: { title: "Picture", ACL: [] } });
    expect(entry.author).toEqual([ref("person", "ann")]);
    expect(entry).not.toHaveProperty("_content_type_uid");
    cda.unpublishAsset("pic");
    expect((await posts("a").fetch()).image).toBeNull();
  });

  it("include_all expands one level, or as many as asked for, up to three", async () => {
    const { get } = await setUp();
    const read = (params) => get("/content_types/post/entries/a", { include_all: true, ...params });
    const { entry } = await read({});
    expect(entry).toMatchObject({
      author: [{ bio: "Walks" }],
      parts: [{ quote: { author: [{ bio: "Walks" }] } }],
    });
    expect(entry.next[0].next).toEqual([ref("post", "a")]);
    const [second] = (await read({ include_all_depth: 2 })).entry.next[0].next;
    expect(second).toMatchObject({ title: "Alps café" });
    expect(second.next).toEqual([ref("post", "b")]);
    expect(await read({ include_all_depth: 4 })).toMatchObject({ status: 422 });
    expect((await read({ include_all: false, include_all_depth: 2 })).entry.next).toEqual([ref("post", "b")]);
  });

  it("include_all is bound by the limit on references", async () => {
    const { cda, get } = await setUp();
    cda.publish("post", { uid: "many", author: Array(101).fill(ref("person", "ann")) });
    expect(await get("/content_types/post/entries/many", { include_all: true })).toMatchObject({
      status: 422,
    });
  });

  it("names the branch only with include_branch", async () => {
    const { get } = await setUp();
    const paths = {
      entries: "/content_types/post/entries",
      content_types: "/content_types",
      assets: "/assets",
    };
    for (const [key, path] of Object.entries(paths)) {
      expect((await get(path, { include_branch: true }))[key][0]._branch).toBe("main");
      expect((await get(path))[key][0]).not.toHaveProperty("_branch");
    }
  });

  it("includes references through blocks and cycles; unpublished ones stay stubs", async () => {
    const { posts } = await setUp();
    const entry = await posts("a").includeReference("parts.quote.author", "next.author", "next.next").fetch();
    expect(entry.parts[0].quote.author[0]).toMatchObject({ title: "Ann", _content_type_uid: "person" });
    expect(entry.next[0].author).toEqual([ref("person", "gone")]);
    expect(entry.next[0].next[0].next).toEqual([ref("post", "b")]);
  });

  it("includes 100 references and no more", async () => {
    const { cda, get } = await setUp();
    cda.publish("post", { uid: "many", next: Array(100).fill(ref("post", "a")) });
    expect((await get(`${POSTS}/many`, { "include[]": "next" })).status).toBe(200);
    expect((await get(`${POSTS}/many`, { "include[]": "next.author" })).status).toBe(422);
  });

  it("projects", async () => {
    const { posts, get } = await setUp();
    expect((await posts().only(["title", "url"]).find()).entries[0]).toEqual({
      uid: "b",
      title: "Brittany",
      url: "/b",
    });
    expect(await posts("a").except("body").fetch()).not.toHaveProperty("body");
    const params = { "include[]": "author", "only[BASE][]": "author", "only[author][]": "bio" };
    expect((await get(`${POSTS}/a`, params)).entry).toEqual({
      uid: "a",
      author: [{ ...ref("person", "ann"), bio: "Walks" }],
    });
  });

  it("lists the published embeds of JSON and HTML rich text by field", async () => {
    const { posts } = await setUp();
    expect((await posts("a").includeEmbeddedItems().fetch())._embedded_items).toMatchObject({
      body: [{ ...ref("person", "ann"), title: "Ann" }],
      "parts.quote.html": [ref("sys_assets", "pic")],
    });
  });

  it("applies up to three variants, and queries the base", async () => {
    const { posts } = await setUp();
    expect(await posts("a").variants(["cs_personalize_0_0", "v2"]).fetch()).toMatchObject({
      title: "One",
      rank: 9,
    });
    expect((await posts().variants("v1").query({ title: "One" }).find()).entries).toEqual([]);
    await expect(posts("a").variants(["1", "2", "3", "4"]).fetch()).rejects.toMatchObject({ status: 422 });
  });
});

describe("taxonomies", () => {
  it.each([
    ["alps", ["a"]],
    [{ $in: ["alps", "europe"] }, ["a", "b"]],
    [{ $eq_below: "europe" }, ["a", "ann", "b"]],
    [{ $below: "europe", levels: 1 }, ["a"]],
    [{ $above: "vanoise" }, ["a", "b"]],
    [{ $eq_above: "vanoise", levels: 1 }, ["a", "ann"]],
    [{ $exists: true }, ["a", "ann", "b"]],
    [{ $exists: false }, ["c"]],
  ])("%j finds %j", async (condition, expected) => {
    const { get } = await setUp();
    const { entries } = await get("/taxonomies/entries", {
      query: { "taxonomies.region": condition },
      asc: "uid",
    });
    expect(uids(entries)).toEqual(expected);
  });

  it("answers the SDK, and filters by type and field", async () => {
    const { sdk, get } = await setUp();
    const found = await sdk.taxonomy().where("taxonomies.region", "$below", "alps").find();
    expect(found.entries).toMatchObject([ref("person", "ann")]);
    const query = {
      "taxonomies.region": { $eq_below: "europe" },
      _content_type_uid: "post",
      rank: { $gt: 2 },
    };
    expect((await get("/taxonomies/entries", { query, "only[BASE][]": "rank" })).entries).toEqual([
      { ...ref("post", "a"), rank: 3 },
    ]);
  });

  it("lists terms only with the publishing feature", async () => {
    expect(await (await setUp()).get("/taxonomies/region/terms", { limit: 1, depth: 3 })).toEqual({
      status: 200,
      terms: [{ uid: "europe", name: "Europe", parent_uid: null, taxonomy_uid: "region", locale: "en-us" }],
      count: 3,
    });
    const { get } = await setUp({ taxonomyPublish: false });
    expect((await get("/taxonomies/region/terms")).status).toBe(403);
  });
});
