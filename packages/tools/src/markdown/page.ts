import type { FoundPage } from "@contentstack-webmcp/pages/internal";
import { markdownLink } from "@contentstack-webmcp/serializers/internal";
import { describeFreshness } from "../answer.ts";
import { inputForRest } from "../list-rest.ts";
import { LLMS_TXT } from "../markdown-paths.ts";
import { markdownOf } from "../reading.ts";
import { withAbsoluteLinks } from "./absolute-links.ts";
import { aboutOf, absoluteUrl, indexUrl, type MarkdownFile, type MarkdownSite } from "./site.ts";

export const INDEX_POINTER = "> The site's index:";

/** A JSON string is a YAML string, once the characters that YAML forbids or breaks lines at are escaped. */
const toYaml = (value: unknown): string =>
  JSON.stringify(value).replace(
    /[\x7f-\x9f\u2028\u2029\ufffe\uffff]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

function frontMatter(fields: Record<string, unknown>): string {
  const lines = Object.entries(fields).flatMap(([name, value]) => (value ? `${name}: ${toYaml(value)}` : []));
  return ["---", ...lines, "---"].join("\n");
}

/** Where a list that is too long for its page goes on. */
function linkToRest(site: MarkdownSite, found: FoundPage): string {
  if (!found.rest) return "";
  const input = inputForRest(found);
  if (!input || !site.listPath) return markdownLink("All pages", indexUrl(site, LLMS_TXT));
  const params = Object.entries(input).flatMap(([name, value]) => {
    if (value === undefined) return [];
    return [typeof value === "object" ? [`${name}.json`, JSON.stringify(value)] : [name, String(value)]];
  });
  return markdownLink(
    "The next ones, as JSON",
    absoluteUrl(site, `${site.listPath}?${new URLSearchParams(params)}`),
  );
}

/** The whole page at a URL. Throws `not_found` for a missing or hidden one. */
export async function pageFile(site: MarkdownSite, url: string): Promise<MarkdownFile> {
  const found = await site.source.byUrl({ url, signal: site.signal });
  const { item: page } = found;
  const note = describeFreshness(found);
  const canonical = absoluteUrl(site, page.url ?? url);
  const noindex = page.noindex || page.unlisted;
  const head = frontMatter({
    title: page.title,
    description: page.summary || `${page.title} | ${aboutOf(site).name}`,
    canonical_url: canonical,
    locale: page.locale,
    last_updated: page.values.updated_at?.[0],
    robots: noindex && "noindex",
  });
  const pointer = `${INDEX_POINTER} ${markdownLink("llms.txt", indexUrl(site, LLMS_TXT))}`;
  const body = withAbsoluteLinks(markdownOf(page), canonical);
  return {
    text: `${[head, pointer, note, body, linkToRest(site, found)].filter(Boolean).join("\n\n")}\n`,
    canonical,
    noindex,
    provisional: note !== undefined,
  };
}
