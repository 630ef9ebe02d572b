import { findCandidates, toArray } from "@contentstack-webmcp/cda-queries/internal";
import { FOOTER_KEY, findExtras, type LiveCollection, type Page } from "@contentstack-webmcp/pages/internal";
import { tellingWords } from "../ranking/query.ts";
import { MemoryStore } from "../stores/memory.ts";
import type { Matches, SearchQuery } from "../stores/types.ts";

/** Stands for the rest of the stack, without which a word that every candidate holds would seem common. */
const UNSEEN_PAGES = 1000;

/** Ranks the CDA's candidates by their rendered text, where nothing hidden is. */
export async function searchLive(live: LiveCollection, locale: string, query: SearchQuery): Promise<Matches> {
  const { client, policy } = live.context;
  const within = query.within ?? policy.listed.map(({ uid }) => ({ contentType: uid, where: [] }));
  const contentTypes = within.map(({ contentType }) => contentType);
  let candidates: Page[] = [];
  for (const phrasing of query.queries) {
    const words = (await tellingWords(phrasing, locale)).join(" ");
    candidates = await live.render(
      locale,
      contentTypes,
      findCandidates({ ...live.context, locale }, words, within),
    );
    // Each phrasing costs a request for every type.
    if (candidates.length > 0) break;
  }
  const store = new MemoryStore(UNSEEN_PAGES);
  const [extras, footer] = await Promise.all([
    findExtras(client, locale, candidates[0]?.locale),
    live.get(locale, FOOTER_KEY),
  ]);
  const extraPages = [...extras.map(({ page }) => page), ...toArray(footer)];
  await store.write({ locale, put: [...candidates, ...extraPages], remove: [], revision: 0 });
  return store.search(locale, query);
}
