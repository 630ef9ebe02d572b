// The made-up stack and the config that the stored fixtures were written from. Changing either outdates them.
import { createCdaClient, startSync } from "@contentstack-webmcp/cda-queries";
import type { StackData } from "cda-emulator";
import { expect } from "vitest";
import { listen, madeUpSite } from "../../../test-support/index.ts";
import { startCda } from "./fixture.ts";

const field = (uid: string, data_type = "text", more = {}) => ({ uid, data_type, ...more });
export const hut = (uid: string, title: string, body: string, more = {}) => ({
  uid,
  title,
  url: `/${uid}`,
  body,
  ...more,
});
const region = (term_uid: string) => [{ taxonomy_uid: "region", term_uid }];
const larch = {
  price: 40,
  warden: [{ uid: "ann", _content_type_uid: "warden" }],
  taxonomies: region("savoie"),
};

const hutStack: StackData = {
  masterLocale: "en-us",
  contentTypes: [
    {
      uid: "hut",
      title: "hut",
      schema: [
        field("title"),
        field("url"),
        field("body"),
        field("price", "number"),
        field("no_index", "boolean"),
        field("closed", "boolean"),
        field("warden", "reference", { reference_to: ["warden"] }),
        field("taxonomies", "taxonomy", { multiple: true, taxonomies: [{ taxonomy_uid: "region" }] }),
      ],
    },
    { uid: "warden", title: "warden", schema: [field("title"), field("bio")] },
  ],
  entries: {
    hut: {
      "en-us": [
        hut("larch", "Larch hut", "Marmots whistle here.", larch),
        hut("moraine", "Moraine hut", "Beside the glacier.", { price: 55, taxonomies: region("alps") }),
        hut("birch", "Birch hut", "With a sauna.", { price: 25, taxonomies: region("lapland") }),
        hut("thanks", "Thank you", "Your bed is booked.", { no_index: true }),
        hut("ruin", "Ruined hut", "No roof.", { closed: true }),
      ],
      fr: [hut("larch", "Refuge des mélèzes", "Une marmotte siffle ici.", { ...larch, url: "/meleze" })],
    },
    warden: { "en-us": [{ uid: "ann", title: "Ann", bio: "A glaciologist." }] },
  },
  taxonomies: [
    {
      uid: "region",
      name: "Region",
      terms: [
        { uid: "alps", name: "Alps" },
        { uid: "savoie", name: "Savoie", parent_uid: "alps" },
        { uid: "lapland", name: "Lapland" },
      ],
    },
  ],
};

const hutConfig = {
  contentTypes: ["hut"],
  embeddedTypes: ["warden"],
  exclude: (entry) => entry.closed === true,
  locales: ["en-us", "fr"],
  fields: { "hut.price": { unit: "EUR" } },
  site: madeUpSite({ name: "Hut finder", url: "https://huts.example" }),
  extraPages: [{ url: "/huts", title: "Overview", list: { contentType: "hut" } }],
  urls: {
    toSite: ({ path, locale }) => (locale === "fr" ? `/france${path}` : path),
    fromSite: ({ pathname }) =>
      pathname.startsWith("/france/") ? { path: pathname.slice("/france".length), locale: "fr" } : undefined,
  },
};

/** The huts' CDA. A fixture's Sync token is another emulator's, so the first one sent stands for this moment. */
export async function startHuts() {
  const { cda, warn } = await startCda(hutStack);
  const now = await startSync(createCdaClient({ ...hutConfig, stack: cda.stack }));
  let stored;
  const endpoint = await listen(async ({ url, headers }) => {
    const { pathname, search, searchParams } = new URL(url);
    stored ??= searchParams.get("sync_token");
    const answer = await fetch(new URL(pathname + search.replace(stored, now), cda.endpoint), { headers });
    return Response.json(await answer.json(), { status: answer.status });
  });
  return { cda, warn, config: { ...hutConfig, stack: { ...cda.stack, endpoint } } };
}

/** Asks a site for all that a stored format holds. */
export async function expectHuts(site) {
  const data = async (route, input) => (await site.call(route, input)).data;
  const titles = async (route, input) => (await data(route, input)).results.map(({ title }) => title);

  expect(await data("/content-types", {})).toMatchObject({
    site: { name: "Hut finder" },
    contentTypes: [{ uid: "hut", count: 3 }],
    locales: ["en-us", "fr"],
  });
  expect((await data("/content-types", { contentType: "hut" })).fields).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ name: "price", unit: "EUR" }),
      expect.objectContaining({ name: "region", values: ["Alps", "Savoie", "Lapland"], counts: [2, 1, 1] }),
    ]),
  );
  expect(await titles("/search", { query: "marmot" })).toEqual(["Larch hut"]);
  expect(await titles("/search", { query: "glaicer" })).toEqual(["Moraine hut"]);
  expect(await titles("/search", { query: "marmottes", locale: "fr" })).toEqual(["Refuge des mélèzes"]);
  expect(await titles("/entries", { contentType: "hut", term: "Alps", sort: "-price" })).toEqual([
    "Moraine hut",
    "Larch hut",
  ]);
  const filters = [{ field: "price", op: "lt", value: 30 }];
  expect(await titles("/search", { query: "hut", filters })).toEqual(["Birch hut"]);
  expect((await data("/entry", { contentType: "hut", uid: "larch" })).markdown).toContain("A glaciologist.");
  expect((await data("/entry-by-url", { url: "/france/meleze" })).title).toBe("Refuge des mélèzes");
  expect((await data("/entry-by-url", { url: "/huts" })).markdown).toContain("[Birch hut](/birch)");
}

/** A change to an embedded entry must find the stored page that shows it. */
export async function expectHutsToSync(site, cda) {
  cda.publish("warden", { uid: "ann", title: "Ann", bio: "A botanist." });
  cda.unpublish("hut", "birch");
  await site.refresh();
  const search = async (query) => (await site.call("/search", { query })).data;
  expect(await search("botanist")).toMatchObject({ results: [{ uid: "larch" }], partial: undefined });
  expect((await search("sauna")).results).toEqual([]);
}
