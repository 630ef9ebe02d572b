import { listNames, quote } from "@contentstack-webmcp/cda-queries/internal";
import type { SearchResult } from "@contentstack-webmcp/search/internal";
import { escapeMarkdown } from "@contentstack-webmcp/serializers/internal";
import * as v from "valibot";
import { contentTool } from "../define.ts";
import { adviseOnFilters } from "../filter-advice.ts";
import { contentType, cursor, filters, limit, locale, text, trimmedText } from "../parameters.ts";
import { answerWithResults } from "../results.ts";

function advise({ hits, missing, language }: SearchResult, isFiltered: boolean): string | undefined {
  const absent = missing.length > 0 && escapeMarkdown(`No page holds ${listNames(missing.map(quote))}.`);
  if (hits.some(({ loose }) => !loose)) return absent || undefined;
  const verdict = hits.length > 0 ? "Nothing matches well; those are the closest." : "Nothing matches.";
  const words = `Try other words${language ? ` in the content's language (${language})` : ""}`;
  const next = isFiltered ? "or fewer filters" : "or browse with contentstack_list_types";
  return [verdict, absent, `${words}, ${next}.`].filter(Boolean).join(" ");
}

export const searchEntries = contentTool({
  name: "contentstack_search_entries",
  title: "Search this site",
  description:
    "Search the full text of this site's published content. Start here for any question about the site. It knows no synonyms, so add other words or translations as phrasings: all are searched at once. It forgives typos, so check that a hit is about what you asked. Returns the best matches, each with its URL, content type, uid, key facts and the passage that matched.",
  route: "/search",
  input: v.object({
    query: text("Keywords or a question, in the language of the content."),
    phrasings: v.optional(
      v.pipe(
        v.array(trimmedText()),
        v.description("Up to 3 other ways to say it: synonyms or translations."),
      ),
    ),
    contentType: v.optional(contentType),
    filters,
    locale,
    limit,
    cursor,
  }),
  run(input, context) {
    const { source, visitor } = context;
    return answerWithResults(input, { snippets: "always" }, async (offset) => {
      const found = await source.search({ ...input, ...visitor, offset });
      if (offset > 0) return { ...found, results: found.hits };
      const isEmpty = found.hits.every(({ loose }) => loose);
      const advice = [
        advise(found, Boolean(input.filters?.length)),
        ...(await adviseOnFilters(context, input, { types: found.types, isEmpty })),
      ];
      return { ...found, results: found.hits, advice: advice.filter(Boolean).join("\n") || undefined };
    });
  },
});
