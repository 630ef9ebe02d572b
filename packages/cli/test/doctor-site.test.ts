import { startEmulator } from "cda-emulator";
import { afterAll, expect, test } from "vitest";
import { field, pageType, stackOf } from "../../../test-support/index.ts";
import { applyPatches } from "../src/doctor/patch.ts";
import { findNumbers, findScaled } from "../src/doctor/site/numbers.ts";
import { writeOptions } from "../src/doctor/suggest-config.ts";
import { CONFIG_FILE, configModule, doctor, dotenv, runCli } from "./cli.ts";
import { renderShop, serveSite, serveStack, shopStack } from "./doctor-shop.ts";

const cda = await startEmulator({ stack: shopStack });
afterAll(() => cda.close());

const POLICY = 'contentTypes: ["page", "product"], excludeFields: ["product.care"]';
const withPolicy = (policy: string) => ({ files: { [CONFIG_FILE]: configModule(cda, policy) } });
/** The config with yes for the answer to every question. */
function agreed(config, { suggestedConfig = "", questions }) {
  const typed = new Function(`return { ...{ ${config} }, ${suggestedConfig} }`)();
  const patches = questions.map(({ patch }) => patch);
  const answers = writeOptions(applyPatches(typed, typed.contentTypes, patches)).join("\n");
  return `...{ ...{ ${config} }, ${suggestedConfig} }, ${answers}`;
}
const CHANGES_EXPOSURE = /show:|embeddedTypes|excludeFields|contentTypes/;
const named = ({ site }) => site.findings.map(({ kind, field, url }) => `${kind} ${field ?? url}`).sort();

test("finds each fault of a shop, and its config and questions end them all", async () => {
  const site = await serveSite(renderShop());
  const report = await doctor(cda, withPolicy(POLICY), "--site", site.url);
  expect(named(report)).toEqual([
    "extra maker.email",
    "extra product.cost",
    "extra product.sales_pitch",
    "list /lamps",
    "missing /about",
    "missing maker.bio",
    "missing product.care",
    "missing product.sections.banner.badge",
    "number product.price",
    "number product.weight",
    "route /contact",
    "route /shop",
  ]);
  expect(report.suggestedConfig).toContain(`site: { name: "Grain", url: "${site.url}" }`);
  expect(report.suggestedConfig).not.toMatch(CHANGES_EXPOSURE);
  expect(report.suggestedConfig).not.toMatch(/api_key|showroom/);

  const mended = withPolicy(agreed(POLICY, report));
  const read = async (url: string) =>
    (await runCli(cda, ["call", "get_entry_by_url", `url=${url}`], mended)).stdout;
  const [again, lamp, lamps] = await Promise.all([
    doctor(cda, mended, "--site", site.url),
    read("/p/cedar-lamp"),
    read("/lamps"),
  ]);
  expect(again.site.findings).toEqual([]);
  expect(again.site.compared).toHaveLength(7);
  expect(again.suggestedConfig).toBeUndefined();
  for (const text of ["$129.00", "1.18 kg", "Black Forest", "Staff favourite", "damp cloth"])
    expect(lamp).toContain(text);
  expect(lamp).not.toMatch(/sk_live|workshop\.example|Push this|3139/);
  expect(lamps).toContain("Damson Lamp");
  expect(lamps).not.toContain("Desk");
  for (const { headers, url } of site.requests) {
    expect(JSON.stringify([headers, url])).not.toMatch(/demo|token|cookie|authorization|cart/i);
  }
});

test.each(["/en", "/store"])(
  "with no config, finds the prefix %s and writes a whole module",
  async (prefix) => {
    const site = await serveSite(renderShop({ prefix, locale: "de-DE", currency: "EUR" }));
    const typed = prefix === "/en" ? site.url : `${site.url.replace("http://", "")}/store/`;
    const { stdout, exitCode } = await runCli(cda, ["doctor", "--site", typed]);
    expect(exitCode).toBe(0);
    expect(stdout).toContain(`the site puts ${prefix} before every path`);
    expect(stdout).toContain('Fix: fields: { "product.price": { currency: "EUR", scale: 100 } }');
    const files = { ".env": dotenv(), [CONFIG_FILE]: /^export default.*?^};/ms.exec(stdout)?.[0] ?? "" };
    const again = await doctor(cda, { files }, "--site", typed);
    expect(files[CONFIG_FILE]).not.toMatch(/show:|embeddedTypes/);
    expect(stdout).toMatch(/Is every field of maker public\?\n +If so: add "maker" to embeddedTypes/);
    expect(again.site.findings.map(({ patch }) => patch)).toEqual(again.questions.map(({ patch }) => patch));
    expect(again.suggestedConfig).toBeUndefined();
    expect(again.site.compared).toContain(`${prefix}/about`);
  },
);

const OLD_PRICES = {
  "$2,999.00": "$2,799.00",
  "$849.50": "$799.00",
  "$129.00": "$139.00",
  "$74.50": "$69.00",
};
const UNITS = 'fields: { "product.price": { currency: "USD", scale: 100 } }';

test.each([
  ["one page", { "$129.00": "$118.00" }, UNITS, "$118.00, agents read $129.00"],
  ["every page", OLD_PRICES, UNITS, "$2,799.00, agents read $2,999.00"],
  ["pages with no label or scale", { ...OLD_PRICES, Price: "" }, "", "$2,799.00, agents read 299900 cents"],
])("an old price on %s gives both numbers and no config", async (_, changes, fields, numbers) => {
  const routes = Object.entries(renderShop()).map(([url, html]) => [
    url,
    `<p>Free delivery over $50</p>${html.replace(/Price|\$[\d,.]+/g, (text) => changes[text] ?? text)}`,
  ]);
  const site = await serveSite(Object.fromEntries(routes));
  const { stdout } = await runCli(cda, ["doctor", "--site", site.url], withPolicy(`${POLICY}, ${fields}`));
  const line = /clear the site's cache.*\n +product.price on \S+ the page shows (.*)\n\n/;
  expect(line.exec(stdout)?.[1]).toBe(numbers);
  expect(stdout).not.toContain('"product.price": { show');
  expect(stdout).toContain('If so: fields: { "product.cost": { show: false } }');
});

test("an old number is found by its label, and an old text stays out of the config", async () => {
  const routes = renderShop();
  const old = "Our finest lantern of the spring, now sold in copper as well as brass.";
  routes["/p/cedar-lamp"] = `${routes["/p/cedar-lamp"]}`
    .replace("1.18 kg", "1.4 kg")
    .replace(/Throws[^<]*/, old);
  const report = await doctor(cda, withPolicy(POLICY), "--site", (await serveSite(routes)).url);
  expect(named(report)).toEqual(expect.arrayContaining(["stale product.weight", "number product.weight"]));
  expect(report.suggestedConfig).not.toContain("lantern");
  expect(report.questions).toContainEqual(
    expect.objectContaining({ subject: "/p/cedar-lamp", question: expect.stringContaining("cached") }),
  );
});

test("says once that pages are rendered in the browser", async () => {
  const shell =
    '<title>Grain</title><div id="root">Loading…</div><noscript>Turn on JavaScript.</noscript><script src="/app.js"></script>';
  const site = await serveSite(Object.fromEntries(Object.keys(renderShop()).map((url) => [url, shell])));
  const { stdout } = await runCli(cda, ["doctor", "--site", site.url]);
  expect(stdout.match(/rendered in the browser/g)).toHaveLength(1);
  expect(stdout).not.toMatch(/Numbers that|Differences|not on the page/);
});

test("reports what a template adds to every page once, and ignores a strip of cards", async () => {
  const routes = renderShop();
  const products = Object.keys(routes).filter((url) => url.startsWith("/p/"));
  for (const [at, url] of products.entries()) {
    routes[url] += `<p>A customer wrote: ${"sturdy handsome quick ".repeat(at + 2)}</p>`;
    routes[url] += '<a href="/">Our workshop</a><a href="/about">Our story</a>';
  }
  const { site } = await doctor(cda, undefined, "--site", (await serveSite(routes)).url);
  expect(site.findings.filter(({ url, field }) => products.includes(url) && !field)).toEqual([
    { kind: "missing", url: expect.any(String), message: expect.stringContaining("serializers.entries") },
  ]);
});

test("names a reference once if the site shows nothing of its entry", async () => {
  const routes = Object.entries(renderShop()).map(([url, html]) => [url, html.replace(/<h3>.*<\/p>/, "")]);
  const site = await serveSite(Object.fromEntries(routes));
  const policy = `${POLICY}, embeddedTypes: ["maker"]`;
  const report = await doctor(cda, withPolicy(policy), "--site", site.url);
  expect(named(report).filter((name) => name.includes("maker"))).toEqual(["extra product.maker"]);
  expect(named(await doctor(cda, withPolicy(agreed(policy, report)), "--site", site.url))).toEqual([]);
});

test("offers a withheld field only if visitors see it, and never prints its value", async () => {
  const routes = renderShop();
  routes["/p/alder-desk"] += "<p>SK-LIVE 51HX0 ABCDEF</p>";
  routes["/p/cedar-lamp"] += "<p>Key: sk_live_51Hx2abcdef</p>";
  const { stdout } = await runCli(cda, ["doctor", "--site", (await serveSite(routes)).url]);
  expect(stdout).toMatch(/product.api_key on \/p\/cedar-lamp: withheld as a credential, yet/);
  expect(stdout).not.toContain("sk_live");
});

test("names the URLs that do not open, and follows none to another origin", async () => {
  const other = await serveSite({});
  const site = await serveSite({
    ...renderShop(),
    "/p/alder-desk": undefined,
    "/p/birch-desk": (response) => response.writeHead(302, { location: other.url }).end(),
    "/p/cedar-lamp": "x".repeat(6_000_000),
    "/about": "<h1>Page not found</h1>",
    "/contact": (response) => response.writeHead(302, { location: "/contact" }).end(),
  });
  const { site: report } = await doctor(cda, undefined, "--site", site.url);
  const failures = report.findings
    .filter(({ kind }) => kind === "url")
    .map(({ url, message }) => `${url} ${message}`);
  expect(failures.sort()).toEqual([
    "/about opens, but shows none of its entry's text",
    "/p/alder-desk answers 404",
    `/p/birch-desk leads to ${other.url}, which is another site`,
    "/p/cedar-lamp is larger than 5 MB",
  ]);
  expect(other.requests).toEqual([]);
});

test("a site that is no URL, or has none of the pages, is a fault", async () => {
  const empty = await serveSite({});
  const [bad, wrong] = await Promise.all(
    ["not a url", empty.url].map((url) => doctor(cda, undefined, "--site", url)),
  );
  expect(bad).toMatchObject({ exitCode: 1, faults: [expect.stringContaining("--site takes a URL")] });
  expect(wrong).toMatchObject({ exitCode: 1, faults: [expect.stringMatching(/No page .* answers 404/)] });
});

test("reads a price in the format of any locale", () => {
  const currencies = {
    "en-US": "USD",
    "en-CA": "CAD",
    "de-DE": "EUR",
    "de-CH": "CHF",
    "fr-FR": "EUR",
    "en-IN": "INR",
    "sv-SE": "SEK",
    "pt-BR": "BRL",
    "pl-PL": "PLN",
    "ar-EG": "EGP",
    "bn-BD": "BDT",
    "he-IL": "ILS",
    "nl-NL": "EUR",
    "ru-RU": "RUB",
  };
  for (const [locale, currency] of Object.entries(currencies)) {
    const format = new Intl.NumberFormat(locale, { style: "currency", currency });
    for (let cents = 199; cents < 1e10; cents = cents * 7 + 13) {
      const written = `Size 2 ${format.format(cents / 100)} each`;
      expect(findScaled(cents, findNumbers(written, locale)), written).toMatchObject({
        scale: 100,
        shown: { currency },
      });
    }
  }
});

test("with no site, asks about the single entries, offers a scale for cents, and skips settings", async () => {
  const text = (uid: string) => ({ uid, data_type: "text" });
  const reference = (uid: string) => ({ uid, data_type: "reference", reference_to: [uid] });
  const single = (uid: string, ...schema) => ({
    uid,
    options: { singleton: true },
    schema: [text("title"), ...schema],
  });
  const price = { uid: "fee", data_type: "number", display_name: "Fee (pence)" };
  const own = await serveStack({
    masterLocale: "en-us",
    contentTypes: [
      { uid: "page", schema: [text("title"), text("url"), reference("header"), price] },
      single("header", reference("menu")),
      single("site_settings", text("opening_hours")),
      single("analytics_config", text("tag_id")),
      { uid: "menu", schema: [text("title")] },
    ],
    entries: {
      page: {
        "en-us": [
          { uid: "a", title: "A", url: "/a", fee: 1250, header: [{ uid: "h", _content_type_uid: "header" }] },
        ],
      },
      header: { "en-us": [{ uid: "h", title: "Top bar" }] },
    },
  });
  const policy = 'contentTypes: ["page"]';
  const report = await doctor(own, { files: { [CONFIG_FILE]: configModule(own, policy) } });
  expect(report.suggestedConfig).not.toMatch(CHANGES_EXPOSURE);
  expect(report.questions.map(({ question }) => question)).toEqual([
    "Is every field of header and menu public?",
    "Is every field of site_settings public?",
  ]);
  const files = { [CONFIG_FILE]: configModule(own, agreed(policy, report)) };
  const [again, read] = await Promise.all([
    doctor(own, { files }),
    runCli(own, ["call", "get_entry_by_url", "url=/a"], { files }),
  ]);
  expect(again.suggestions).toEqual([]);
  expect(read.stdout).toContain("£12.50");
  expect(read.stdout).not.toContain("Top bar");
});

test("finds the switch that closes pages, also outside its sample, and pasting its rule hides them", async () => {
  const flag = (uid) => field(uid, "boolean");
  const text = (uid) => `The whole story of ${uid}, told at such length that it counts as a sentence.`;
  const post = Array.from({ length: 12 }, (_, at) => ({
    uid: `p${at}`,
    title: `Post ${at}`,
    body: text(`p${at}`),
  }));
  Object.assign(post[1], { members_only: true, featured: true });
  Object.assign(post[2], { featured: true });
  const note = ["a", "b", "c"].map((uid) => ({
    uid,
    title: `Note ${uid}`,
    body: text(uid),
    club: uid === "c",
    pinned: uid !== "a",
  }));
  const types = [
    pageType("post", field("body"), flag("members_only"), flag("featured")),
    pageType("note", field("body"), flag("club"), flag("pinned")),
  ];
  const own = await serveStack(stackOf(types, { post, note }));
  const site = await serveSite({
    ...Object.fromEntries(
      [...post, ...note].map(({ uid, title, body }) => [`/${uid}`, `<h1>${title}</h1><p>${body}</p>`]),
    ),
    "/p1": undefined,
    "/c": (response) => response.writeHead(302, { location: "/login" }).end(),
    "/login": "<h1>Sign in</h1>",
  });
  const files = (policy) => ({
    files: { [CONFIG_FILE]: configModule(own, `contentTypes: "pages", ${policy}`) },
  });
  const report = await doctor(own, files(""), "--site", site.url);
  expect(named(report).filter((name) => name.startsWith("gated"))).toEqual(["gated note.club"]);
  const again = await doctor(own, files(report.suggestedConfig), "--site", site.url);
  expect(again.survey.types.map(({ hidden }) => hidden)).toEqual([1, 1]);
  expect(again.site.findings).toEqual([]);
});

test("does not offer as fixed text what a template makes of fields", async () => {
  const body = "A detached Edwardian family home with high ceilings and a long garden.";
  const type = pageType(
    "home",
    field("body"),
    field("furnished", "boolean"),
    field("pets_allowed", "boolean"),
    field("area"),
    field("kind"),
  );
  const home = [
    {
      uid: "oak",
      title: "Oak House",
      body,
      furnished: false,
      pets_allowed: true,
      area: "Headingley",
      kind: "Cottage",
    },
  ];
  const own = await serveStack(stackOf([type], { home }));
  const site = await serveSite({
    "/oak": `<h1>Oak House</h1><p>${body}</p><p>Unfurnished. Pets allowed. Headingley, Cottage</p>`,
  });
  const files = { [CONFIG_FILE]: configModule(own, 'contentTypes: "pages"') };
  expect((await doctor(own, { files }, "--site", site.url)).site.findings).toEqual([]);
});
