import { factsToShow } from "@contentstack-webmcp/pages/internal";
import * as v from "valibot";
import { contentTool } from "../define.ts";
import { adviseOnFilters } from "../filter-advice.ts";
import { contentType, cursor, filters, limit, locale, text } from "../parameters.ts";
import { answerWithResults } from "../results.ts";

const UNCOLLATED =
  "Too many entries to sort alphabetically, so capitals come first and accented letters last.";

export const listEntries = contentTool({
  name: "contentstack_list_entries",
  title: "List entries",
  description:
    "List or count the entries of one content type, filtered and sorted: the newest articles on a topic, products under a price, posts by an author.",
  route: "/entries",
  input: v.object({
    contentType,
    term: v.optional(text("A taxonomy term, such as a topic.")),
    filters,
    sort: v.optional(text("newest, oldest, a field, or -field for descending.")),
    locale,
    limit,
    cursor,
  }),
  run(input, context) {
    const { source, visitor } = context;
    return answerWithResults(input, { snippets: "if-room" }, async (offset) => {
      const { items, type, shown, where, sortedBy, isUncollated, ...listed } = await source.list({
        ...input,
        ...visitor,
        offset,
      });
      const results = items.map((page) => {
        const { contentType, uid, title, url, locale, summary } = page;
        return {
          contentType,
          uid,
          title,
          url,
          locale,
          snippet: summary,
          values: factsToShow(page, type, shown, where),
        };
      });
      const isEmpty = results.length === 0;
      const verdict = isEmpty ? ["No entries fit. Loosen the filters, or search instead."] : [];
      const onFilters =
        offset === 0
          ? await adviseOnFilters(context, input, { types: [type], isEmpty, shown, sortedBy })
          : [];
      const onOrder = isUncollated ? [UNCOLLATED] : [];
      return { ...listed, results, advice: [...verdict, ...onFilters, ...onOrder].join("\n") || undefined };
    });
  },
});
