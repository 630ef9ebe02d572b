import type { UrlScheme } from "@contentstack-webmcp/cda-queries/queries";
import { toExtraPages } from "../pages/extra-pages.ts";
import type { Page } from "../pages/page.ts";
import { tellingWords } from "../ranking/index.ts";
import { MemoryStore } from "../stores/memory.ts";
import type { Matches, SearchQuery } from "../stores/types.ts";

/** Stands for the rest of the stack, without which a word that every candidate holds would seem common. */
const UNSEEN_PAGES = 1000;

/** Ranks the CDA's candidates by their rendered text, where nothing hidden is. */
export async function searchCandidates(
  query: SearchQuery,
  { scheme, locale }: { scheme: UrlScheme; locale: string },
  findCandidates: (words: string) => Promise<Page[]>,
): Promise<Matches> {
  // Each phrasing costs a request for every type, so a later one is sent only if those before found nothing.
  let candidates: Page[] = [];
  for (const phrasing of query.queries) {
    if (candidates.length === 0)
      candidates = await findCandidates((await tellingWords(phrasing, locale)).join(" "));
  }
  const store = new MemoryStore();
  const extraPages = toExtraPages(scheme, locale, candidates[0]?.locale);
  await store.write({ locale, put: [...candidates, ...extraPages], remove: [], revision: 0 });
  const { plan, ...matches } = await store.search(locale, query, UNSEEN_PAGES);
  // A word that no candidate holds may still be on a page that the CDA could not match.
  return { ...matches, plan: { ...plan, missing: [] }, total: undefined, partial: true };
}
