import {
  ASSETS,
  type Asset,
  type Entry,
  type FilterValues,
  findShown,
  type Scope,
} from "@contentstack-webmcp/cda-queries/internal";
import {
  destination,
  escapeInline,
  escapeMarkdown,
  findMarkdownLinks,
  markdownLink,
  paragraphs,
} from "@contentstack-webmcp/serializers/internal";
import { FILES } from "./files.ts";
import { blankPage, type Page, summarizeText } from "./page.ts";

// Only a site with `fileText` loads this.

/** A path that no field has. It holds the files that a page offers, and in a file's page that file. */
export const FILES_PATH = "$files";

/** One version of a file. As a JSON string, it is the name by which pages and the replica know it. */
export type OfferedFile = Pick<Asset, "uid" | "url" | "_version" | "file_size"> & { title: string };

export const MAX_OFFERS_NAMED = 3;

/** The files that a page links to through its file fields and embeds, if the site has their text read. */
export function findOffers({ client, policy }: Scope, entry: Entry, { markdown }: Page): FilterValues {
  const mediaTypes = client.config.fileText?.mediaTypes;
  if (!mediaTypes) return {};
  const targets = new Set(findMarkdownLinks(markdown).map(({ target }) => target));
  const assets = findShown(policy, entry).filter(
    ({ _content_type_uid }) => _content_type_uid === ASSETS,
  ) as (Entry & Asset)[];
  const offered = assets
    .filter(
      (asset) =>
        mediaTypes.includes(asset.content_type ?? "") &&
        targets.has(destination(asset.url)) &&
        policy.admitAsset(asset),
    )
    .map(
      ({ uid, url, _version, file_size, title, filename }): OfferedFile => ({
        uid,
        url,
        _version,
        file_size,
        title: title || filename || uid,
      }),
    );
  return offered.length > 0
    ? { [FILES_PATH]: [...new Set(offered.map((file) => JSON.stringify(file)))] }
    : {};
}

/** The text of a file's pages as markdown, with a section for each. */
export const toFileBody = (pages: string[]): string =>
  pages
    .flatMap((text, at) => (text.trim() ? [`## Page ${at + 1}`, paragraphs(escapeInline(text))] : []))
    .join("\n\n");

/** The body that `toFilePage` was given. */
export const bodyOf = ({ markdown }: Page): string => markdown.slice(markdown.indexOf("\n\n## Page ") + 2);

/** `offering` are the pages that offer the file. It goes or changes with them. */
export function toFilePage(name: string, body: string, offering: Page[]): Page {
  const { uid, url, title }: OfferedFile = JSON.parse(name);
  const named = offering.slice(0, MAX_OFFERS_NAMED);
  const links = named.map((page) => markdownLink(page.title, page.url));
  return {
    ...blankPage({ contentType: FILES, uid, url, storedUrl: url, locale: named[0]?.locale ?? "" }),
    title,
    markdown: `# ${escapeMarkdown(title)}\n\nOffered on: ${links.join(", ")}\n\n${body}`,
    summary: summarizeText(body.slice(0, 1000).replace(/^## .*/, "")),
    values: { [FILES_PATH]: [name] },
    facts: {
      "offered on": named.map((page) => (page.url ? `${page.title} (${page.url})` : page.title)).join(", "),
    },
    teasers: named.flatMap((page) => page.url ?? []),
    dependencies: named.map(({ key }) => key),
  };
}
