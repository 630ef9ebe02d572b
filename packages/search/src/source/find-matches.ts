import { mapPaced, placeOf } from "@contentstack-webmcp/pages/internal";
import { createPhraseTest } from "../ranking/phrases.ts";
import { toSearchText } from "../ranking/search-text.ts";
import type { SearchPlan } from "../ranking/types.ts";
import type { Matches, PageReader, SearchQuery } from "../stores/types.ts";

type Hit = Matches["hits"][number];

/** How many of the best pages are read in search of a phrase. */
const MAX_PAGES_READ = 100;

const hasPhrases = ({ phrasings, excluded }: SearchPlan): boolean =>
  [excluded, ...phrasings].some(({ phrases }) => phrases.length > 0);

/** Drops the hits that hold an excluded phrase, and makes those loose that lack a required one. */
async function checkPhrases(hits: Hit[], plan: SearchPlan): Promise<Hit[]> {
  const checked = await mapPaced(hits, (hit): Hit[] => {
    const holds = createPhraseTest(toSearchText(hit.page), plan);
    if (plan.excluded.phrases.some(holds)) return [];
    const unmet = plan.phrasings.map(({ phrases }) => phrases.filter((phrase) => !holds(phrase)));
    const { goodFor = [0] } = hit;
    if (!hit.loose && goodFor.some((at) => unmet[at]?.length === 0)) return [hit];
    const [phrases = []] = unmet;
    const words = (hit.lacks ?? []).filter((word) => !phrases.some((phrase) => phrase.includes(word)));
    return [{ ...hit, loose: true, lacks: [...phrases, ...words] }];
  });
  return checked.flat().sort((a, b) => Number(a.loose) - Number(b.loose));
}

/** Entries that share a URL are one page to a visitor. A store may not know that, and give each as a hit. */
function withoutRepeats(hits: Hit[]): Hit[] {
  const places = hits.map(({ page }) => placeOf(page));
  return hits.filter((_, at) => places.indexOf(places[at] ?? "") === at);
}

const countGood = (hits: Hit[]): number => hits.filter(({ loose }) => !loose).length;

/** A store's matches, less what only their pages can rule out. It asks for more until enough are left. */
export async function findMatches(
  collection: PageReader,
  locale: string,
  query: SearchQuery,
): Promise<Matches> {
  for (
    let { limit } = query;
    ;
    limit = limit < MAX_PAGES_READ ? Math.min(limit * 4, MAX_PAGES_READ) : limit * 2
  ) {
    const matches = await collection.search(locale, { ...query, limit });
    const distinct = withoutRepeats(matches.hits);
    const isChecked = hasPhrases(matches.plan);
    const hits = isChecked ? await checkPhrases(distinct, matches.plan) : distinct;
    const mayHaveMoreGood = matches.hasMore && countGood(matches.hits) === matches.hits.length;
    const lacksGood = isChecked && mayHaveMoreGood && countGood(hits) < query.limit && limit < MAX_PAGES_READ;
    if (lacksGood || (hits.length < query.limit && matches.hasMore)) continue;
    const lost = countGood(matches.hits) - countGood(hits);
    const total =
      matches.total === undefined || (isChecked && mayHaveMoreGood) ? undefined : matches.total - lost;
    return { ...matches, hits, total, hasMore: matches.hasMore || hits.length > query.limit };
  }
}
