import {
  getEntryByUrl,
  listContentTypes,
  listEntries,
  searchEntries,
} from "@contentstack-webmcp/cda-queries";
import { createContentstackTools } from "@contentstack-webmcp/core";
import { remoteMcp } from "@contentstack-webmcp/server/mcp";
import { markdownFiles } from "@contentstack-webmcp/tools/markdown";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import {
  captureConsole,
  embed,
  field,
  htmlRte,
  jsonRte,
  node,
  pageType,
  plainType,
  reference,
  setUp,
  stackOf,
  stub,
} from "../../../test-support/index.ts";
import { readFiles, writeSnapshot } from "../../search/test/snapshot.ts";
import { connectMcp } from "./mcp-client.ts";

// Everything hidden holds "zqx": in its text, title, URL, UID, type or field name.
const MARKER = /zqx/i;
const TYPES = ["page", "note", "zqx_private"];
const HIDDEN = [
  ["zqx_private", "zqx1"],
  ["page", "zqx2"],
  ["note", "zqx3"],
  ["page", "zqx8"],
  ["page", "zqx4"],
  ["note", "zqx5"],
];

const linking = [
  reference("to", ...TYPES),
  jsonRte("body", ...TYPES),
  htmlRte("html", ...TYPES),
  field("zqx_notes"),
  // The defaults withhold these two.
  field("zqx_api_key"),
  field("zqx_internal_notes"),
];
const shared = [
  ...linking,
  field("locked", "boolean"),
  field("price", "number"),
  field("no_index", "boolean"),
  field("password"),
  field("manual", "file"),
  reference("zqx_supplier", "zqx_private"),
  reference("zqx_pick", "note"),
  jsonRte("zqx_draft", "note"),
  field("group", "group", { schema: linking }),
  field("blocks", "blocks", {
    blocks: [
      { uid: "card", schema: linking },
      { uid: "zqx_block", schema: [field("text")] },
    ],
  }),
  field("taxonomies", "taxonomy", { multiple: true, taxonomies: [{ taxonomy_uid: "topic" }] }),
];
const htmlEmbed = ([type, uid], tag, display, text) =>
  `<${tag} class="embedded-entry" type="entry" sys-style-type="${display}" href="/zqx-${uid}" data-sys-entry-uid="${uid}" data-sys-content-type-uid="${type}">${text}</${tag}>`;

function linksTo(targets) {
  const embeds = targets.flatMap(([type, uid]) => [
    embed(type, uid),
    node(
      "p",
      "Walk ",
      embed(type, uid, "inline"),
      embed(type, uid, "link", "anchor", { href: `/zqx-${uid}` }),
    ),
  ]);
  const html = targets.map(
    (to) =>
      `<p>Walk${htmlEmbed(to, "span", "inline", "zqx copy")}${htmlEmbed(to, "a", "link", "anchor")}</p>${htmlEmbed(to, "div", "block", "<p>zqx copy</p>")}`,
  );
  return {
    to: targets.map((to) => stub(...to)),
    body: node("doc", ...embeds),
    html: html.join(""),
    zqx_notes: "zqx walk",
    zqx_api_key: "zqx walk",
    zqx_internal_notes: "zqx walk",
  };
}

function entry(uid, title, more = {}) {
  const links = linksTo([...HIDDEN, ["note", "note1"], ["page", "page2"]]);
  return {
    uid,
    title,
    url: `/${uid}`,
    price: 5,
    tags: ["zqx"],
    manual: title.includes("zqx") ? "other" : "guide",
    ...links,
    zqx_supplier: [stub("zqx_private", "zqx1")],
    // A visible type, but reachable only through excluded fields.
    zqx_pick: [stub("note", "zqx6")],
    zqx_draft: node("doc", embed("note", "zqx6")),
    group: links,
    blocks: [{ card: links }, { zqx_block: { text: "zqx walk" } }],
    taxonomies: [{ taxonomy_uid: "topic", term_uid: title.includes("zqx") ? "zqx_term" : "walks" }],
    ...more,
  };
}

const visible = {
  page: [entry("page1", "Walk one"), entry("page2", "Walk two")],
  note: [entry("note1", "Walk note")],
};
const hidden = {
  page: [
    entry("zqx2", "Walk zqx", { locked: true, price: 7 }),
    entry("zqx4", "Walk zqx"),
    entry("zqx7", "Walk zqx", { locked: true, url: "/page1" }),
    entry("zqx8", "Walk zqx", { password: "zqx" }),
    // Unlisted: no call here names its URL or UID.
    entry("zqx9", "Walk zqx", { no_index: true, price: 7 }),
  ],
  note: [entry("zqx3", "Walk zqx", { locked: true }), entry("zqx5", "Walk zqx"), entry("zqx6", "Walk zqx")],
  zqx_private: [entry("zqx1", "Walk zqx")],
};
/** Each tries to open or list an entry that its base does not. */
const variants = [...hidden.page.map(({ uid }) => ["page", uid]), ["note", "zqx3"]].map(
  ([contentType, uid]) => ({
    uid: "open",
    contentType,
    entry: { uid, locked: false, password: "", no_index: false },
  }),
);
const policy = {
  contentTypes: ["page"],
  embeddedTypes: ["note"],
  excludeFields: ["page", "note"].flatMap((type) =>
    [
      "zqx_notes",
      "zqx_pick",
      "zqx_draft",
      "group.zqx_notes",
      "blocks.card.zqx_notes",
      "blocks.zqx_block",
    ].map((path) => `${type}.${path}`),
  ),
  exclude: ({ locked }) => locked,
  locales: ["en-us", "fr"],
  tools: { contentstack_search_assets: true },
  limits: { perSecond: 9999 },
  mcp: remoteMcp(),
  emulator: { taxonomyPublish: false },
};

async function start(withHidden, more = {}) {
  const entries = Object.fromEntries(
    TYPES.map((type) => [
      type,
      { "en-us": [...(visible[type] ?? []), ...(withHidden ? hidden[type] : [])], fr: [] },
    ]),
  );
  const types = [
    pageType("page", ...shared),
    plainType("note", ...shared),
    pageType("zqx_private", ...shared),
  ];
  const terms = ["walks", "zqx_term"].map((uid) => ({ uid, name: uid }));
  const world = await setUp({
    ...policy,
    ...more,
    stack: stackOf(types, entries, { taxonomies: [{ uid: "topic", name: "Topic", terms }], variants }),
  });
  if (withHidden) for (const [type, uid] of HIDDEN.slice(4)) world.cda.unpublish(type, uid);
  return world;
}

/** Adds what comes from outside the CMS: a folder that the site closes, external fields and files. */
async function startWithOutside(withHidden) {
  const stock = {
    fields: { stock: { type: "text", inResults: true } },
    // One hidden entry in a batch would mark all of it. Only an unlisted page may be asked about.
    load: async (entries) => {
      const seesHidden = entries.some(({ uid }) => MARKER.test(uid) && uid !== "zqx9");
      return entries.map(({ title }) => ({ stock: seesHidden ? "zqx" : `${title} in stock` }));
    },
  };
  const world = await start(withHidden, {
    site: {
      name: "Walks",
      url: "https://walks.example",
      fetch: ({ url }) => new Response("", { status: url.includes("/club/") ? 401 : 200 }),
    },
    externalFields: { page: stock, note: stock },
    fileText: {
      mediaTypes: ["application/pdf"],
      maxBytes: 100,
      extract: async (bytes) => ({ pages: [new TextDecoder().decode(bytes)] }),
    },
  });
  const addFile = (uid, text) =>
    world.cda.publishFile({ uid, title: uid, filename: `${uid}.pdf`, content_type: "application/pdf" }, text);
  addFile("guide", "Walk with a compass");
  addFile("other", "Walk zqx");
  if (withHidden) world.cda.publish("page", entry("zqx10", "Walk zqx", { url: "/club/zqx10" }));

  await vi.waitFor(
    async () => expect(await world.json("/search?query=compass")).toMatchObject({ total: 1 }),
    20_000,
  );
  return world;
}

const pick = (...values) => fc.constantFrom(...values);
const type = fc.oneof({ arbitrary: pick("page"), weight: 5 }, pick(...TYPES, "nothing"));
const name = pick(
  "title",
  "price",
  "locked",
  "to",
  "group.to",
  "topic",
  "zqx_notes",
  "group.zqx_notes",
  "zqx_supplier",
  "zqx_pick",
  "zqx_api_key",
  "password",
  "notes",
);
const word = pick(
  "walk",
  "zqx",
  "zq",
  "Walk zqx",
  "zqx2",
  "zqx3",
  "zqx6",
  "note1",
  "copy",
  "anchor",
  "zqx_term",
  "walks",
  "7",
  "true",
);
const uid = pick("page1", "page2", "note1", "zqx1", "zqx2", "zqx3", "zqx4", "zqx6", "zqx7", "zqx8");
const locale = pick("en", "fr");
const call = (tool, required, optional = {}) =>
  fc
    .record({ ...required, ...optional }, { requiredKeys: Object.keys(required), noNullPrototype: true })
    .map((input) => [`contentstack_${tool}`, input]);
const calls = fc.oneof(
  call("search_entries", { query: word }, { contentType: type, locale, limit: pick(1, 25) }),
  call("search_entries", { query: word, filters: fc.tuple(fc.record({ field: name, value: word })) }),
  call("get_entry_by_url", { url: uid.map((each) => `/${each}`) }, { locale, section: word }),
  call("get_entry_by_uid", { contentType: type, uid }, { locale }),
  call("list_types", {}, { contentType: type }),
  call(
    "list_entries",
    { contentType: type, sort: pick("title", "-title"), limit: pick(1, 2, 25) },
    { term: word, locale },
  ),
  call("list_entries", {
    contentType: type,
    sort: pick("title", "zqx_notes"),
    filters: fc.tuple(fc.record({ field: name, value: word })),
  }),
  call("search_assets", { query: word }),
);

/** An answer may quote what the caller typed, which tells the caller nothing. */
const ECHOES = [
  /\\?"[^"\\]*zqx[^"\\]*\\?"(?=\.)/gi,
  /No page holds [^.]*\./g,
  /"(missing|lacks)":\[.*?\]/g,
  /lacks (\\?"[^"]*",? ?)+/g,
];
const withoutEcho = (text) => ECHOES.reduce((rest, echo) => rest.replace(echo, ""), text);

test.each(["replica", "live", "variants", "outside"])(
  "nothing hidden shows or changes an answer, on any interface (%s)",
  async (source) => {
    captureConsole("warn");
    const open = source === "outside" ? startWithOutside : start;
    const [full, bare] = [await open(true), await open(false)];
    const aliases = source === "variants" ? ["open"] : [];
    for (const { cda, request } of [full, bare]) {
      if (source === "live") cda.fail(422, { path: "/stacks/sync" });
      // Both start from the same state, whichever would finish a build first.
      await request("/search?query=walk&locale=fr");
    }
    // A tab does not ask the site, so its own rule must hide the closed folder.
    const tabRule = ({ locked, url }) => locked || url?.startsWith("/club/");
    const direct = await createContentstackTools({ ...full.config, variants: aliases, exclude: tabRule });
    const mcp = await connectMcp(full.handler);
    const seen = [];

    const property = fc.asyncProperty(calls, async ([name, input]) => {
      const { route } = full.site.tools.find((tool) => tool.name === name);
      const query = new URLSearchParams(
        Object.entries(input).map(([key, value]) => [
          key,
          typeof value === "object" ? JSON.stringify(value) : value,
        ]),
      );
      const [answer, expected] = await Promise.all(
        [full, bare].map(async ({ request, cda }) => {
          const response = await request(`${route}?${query}&_variants=${aliases}`);
          // Each emulator serves its files from its own port.
          return `${response.status} ${await response.text()}`.replaceAll(new URL(cda.endpoint).host, "cda");
        }),
      );
      expect(answer).toBe(expected);
      const results = [
        await direct.find((tool) => tool.name === name).execute(input),
        await mcp.callTool({ name, arguments: input }),
      ];
      for (const text of [answer, ...results.map(({ content }) => content[0].text)])
        expect(withoutEcho(text)).not.toMatch(MARKER);
      seen.push(answer);
    });
    await fc.assert(property, { seed: 42, numRuns: 400 });
    // The visible neighbours of what is hidden did come through.
    expect(seen.join()).toMatch(/Walk note[\s\S]*anchor/);
    expect(seen.some((answer) => answer.includes('"partial":true'))).toBe(source === "live");
  },
  120_000,
);

test.each(["replica", "live"])("nor does it show in markdown or an index (%s)", async (source) => {
  captureConsole("warn");
  const site = { name: "Walks", url: "https://walks.example" };
  const worlds = [await start(true, { site }), await start(false, { site })];
  if (source === "live") for (const { cda } of worlds) cda.fail(422, { path: "/stacks/sync" });
  const uids = ["page1", "page2", "note1", "zqx1", "zqx2", "zqx3", "zqx4", "zqx6", "zqx7", "zqx8"];
  const paths = [
    ...["/llms.txt", "/sitemap.md", "/404.md", "/llms/fr.txt"],
    ...["en-us", "fr"].flatMap((code) => TYPES.map((name) => `/llms/${code}/${name}/1-100.txt`)),
    ...uids.flatMap((each) => [`/pages/${each}.md`, `/pages/fr/${each}.md`]),
  ];
  const seen = [];
  for (const path of paths.flatMap((each) => [each, `${each}?_site=walks.example`])) {
    const [answer, expected] = await Promise.all(
      worlds.map(async ({ request }) => {
        const response = await request(path);
        return `${response.status} ${[...response.headers]} ${await response.text()}`;
      }),
    );
    expect(answer, path).toBe(expected);
    expect(answer, path).not.toMatch(MARKER);
    seen.push(answer);
  }
  expect(seen.join()).toMatch(/page1\.md[\s\S]*1 to 2 of 2[\s\S]*Walk note/);

  if (source === "live") return;
  const files = [];
  for await (const file of markdownFiles(worlds[0].site)) files.push(file);
  expect(files.map(({ path }) => path)).toContain("/fr/page1.md");
  expect(JSON.stringify(files)).not.toMatch(MARKER);
});

test("nor does it reach a custom route through the queries", async () => {
  const { client } = await start(true);
  const results = [
    await listContentTypes(client),
    await getEntryByUrl(client, { url: "/page1" }),
    await listEntries(client, { contentType: "page" }),
    await searchEntries(client, { query: "walk" }),
  ];
  // Rich text is passed on as stored, with the UIDs that its embeds name; the serializers drop those.
  const outsideRichText = JSON.stringify(results, (key, value) =>
    key === "body" || key === "html" ? undefined : value,
  );
  expect(outsideRichText).toContain("Walk note");
  expect(outsideRichText).not.toMatch(MARKER);
});

test("nor is it in any file of a snapshot, and neither is the token", async () => {
  const [full, bare] = [await start(true), await start(false)];
  const files = readFiles((await writeSnapshot(full.config)).folder);
  const everything = [...files].flat().join("\n");
  // A sealed file is one string of base64, where three letters turn up by chance.
  const isSealed = (text) => /^"[\w+/=]+"$/.test(text);
  const decoded = [...files.values()].map((text) => (isSealed(text) ? atob(JSON.parse(text)) : text));
  expect(everything).toMatch(/Walk note[\s\S]*anchor/);
  expect(decoded.join("\n")).not.toMatch(/zqx[\w -]{2}|[\w /"]{2}zqx|\bdemo\b/i);

  const publicFiles = (all) => {
    const { server: _, syncToken: __, inventory, ...manifest } = JSON.parse(all.get("manifest.json"));
    const data = [...all].filter(
      ([path, text]) => path.startsWith("data/") && !path.includes(inventory) && !isSealed(text),
    );
    return [manifest, new Map(data)];
  };
  const withoutHidden = readFiles((await writeSnapshot(bare.config)).folder);
  expect(publicFiles(files)).toEqual(publicFiles(withoutHidden));
});

test("an unlisted page is read at its URL", async () => {
  const { json } = await start(true);
  expect((await json("/entry-by-url?url=/zqx9")).title).toBe("Walk zqx");
});

test("the markers do show once the policy allows them", async () => {
  const { json } = await start(true, {
    contentTypes: TYPES,
    embeddedTypes: [],
    excludeFields: [],
    exclude: undefined,
  });
  expect((await json("/entry?contentType=page&uid=page1")).markdown).toMatch(MARKER);
});
