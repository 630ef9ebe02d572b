import { demoPolicy, type Emulator, generateStack, startEmulator } from "cda-emulator";
import { afterAll, expect, test } from "vitest";
import { CONFIG_FILE, configModule, doctor, dotenv, runCli } from "./cli.ts";
import { serveStack } from "./doctor-shop.ts";

const cda = await startEmulator();
afterAll(() => cda.close());

const withPolicy = (emulator: Emulator, policy: string) => ({
  files: { [CONFIG_FILE]: configModule(emulator, policy) },
});
const text = (uid: string) => ({ uid, data_type: "text" });
const reference = (uid: string) => ({ uid, data_type: "reference", reference_to: [uid] });

test("the config that it prints works when pasted, and holds no credential", async () => {
  const files = { ".env.local": dotenv({}, "VITE_") };
  const { stdout, exitCode } = await runCli(cda, ["doctor"], { files });
  expect(exitCode).toBe(0);
  const pasted = /^export default.*?^};/ms.exec(stdout)?.[0] ?? "";
  expect(pasted).toContain("deliveryToken: import.meta.env.VITE_CONTENTSTACK_DELIVERY_TOKEN,");
  expect(pasted).toContain("endpoint: process.env.CONTENTSTACK_ENDPOINT,");
  expect(pasted).toContain('locales: ["en-us", "fr-fr"]');
  expect(pasted).not.toContain("demo");

  const report = await doctor(cda, { files: { ...files, [CONFIG_FILE]: pasted } });
  expect(report).toMatchObject({ ok: true, warnings: [], configFile: CONFIG_FILE });
});

test("counts visible entries only, and shows the references that the policy drops", async () => {
  const policy = `...${JSON.stringify(demoPolicy)}, exclude: (entry) => entry.url === "/journal/vanoise-ibex"`;
  const [open, guarded] = await Promise.all([doctor(cda), doctor(cda, withPolicy(cda, policy))]);
  const articles = (report: typeof open) => report.survey.types.find(({ uid }) => uid === "article");
  expect(articles(guarded)).toMatchObject({ entries: articles(open).entries - 1, hidden: 2 });
  expect(guarded.droppedReferences).toEqual([{ field: "product.supplier", to: ["supplier"] }]);
});

test("finds duplicate URLs and the largest entries, and asks about the types that pages need", async () => {
  const own = await serveStack({
    masterLocale: "en-us",
    contentTypes: [
      { uid: "page", schema: [text("url"), text("body"), reference("author"), reference("site_footer")] },
      { uid: "post", schema: [text("url")] },
      { uid: "author", schema: [reference("team")] },
      { uid: "site_footer", schema: [reference("badge")] },
      ...["team", "badge", "unused"].map((uid) => ({ uid, schema: [text("title")] })),
    ],
    entries: {
      page: {
        "en-us": [
          { uid: "short", url: "/about", body: "Hello" },
          { uid: "long", url: "/long", body: "Many words. ".repeat(100) },
        ],
      },
      post: { "en-us": [{ uid: "twin", url: "/About/" }] },
    },
  });
  const { survey, suggestedConfig, questions, exitCode } = await doctor(own);
  expect(exitCode).toBe(0);
  expect(survey.duplicateUrls).toMatchObject([
    { url: "/about", entries: [{ uid: "short" }, { uid: "twin" }] },
  ]);
  expect(survey.largestEntries[0].uid).toBe("long");
  expect(suggestedConfig).toContain('contentTypes: ["page", "post"]');
  expect(suggestedConfig).not.toMatch(/embeddedTypes|excludeFields/);
  expect(questions.map(({ subject }) => subject)).toEqual(["author", "team", "site_footer"]);
});

test("stops early on a large stack, and says so", async () => {
  const own = await serveStack(generateStack({ entries: 10_000, contentTypes: 2, chars: 100 }));
  const { stdout, exitCode } = await runCli(own, ["doctor"]);
  expect(exitCode).toBe(0);
  expect(stdout).toMatch(/article_2 +5,000/);
  expect(stdout).toContain("cover only the 2,000 entries that were read");
  expect(stdout).toContain("Locales were read from the newest 1,000 entries");
  expect(own.requests.length).toBeLessThan(50);

  const { survey } = await doctor(own, withPolicy(own, 'contentTypes: "pages", exclude: () => false'));
  expect(survey.types[0]).toMatchObject({ entries: 1050, atLeast: true });
});

test.each([
  [
    { API_KEY: "secret1" },
    /key is wrong \(CONTENTSTACK_API_KEY in \.env\), or the stack is in another region/,
  ],
  [{ DELIVERY_TOKEN: "secret2" }, /token is wrong \(CONTENTSTACK_DELIVERY_TOKEN in \.env\)/],
  [{ API_KEY: "cssecret", DELIVERY_TOKEN: "bltsecret" }, /look swapped/],
  [{ ENVIRONMENT: "staging" }, /refused the environment.*CONTENTSTACK_ENVIRONMENT in \.env/s],
  [{ BRANCH: "next" }, /refused the branch.*CONTENTSTACK_BRANCH in \.env/s],
  [{ REGION: "mars" }, /must be NA, EU.*CONTENTSTACK_REGION in \.env/s],
  [{ API_KEY: "" }, /^Set CONTENTSTACK_API_KEY,/],
])("names the cause of %j", async (values, cause) => {
  const report = await doctor(cda, { files: { ".env": dotenv(values) } });
  expect(report).toMatchObject({ ok: false, exitCode: 1, faults: [expect.stringMatching(cause)] });
  expect(JSON.stringify(report)).not.toContain("secret");
});

test.each([
  ['contentTypes: ["article", "artcle"], embeddedTypes: ["writer"]', /no content type artcle, writer\./],
  ['contentTypes: "pages", locales: ["en_US", "de-de"]', /no locale de-de\. It has: en-us, fr-fr/],
  ['contentTypes: "pages", excludeFields: ["article.notes"]', /No such field: article\.notes/],
  ['contentTypes: "pages", exclude: () => true', /would find no entry/],
])("flags the policy %s", async (policy, fault) => {
  const report = await doctor(cda, withPolicy(cda, policy));
  expect(report).toMatchObject({ exitCode: 1, faults: [expect.stringMatching(fault)] });
});

test("warns of the kill switch, in a file named by Node's own option", async () => {
  const files = { staging: dotenv({ WEBMCP_ENABLED: "false" }) };
  const report = await doctor(cda, { files }, "--env-file", "staging");
  expect(report.warnings[0]).toContain("agents get no tools");
});

test("lists what the defaults keep from agents, and each line that it prints overrules that", async () => {
  const flag = { uid: "no_index", data_type: "boolean" };
  const own = await serveStack({
    masterLocale: "en-us",
    contentTypes: [
      { uid: "page", schema: [text("title"), text("url"), text("internal_notes"), text("password"), flag] },
      { uid: "integration", options: { is_page: false }, schema: [text("url")] },
    ],
    entries: {
      page: {
        "en-us": [
          { uid: "a", url: "/a" },
          { uid: "b", url: "/thanks", no_index: true },
          { uid: "c", url: "/vip", password: "hunter2" },
          { uid: "d", title: "Draft" },
        ],
      },
    },
  });
  const { stdout } = await runCli(own, ["doctor"]);
  expect(stdout).toMatch(
    /page.internal_notes +withheld.* fields: \{ "page.internal_notes": \{ show: true \} \}/,
  );
  expect(stdout).toMatch(/page.password +hidden.*\(\/vip\).*show: true.*excludeFields: \["page.password"\]/);
  expect(stdout).toMatch(/page.no_index +unlisted.*\(\/thanks\) +unlisted: \(\) => false/);
  expect(stdout).toMatch(/page.url +unlisted.*\(Draft\)/);
  expect(stdout).toMatch(/integration +left out.*contentTypes: \["page", "integration"\]/);
  expect(stdout).not.toContain("hunter2");
  for (const { subject, ruling, overrule } of (await doctor(own)).defaults) {
    const { defaults } = await doctor(own, withPolicy(own, `...{ contentTypes: "pages" }, ${overrule}`));
    expect(defaults).not.toContainEqual(expect.objectContaining({ subject, ruling }));
  }
});

test("says what llms.txt leaves out as noindex, and its line brings those pages back", async () => {
  const flag = { uid: "no_index", data_type: "boolean", field_metadata: { default_value: true } };
  const posts = ["a", "b", "c"].map((uid) => ({ uid, title: uid, url: `/${uid}`, no_index: uid !== "c" }));
  const own = await serveStack({
    masterLocale: "en-us",
    contentTypes: [{ uid: "post", schema: [text("title"), text("url"), flag] }],
    entries: { post: { "en-us": posts } },
  });
  const { stdout } = await runCli(own, ["doctor"]);
  expect(stdout).toMatch(/post +3 +2 left out of llms.txt as noindex/);
  expect(stdout).not.toMatch(/holds|untested/);
  const overrule = /post.no_index +not in llms.txt.* (fields: .*)/.exec(stdout)?.[1];
  const { survey, defaults } = await doctor(own, withPolicy(own, `contentTypes: "pages", ${overrule}`));
  expect(survey.types).toMatchObject([{ entries: 3, noindex: 0 }]);
  expect(defaults).toEqual([]);
});

test("tries what Contentstack does not document, and says what follows from a refusal", async () => {
  const results = ({ assumptions }) => assumptions.map(({ result }) => result);
  expect(results(await doctor(cda))).toEqual(["holds", "holds", "holds", "holds"]);
  const strict = await serveStack(undefined, {
    refuse: ["uid-paging", "url-regex", "taxonomy-params"],
    taxonomyPublish: false,
  });
  const report = await doctor(strict);
  expect(results(report)).toEqual(["refused", "refused", "untested", "refused"]);
  expect(report).toMatchObject({
    ok: true,
    warnings: expect.arrayContaining([expect.stringContaining("by skip")]),
  });
});
