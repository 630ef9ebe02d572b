import { ASSETS } from "@contentstack-webmcp/cda-queries/internal";
import { truncate } from "@contentstack-webmcp/serializers/internal";
import * as v from "valibot";
import { contentTool } from "../define.ts";
import { cursor, limit, text } from "../parameters.ts";
import { answerWithResults } from "../results.ts";

export const searchAssets = contentTool({
  name: "contentstack_search_assets",
  title: "Search files",
  description:
    "Find this site's files, such as brochures, manuals and images, by title, file name or description. Returns a download link for each.",
  route: "/assets",
  optIn: true,
  input: v.object({ query: text("Words from the file's title, name or description."), limit, cursor }),
  run(input, { source, visitor }) {
    const empty = "No file matches. Try other words, or search the pages with contentstack_search_entries.";
    return answerWithResults(input, { snippets: "always" }, async (offset) => {
      const { assets, locale } = await source.assets({ ...input, ...visitor });
      const results = assets.slice(offset, offset + input.limit).map((asset) => ({
        contentType: ASSETS,
        uid: asset.uid,
        title: asset.title ?? asset.filename ?? asset.uid,
        url: asset.url,
        locale,
        snippet: truncate(asset.description ?? "", 100),
        values: { type: asset.content_type ?? "", bytes: asset.file_size ?? "" },
      }));
      const hasMore = offset + results.length < assets.length;
      return { results, hasMore, advice: results.length === 0 ? empty : undefined };
    });
  },
});
