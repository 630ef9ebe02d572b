import { parseInput, type Site, type Visitor } from "@contentstack-webmcp/tools";
import { describeFreshness, toInputSchema } from "@contentstack-webmcp/tools/internal";
import { toAbsoluteUrl, withAbsoluteLinks } from "@contentstack-webmcp/tools/markdown";
import * as v from "valibot";
import type { McpTool } from "./tools.ts";

// The two tools that OpenAI's deep research calls, with the names and shapes that it sets.

const MAX_RESULTS = 10;
const MAX_TEXT_CHARS = 200_000;
/** The ID of an entry that has no URL. Any other ID is a URL. */
const ENTRY_ID = /^entry:([^/]+)\/([^/]+)$/;

interface Hit {
  contentType: string;
  uid: string;
  title: string;
  url?: string;
  locale: string;
}

interface Read extends Hit {
  markdown: string;
  cursor?: string;
  staleSeconds?: number;
}

const searchInput = v.object({ query: v.pipe(v.string(), v.description("Keywords or a question.")) });
const fetchInput = v.object({
  id: v.pipe(v.string(), v.description("A result's id, or a URL of this site.")),
});
const citation = v.object({ id: v.string(), title: v.string(), url: v.string() });
const searchOutput = v.object({ results: v.array(citation) });
const fetchOutput = v.object({
  ...citation.entries,
  text: v.string(),
  metadata: v.object({ contentType: v.string(), locale: v.string(), truncated: v.boolean() }),
});

function toCitation({ contentType, uid, title, url }: Hit, origin: string): v.InferOutput<typeof citation> {
  // ChatGPT reads an empty URL as "do not cite".
  const absolute = url ? toAbsoluteUrl(url, origin) : "";
  return { id: absolute || `entry:${contentType}/${uid}`, title, url: absolute };
}

/** Joins the parts of a page, since `fetch` has no cursor. */
async function readWhole(site: Site, id: string, visitor: Visitor): Promise<Read> {
  const [, contentType, uid] = ENTRY_ID.exec(id) ?? [];
  const [route, input] = uid ? ["/entry", { contentType, uid }] : ["/entry-by-url", { url: id }];
  const readPart = async (cursor?: string): Promise<Read> =>
    (await site.call(route, { ...input, cursor }, visitor)).data as Read;
  let page = await readPart();
  while (page.cursor && page.markdown.length < MAX_TEXT_CHARS) {
    const next = await readPart(page.cursor);
    page = { ...next, markdown: page.markdown + next.markdown };
  }
  return page;
}

/** `data` is what `onToolCall` hears of. */
function structured(content: object, data = content): Awaited<ReturnType<McpTool["run"]>> {
  return { text: JSON.stringify(content), data };
}

export function deepResearchTools(site: Site, origin: string): McpTool[] {
  const search: McpTool = {
    name: "search",
    title: "Search for sources",
    description: "Search this site's pages. Pass a result's id to fetch to read it.",
    inputSchema: toInputSchema(searchInput),
    outputSchema: toInputSchema(searchOutput),
    async run(input, visitor) {
      const { query } = parseInput(searchInput, input);
      const { data } = await site.call("/search", { query, limit: MAX_RESULTS }, visitor);
      const { results } = data as { results: Hit[] };
      return structured({ results: results.map((hit) => toCitation(hit, origin)) }, data);
    },
  };
  const fetch: McpTool = {
    name: "fetch",
    title: "Fetch a source",
    description: "Read a whole page of this site as markdown, given its id from search.",
    inputSchema: toInputSchema(fetchInput),
    outputSchema: toInputSchema(fetchOutput),
    async run(input, visitor) {
      const page = await readWhole(site, parseInput(fetchInput, input).id, visitor);
      const age = page.staleSeconds !== undefined && describeFreshness({ staleMs: page.staleSeconds * 1000 });
      return structured({
        ...toCitation(page, origin),
        text: [age, withAbsoluteLinks(page.markdown, origin)].filter(Boolean).join("\n\n"),
        metadata: {
          contentType: page.contentType,
          locale: page.locale,
          truncated: page.cursor !== undefined,
        },
      });
    },
  };
  return [search, fetch];
}
