import { describe, expect, test } from "vitest";
import {
  failure,
  field,
  pageType,
  reference,
  SOURCES,
  setUpOn,
  stackOf,
  stub,
} from "../../../test-support/index.ts";

const flag = (uid, default_value = undefined) => field(uid, "boolean", { field_metadata: { default_value } });
const group = (uid, ...schema) => field(uid, "group", { schema });

describe.each(SOURCES)("from the %s source", (source) => {
  /** A site with one type, whose entry `it` holds `values` and is linked from the entry `home`. */
  async function siteWith(fields, values, options = {}) {
    const page = [
      { uid: "home", title: "Home", to: [stub("page", "it")] },
      { uid: "it", title: "Thanks", ...values },
    ];
    const { site } = await setUpOn(source, {
      stack: stackOf([pageType("page", reference("to", "page"), ...fields)], { page }),
      ...options,
    });
    const uids = async (route, input) => (await site.call(route, input)).data.results.map(({ uid }) => uid);
    return {
      site,
      read: (url = "/it") =>
        site.call("/entry-by-url", { url }).then(
          ({ text }) => text,
          ({ code }) => code,
        ),
      offers: async () => [
        (await uids("/search", { query: "thanks" })).includes("it"),
        (await uids("/entries", { contentType: "page" })).includes("it"),
      ],
    };
  }

  test('"pages" takes only real page types', async () => {
    const types = [
      pageType("page"),
      { ...pageType("integration"), options: { is_page: false } },
      { uid: "partner", title: "Partner", schema: [field("title"), field("url", "link")] },
    ];
    const { site } = await setUpOn(source, {
      stack: stackOf(types, { page: [{ uid: "a", title: "A" }], integration: [{ uid: "b" }] }),
    });
    expect((await site.call("/content-types", {})).data.contentTypes).toMatchObject([{ uid: "page" }]);
    expect((await failure(site.call("/entry-by-url", { url: "/b" }))).code).toBe("not_found");
  });

  test.each([
    [[flag("noindex")], { noindex: true }],
    [[group("seo", flag("no_index", false))], { seo: { no_index: true } }],
    [[flag("hide_from_search")], { hide_from_search: true }],
    [[flag("excludeFromSiteSearch")], { excludeFromSiteSearch: true }],
    [[{ ...flag("boolean_2"), display_name: "Hide from search engines?" }], { boolean_2: true }],
    [[group("seo", flag("enable_search_indexing", true))], { seo: { enable_search_indexing: false } }],
    [[{ ...flag("boolean_3"), display_name: "Hide this page from search" }], { boolean_3: true }],
    [[flag("noindex_nofollow")], { noindex_nofollow: true }],
    [[field("indexing")], { indexing: "noindex, nofollow" }],
    [[field("meta_robots")], { meta_robots: "NOINDEX, follow" }],
  ])("%# a page marked against its default is read and linked, but not offered", async (fields, values) => {
    const { site, read, offers } = await siteWith(fields, values);
    expect(await offers()).toEqual([false, false]);
    expect(await read()).toContain("# Thanks");
    expect(await read("/home")).toContain("[Thanks](/it)");
    expect((await site.call("/entries", { contentType: "page" })).data.total).toBe(1);
    expect((await site.call("/content-types", {})).data.contentTypes[0].count).toBe(
      source === "live" ? undefined : 1,
    );
  });

  test.each([
    [[group("seo", flag("no_index", true))], { seo: { no_index: true } }],
    [[flag("enable_search_indexing")], { enable_search_indexing: false }],
    [[field("robots", "text", { field_metadata: { default_value: "noindex" } })], { robots: "noindex" }],
    [[field("robots")], { robots: "index, follow" }],
    [[field("robot")], { robot: "None" }],
    [[group("header", flag("hide_search"))], { header: { hide_search: true } }],
    [[flag("hide_search_bar")], { hide_search_bar: true }],
    [[flag("show_search", true)], { show_search: false }],
    [[{ ...group("cards", flag("no_index")), multiple: true }], { cards: [{ no_index: true }] }],
  ])("%# a default, or a switch for something else, leaves it listed", async (fields, values) => {
    expect(await (await siteWith(fields, values)).offers()).toEqual([true, true]);
  });

  test('a page without a URL is unlisted under "pages" only, and unlisted replaces the whole rule', async () => {
    const offers = async (values, options) => (await siteWith([flag("noindex")], values, options)).offers();
    expect(await offers({ url: "" })).toEqual([false, false]);
    expect(await offers({ url: "" }, { contentTypes: ["page"] })).toEqual([true, true]);
    expect(await offers({ url: "", noindex: true }, { unlisted: () => false })).toEqual([true, true]);
    expect(await offers({}, { unlisted: ({ title }) => title === "Thanks" })).toEqual([false, false]);
  });

  test.each([
    "wifi_password",
    "api_key",
    "apiKey",
    "api_key_live",
    "github_token",
    "stripe_key",
    "zoom_passcode",
    "notes_not_published",
    "client_secret",
    "access_token",
    "internal_notes",
    "editor_comments",
    "notes_for_editors",
  ])("%s is withheld from reads, search and filters, until it is shown", async (uid) => {
    const filters = [{ field: uid, value: "hunter2" }];
    const { site, read } = await siteWith([field(uid)], { [uid]: "hunter2" });
    expect(await read()).toMatch(/# Thanks$/);
    expect((await site.call("/search", { query: "hunter2" })).data.results).toEqual([]);
    expect((await failure(site.call("/entries", { contentType: "page", filters }))).message).toMatch(
      /^Cannot filter/,
    );
    const shown = await siteWith(
      [field(uid)],
      { [uid]: "hunter2" },
      { fields: { [`page.${uid}`]: { show: true } } },
    );
    expect(await shown.read()).toContain("hunter2");
  });

  test.each([
    "password_hint",
    "secret_ingredient",
    "tasting_notes",
    "key_features",
    "credentials",
    "token_price",
  ])("%s is content", async (uid) =>
    expect(await (await siteWith([field(uid)], { [uid]: "Oak and honey" })).read()).toContain(
      "Oak and honey",
    ),
  );

  test("a page with its own password is hidden, but not one that gives another's", async () => {
    const read = async (...args) => (await siteWith(...args)).read();
    expect(await read([field("password")], { password: "hunter2" })).toBe("not_found");
    expect(await read([group("access", field("passcode"))], { access: { passcode: "1234" } })).toBe(
      "not_found",
    );
    expect(await read([flag("password_protected")], { password_protected: true })).toBe("not_found");
    for (const uid of ["password_to_view", "gate_password", "passwort"]) {
      expect(await read([field(uid)], { [uid]: "hunter2" }), uid).toBe("not_found");
    }
    const label = { ...field("password"), display_name: "Password Label" };
    expect(await read([label], { password: "Your password" })).toContain("Your password");
    expect(await read([field("password")], { password: "" })).toContain("# Thanks");
    expect(await read([group("wifi", field("password"))], { wifi: { password: "hunter2" } })).toMatch(
      /# Thanks$/,
    );
    expect(
      await read(
        [field("password")],
        { password: "hunter2" },
        { fields: { "page.password": { show: true } } },
      ),
    ).toContain("hunter2");
  });

  test("a path in fields that matches nothing, or a bad currency, names the cause", async () => {
    const cause = async (fields) =>
      (await failure(siteWith([field("price", "number")], {}, { fields }).then(({ offers }) => offers())))
        .cause;
    expect(await cause({ "page.prise": { scale: 100 } })).toContain("page.prise");
    expect(await cause({ "page.price": { currency: "euro" } })).toContain("page.price");
  });
});

test.each(SOURCES)(
  "an entry that says it needs a sign-in is hidden, unless overruled (%s)",
  async (source) => {
    const choice = (uid, ...values) =>
      field(uid, "text", { enum: { choices: values.map((value) => ({ value })) } });
    const switches = [
      "members_only",
      "requires_login",
      "is_gated",
      "login_required",
      "subscriber_only_content",
    ];
    const content = ["private", "premium", "gated_community", "requires_membership", "login"];
    const type = pageType(
      "page",
      ...[...switches, ...content].map((uid) => field(uid, "boolean")),
      choice("access", "public", "members", "private"),
      { ...choice("visibility", "Everyone", "Logged-in users"), multiple: true },
      field("discount", "group", { schema: [field("members_only", "boolean")] }),
    );
    const hidden = [
      ...switches.map((uid) => ({ [uid]: true })),
      { access: "members" },
      { visibility: ["Logged-in users"] },
    ];
    const shown = [
      ...content.map((uid) => ({ [uid]: true })),
      { members_only: false, access: "private" },
      { visibility: ["Everyone", "Logged-in users"] },
      { discount: { members_only: true } },
    ];
    const page = [...hidden, ...shown].map((values, at) => ({
      uid: `p${at}`,
      title: at < hidden.length ? "Hidden" : "Shown",
      ...values,
    }));
    async function titles(fields) {
      const { site } = await setUpOn(source, { stack: stackOf([type], { page }), fields });
      return (await site.call("/entries", { contentType: "page", limit: 25 })).data.results
        .map(({ title }) => title)
        .sort();
    }
    expect(await titles({})).toEqual(shown.map(() => "Shown"));
    expect(await titles({ "page.access": { show: true } })).toEqual(["Hidden", ...shown.map(() => "Shown")]);
  },
);

test("a hit leaves out a setting that its page leaves out, and shows the choice that the page shows", async () => {
  const select = (uid, ...values) =>
    field(uid, "text", { enum: { choices: values.map((value) => ({ value })) } });
  const stack = stackOf(
    [
      pageType(
        "product",
        select("layout", "left", "right"),
        select("material", "oak", "ash"),
        field("price", "number"),
      ),
    ],
    { product: [{ uid: "stool", title: "Stool", layout: "left", material: "oak", price: 80 }] },
  );
  const { site } = await setUpOn("replica", { stack });
  const answers = await Promise.all([
    site.call("/search", { query: "stool" }),
    site.call("/entries", { contentType: "product" }),
    site.call("/entry-by-url", { url: "/stool" }),
    site.call("/content-types", { contentType: "product" }),
  ]);
  for (const { text } of answers) {
    expect(text).toContain("oak");
    expect(text).not.toMatch(/layout|left/i);
  }
});
