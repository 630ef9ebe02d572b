import { describe, expect, test } from "vitest";
import { failure, SOURCES, setUpOn } from "../../../../test-support/index.ts";
import { compass } from "../../../search/test/quality.ts";
import { agentOn, rowsOf, titlesOf, where } from "./ask.ts";

const origin = "https://compass.example";
const fullConfig = {
  ...compass.policy,
  site: { name: "Compass", url: origin },
  extraPages: [{ url: "/articles", title: "Articles", list: { contentType: "article" } }],
};
const holding = (...words) => words.map((word) => expect.stringContaining(word));

describe.each(SOURCES)("from the %s source", (source) => {
  describe.each([
    ["no config", {}],
    ["locales and extraPages", fullConfig],
  ])("a traveller's questions, with %s", (_, config) => {
    const open = async () =>
      agentOn((await setUpOn(source, { stack: compass.stack, ...config })).site, origin);

    test("a search, then at most a read of its first hit (1, 4, 5, 7, 8, 10)", async () => {
      const { search, read } = await open();
      for (const [query, fact] of [
        ["Tokyo Tower height", "333 meters"],
        ["London Underground opened history", "1863"],
        ["Amsterdam office address", "Prins Bernhardplein 200"],
        ["Grand Canyon depth", "about a mile"],
      ]) {
        const hits = await search(query);
        expect(hits + (await read(/\]\((.*?)\)/.exec(hits)[1]))).toContain(fact);
      }
      expect(titlesOf(await search("cable car", { phrasings: ["aerial tramway"] }))).toEqual(
        expect.arrayContaining(holding("Bolivia", "Singapore")),
      );
      const inFrench = search("croissants", { locale: "fr" });
      if (config === fullConfig) expect(await inFrench).toContain("Découvrez les croissants");
      else expect((await failure(inFrench)).message).toContain("Use one of: en.");
    });

    test("lists by term (2, 3, 9, 12)", async () => {
      const { list } = await open();
      const about = async (term, topic) =>
        titlesOf(await list("article", { term, ...where("topic", "eq", topic) }));
      expect(await about("South America", "food")).toEqual(holding("Feijoada", "Alfajores", "Yerba Mate"));
      expect(await about("Europe", "Must-see spots")).toEqual(holding("London Eye", "Louvre", "Gondolas"));
      expect(await about("Asia", "Transport")).toEqual(holding("Tuk-Tuks", "Cable Car", "Bullet Train"));
      expect(rowsOf(await list("article", { term: "Asia", limit: 25 }))).toHaveLength(9);
    });

    test("listing pages, and the regions that there are (6, 11, 12)", async () => {
      const { call, currentPage } = await open();
      const articles = await currentPage("/en/articles");
      expect(articles).toContain("# Articles");
      expect(rowsOf(articles)).toHaveLength(config === fullConfig ? 37 : 0);
      expect(await currentPage("/en/articles/region/asia")).toMatch(
        /contentstack_list_entries.*# Articles in Asia/s,
      );
      const detail = await call("/content-types", { contentType: "article" });
      expect(detail.match(/(?<=^- )\S+/gm)).toEqual(["title", "region", "topic", "created_at", "updated_at"]);
      expect(detail.replace(/ \(\d+\)/g, "")).toContain(": Asia, Europe, North America, South America\n");
    });
  });
});
