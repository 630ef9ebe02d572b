import { readFileSync } from "node:fs";
import { join } from "node:path";
import { readExport } from "cda-emulator";
import { root } from "../scripts/processes.ts";
import { type FixtureSite, MODES, register, startFixtureSite } from "./support/fixture-site.ts";
import { expect, test } from "./support/test.ts";

const shared = join(root, "../shared");
const STACKS = [
  "compass-starter-stack",
  "kickstart-stack-seed",
  "stack-nextjs-portfolio",
  "stack-starter-app",
];

interface SearchCase {
  query: string;
  locale: string;
  expect: { uid: string }[];
}

/** The URLs of an answer's results, without a locale. */
function toHits(text: string): string[] {
  const headlines = text.matchAll(/^- \[.*?\]\((\S+)\)/gm);
  return [...headlines].map(([, url = ""]) => decodeURI(url).replace(/^\/(fr|de|es)(\/|$)/, "/"));
}

let site: FixtureSite;
test.afterEach(() => site.close());

for (const mode of MODES) {
  for (const name of STACKS) {
    test(`${mode}: lists the types of ${name}, searches, and reads the hit`, async ({ page, agent }) => {
      const folder = join(shared, "stacks", name);
      const { entries, masterLocale } = readExport(folder);
      site = await startFixtureSite({ contentTypes: "pages" }, { stack: folder });
      await page.goto(site.url);
      await register(page, site.options[mode]);

      const overview = await agent.call("list_types");
      const samples = Object.entries(entries).flatMap(([contentType, byLocale]) => {
        const entry = byLocale[masterLocale]?.find(({ url }) => url);
        return entry
          ? [{ contentType, uid: entry.uid, url: entry.url, title: String(entry.title).trim() }]
          : [];
      });
      expect(samples).not.toEqual([]);
      for (const { contentType, uid, url, title } of samples) {
        expect(overview).toContain(`- ${contentType}`);
        const hits = toHits(await agent.call("search_entries", { query: title }));
        expect(hits, `a search for "${title}"`).toContain(url);

        const byUid = await agent.call("get_entry_by_uid", { contentType, uid });
        expect(byUid.replaceAll("\\", "").split("\n")).toContain(`# ${title}`);
        const byUrl = await agent.call("get_entry_by_url", { url });
        // Where two entries have one URL, the answer is one of them and names the other.
        if (byUrl.includes("Also at this URL")) expect(byUrl).toContain(uid);
        else expect(byUrl).toBe(byUid);
      }
    });
  }

  test(`${mode}: search ranks the right entry of the compass stack high`, async ({ page, agent }) => {
    const cases: SearchCase[] = JSON.parse(readFileSync(join(shared, "cases/search-compass.json"), "utf8"));
    const folder = join(shared, "stacks/compass-starter-stack");
    const entries = Object.values(readExport(folder).entries).flatMap((byLocale) =>
      Object.values(byLocale).flat(),
    );
    site = await startFixtureSite(
      { contentTypes: "pages", embeddedTypes: ["hero_banner"], locales: ["en", "fr", "de", "es"] },
      { stack: folder },
    );
    await page.goto(site.url);
    await register(page, site.options[mode]);

    const ranks: number[] = [];
    for (const { query, locale, expect: right } of cases) {
      const hits = toHits(await agent.call("search_entries", { query, locale, limit: 5 }));
      const urls = entries
        .filter((entry) => right.some(({ uid }) => uid === entry.uid))
        .map(({ url }) => url);
      ranks.push(hits.findIndex((hit) => urls.includes(hit)));
    }
    const inTopFive = ranks.filter((rank) => rank >= 0).length;
    const first = ranks.filter((rank) => rank === 0).length;
    console.log(`${mode}: of ${cases.length} queries, ${inTopFive} in the top 5 and ${first} first`);
    expect(inTopFive / cases.length).toBeGreaterThanOrEqual(0.96);
    expect(first / cases.length).toBeGreaterThanOrEqual(0.9);
  });
}
