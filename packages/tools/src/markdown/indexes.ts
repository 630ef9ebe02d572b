import { WebMcpError } from "@contentstack-webmcp/cda-queries/internal";
import type { Sitemap } from "@contentstack-webmcp/pages/internal";
import type { Freshness } from "@contentstack-webmcp/search/internal";
import { escapeMarkdown, markdownLink, truncate } from "@contentstack-webmcp/serializers/internal";
import { describeFreshness } from "../answer.ts";
import { LLMS_TXT, NESTED_INDEX, SITEMAP } from "../markdown-paths.ts";
import { describeListExample, findListExample } from "./list-example.ts";
import { aboutOf, absoluteUrl, indexUrl, type MarkdownFile, type MarkdownSite, markdownUrl } from "./site.ts";

/** Some agents cut a longer file short, and the afdocs checker warns of one. */
const MAX_CHARS = 50_000;
/** How many pages, or further indexes, a nested index lists. */
const PART_SIZE = 100;
/** How many pages, or nested indexes, a locale's index lists. */
const MAX_LINES = 250;
const MAX_TITLE_CHARS = 100;
const MAX_DESCRIPTION_CHARS = 1000;

export const ALSO_MARKDOWN = "any page is also markdown";

type Group = Sitemap["groups"][number];

export interface IndexFile extends MarkdownFile {
  /** The paths of the indexes that it links to. */
  nested: string[];
}

/** A line of an index, with the path of the nested index that it links to. */
interface Line {
  text: string;
  nested?: string;
}

interface IndexSection {
  title: string;
  lines: Line[];
}

/** How a page's line is written. */
type Style = "described" | "bare" | "html";

function pageLines(site: MarkdownSite, { items }: Group, style: Style): Line[] {
  return items.map(({ title, url, summary }) => {
    const target = (style !== "html" && markdownUrl(site, url)?.href) || absoluteUrl(site, url);
    const note = style === "described" && summary ? `: ${escapeMarkdown(summary)}` : "";
    return { text: `- ${markdownLink(truncate(title, MAX_TITLE_CHARS), target)}${note}` };
  });
}

const indexLine = (site: MarkdownSite, title: string, path: string): Line => ({
  text: `- ${markdownLink(title, indexUrl(site, path))}`,
  nested: path,
});

/** Links to the indexes that each cover `size` pages of a group, from `start` to `end`. */
function partLines(
  site: MarkdownSite,
  { locale }: Sitemap,
  { contentType, title, total }: Group,
  { start, end, size }: { start: number; end: number; size: number },
): Line[] {
  return Array.from({ length: Math.ceil((Math.min(end, total) - start) / size) }, (_, part) => {
    const before = start + part * size;
    const path = `/llms/${locale}/${contentType}/${before + 1}-${before + size}.txt`;
    return indexLine(site, `${title}, ${before + 1} to ${Math.min(before + size, total)}`, path);
  });
}

/** The smallest size of parts at which one file can link to them all. */
function partSizeFor(groups: Group[]): number {
  const most = Math.max(MAX_LINES, groups.length);
  const countParts = (size: number): number =>
    groups.reduce((sum, { total }) => sum + Math.ceil(total / size), 0);
  let size = PART_SIZE;
  while (countParts(size) > most) size *= PART_SIZE;
  return size;
}

function toolSection(site: MarkdownSite, listLine?: string): IndexSection {
  const { searchPath, mcpPath } = site;
  const search = searchPath && `\`GET ${absoluteUrl(site, searchPath)}?query=your+words\``;
  const mcp = mcpPath && `\`${absoluteUrl(site, mcpPath)}\``;
  const example = markdownUrl(site, "/some/page");
  const lines = [
    search && `- Search: ${search} gives JSON. Add \`&locale=\` and a code for another language.`,
    listLine,
    `- Read: ${ALSO_MARKDOWN}, so \`/some/page\` is at \`${example}\`.`,
    mcp && `- MCP: ${mcp} has tools to search, list and read, over Streamable HTTP.`,
  ];
  return { title: "Finding pages", lines: lines.flatMap((text) => (text ? { text } : [])) };
}

function toFile(
  site: MarkdownSite,
  topic: string | undefined,
  note: string,
  sections: IndexSection[],
): IndexFile {
  const { name, description } = aboutOf(site);
  const filled = sections.filter(({ lines }) => lines.length > 0);
  const blocks = [
    `# ${escapeMarkdown(topic ? `${name}: ${topic}` : name)}`,
    `> ${escapeMarkdown(truncate(description || `The pages of ${name}.`, MAX_DESCRIPTION_CHARS))}`,
    note,
    ...filled.flatMap(({ title, lines }) => [
      `## ${escapeMarkdown(title)}`,
      lines.map(({ text }) => text).join("\n"),
    ]),
  ];
  return {
    text: `${blocks.filter(Boolean).join("\n\n")}\n`,
    nested: filled.flatMap(({ lines }) => lines.flatMap(({ nested }) => nested ?? [])),
  };
}

function noteOn(sitemap: Sitemap & Freshness): string {
  const coverage = sitemap.partial && "This index may lack pages. Search finds more.";
  return [describeFreshness(sitemap), coverage].filter(Boolean).join(" ");
}
const fits = ({ text }: MarkdownFile): boolean => text.length < MAX_CHARS;
const noSuchIndex = (): WebMcpError => new WebMcpError("not_found", "There is no such index.");

/** Lists a locale's pages if they fit, and else nested indexes. The default locale's also names the others. */
async function localeIndex(site: MarkdownSite, sitemap: Sitemap, path: string): Promise<IndexFile> {
  const { locale, locales, groups } = sitemap;
  const isTop = path === LLMS_TXT || path === SITEMAP;
  const others = isTop ? locales.filter((code) => code !== locale) : [];
  const languages = others.map((code) => indexLine(site, `Pages in ${code}`, `/llms/${code}.txt`));
  const example = await findListExample(site, sitemap);
  const listLine = example && describeListExample(site, example, isTop ? undefined : locale);
  const write = (linesOf: (group: Group) => Line[]): IndexFile =>
    toFile(site, path === SITEMAP ? "sitemap" : isTop ? undefined : locale, noteOn(sitemap), [
      toolSection(site, listLine),
      ...groups.map((group) => ({ title: group.title, lines: linesOf(group) })),
      { title: "Other languages", lines: languages },
    ]);

  const isSmall = groups.reduce((sum, { total }) => sum + total, 0) <= MAX_LINES;
  const styles: Style[] = path === SITEMAP ? ["html"] : ["described", "bare"];
  const flat = isSmall ? styles.map((style) => write((group) => pageLines(site, group, style))) : [];
  const size = partSizeFor(groups);
  return (
    flat.find(fits) ?? write((group) => partLines(site, sitemap, group, { start: 0, end: group.total, size }))
  );
}

function partIndex(site: MarkdownSite, sitemap: Sitemap, start: number, end: number): IndexFile {
  const [group] = sitemap.groups;
  if (!group || start >= group.total) throw noSuchIndex();
  const topic = `${sitemap.locale}, ${start + 1} to ${Math.min(end, group.total)} of ${group.total}`;
  const write = (lines: Line[]): IndexFile =>
    toFile(site, topic, noteOn(sitemap), [{ title: group.title, lines }]);
  const size = (end - start) / PART_SIZE;
  if (size > 1) return write(partLines(site, sitemap, group, { start, end, size }));
  const described = write(pageLines(site, group, "described"));
  return fits(described) ? described : write(pageLines(site, group, "bare"));
}

/** Only the ranges that an index can link to exist, so that a crawler finds no endless supply. */
function isPart(start: number, end: number): boolean {
  const size = end - start;
  return [PART_SIZE, PART_SIZE ** 2, PART_SIZE ** 3].includes(size) && start % size === 0;
}

/** `/llms.txt`, `/sitemap.md` or a nested index. Throws `not_found` for one that does not exist. */
export async function indexFile(site: MarkdownSite, path: string): Promise<IndexFile> {
  const [, locale, contentType, first, last] = NESTED_INDEX.exec(path) ?? [];
  const [start, end] = contentType ? [Number(first) - 1, Number(last)] : [0, MAX_LINES];
  if (contentType && !isPart(start, end)) throw noSuchIndex();
  const listsPages = end - start <= MAX_LINES;
  const window = listsPages ? { offset: start, limit: end - start } : { offset: 0, limit: 0 };
  const sitemap = await site.source
    .sitemap({ locale, contentType, ...window, signal: site.signal })
    .catch((error: unknown) => {
      const isUnknownLocale = locale && WebMcpError.from(error).code === "invalid_input";
      throw isUnknownLocale ? noSuchIndex() : error;
    });
  const file = contentType ? partIndex(site, sitemap, start, end) : await localeIndex(site, sitemap, path);
  return { ...file, provisional: sitemap.partial || sitemap.staleMs !== undefined };
}

/** The same for every missing or hidden page. */
export function notFoundFile(site: MarkdownSite): MarkdownFile {
  const note =
    "This URL has no markdown. If the site shows a page there, its code puts that together: read its HTML.";
  const lines = [indexLine(site, "llms.txt", LLMS_TXT), indexLine(site, "Sitemap", SITEMAP)];
  const { text } = toFile(site, "not found", note, [{ title: "Indexes", lines }, toolSection(site)]);
  return { text, noindex: true };
}
