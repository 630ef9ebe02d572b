import { type Filter, listNames, quote } from "@contentstack-webmcp/cda-queries/internal";
import type { SearchResult } from "@contentstack-webmcp/search/internal";
import { escapeMarkdown, markdownLink } from "@contentstack-webmcp/serializers/internal";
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

/** No rule can tell "under" from "over" in every language, so the agent picks the direction. */
function adviseOnPrice(
  { price }: SearchResult,
  { filters = [] }: { filters?: Filter[] },
): string | undefined {
  if (!price || filters.some(({ field }) => field === price.field)) return undefined;
  const { searched, field, values, otherUnit } = price;
  const ops = values.length > 1 ? ["gte", "lte"] : ["lte"];
  const wanted = JSON.stringify(values.map((value, at) => ({ field, op: ops[at], value })));
  return [
    escapeMarkdown(`Searched ${quote(searched.join(" "))} at any price.`),
    `For the amount, search or list with filters ${wanted}${values.length > 1 ? "" : ', or "gte" for a minimum'}.`,
    otherUnit && `Convert the amount first: ${field} is in ${escapeMarkdown(otherUnit)}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function describeFilteredOut({ filteredOut: hit }: SearchResult): string | undefined {
  if (!hit) return undefined;
  const name = hit.url ? markdownLink(hit.title, hit.url) : escapeMarkdown(hit.title);
  const facts = Object.entries(hit.values ?? {}).map(
    ([field, value]) => `${field}: ${escapeMarkdown(value)}`,
  );
  return `The filters remove the best match: ${[name, ...facts].join(" | ")}`;
}

export const searchEntries = contentTool({
  name: "contentstack_search_entries",
  title: "Search this site",
  description:
    "Search this site's full text. Start here for any question about it. It knows no synonyms, so add other words or translations as phrasings. Takes \"exact phrase\" and -word. It forgives typos, so check that a hit is what you asked for. Gives each match's URL, key facts and passage.",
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
        describeFilteredOut(found),
        advise(found, Boolean(input.filters?.length)),
        adviseOnPrice(found, input),
        ...(await adviseOnFilters(context, input, { types: found.types, isEmpty })),
      ];
      return { ...found, results: found.hits, advice: advice.filter(Boolean).join("\n") || undefined };
    });
  },
});
