import { analyzeText } from "../src/ranking/analyze.ts";
import { InvertedIndex } from "../src/ranking/inverted-index.ts";
import { planSearch } from "../src/ranking/plan.ts";
import { rank } from "../src/ranking/rank.ts";
import { findSnippet } from "../src/ranking/snippet.ts";
import type { SearchText } from "../src/ranking/types.ts";

export const text = (title: string, markdown = "", more: Partial<SearchText> = {}): SearchText => ({
  title,
  markdown,
  locale: "en-us",
  prominence: 1,
  ...more,
});

/** Indexes the texts, and gives a search whose hits are their titles. */
export async function indexTexts(texts: SearchText[]) {
  const index = new InvertedIndex();
  for (const one of texts) index.add(await analyzeText(one));
  const reader = index.reader();
  return async (...queries: string[]) => {
    const plan = await planSearch(queries, reader);
    const { hits, total } = await rank(plan, reader, { limit: 10, keyOf: (id) => texts[id].title });
    const titles = (some: typeof hits) => some.map(({ id }) => texts[id].title);
    return {
      all: titles(hits),
      good: titles(hits.filter(({ loose }) => !loose)),
      total,
      missing: plan.missing,
      snippet: () => findSnippet(texts[hits[0].id], plan),
      plan,
    };
  };
}
