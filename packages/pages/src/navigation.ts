import {
  escapeLinkText,
  findMarkdownLinks,
  type MarkdownLink,
  markdownLink,
  markdownToText,
  nameOf,
  withoutPictures,
  writeMarkdownLink,
} from "@contentstack-webmcp/serializers/internal";
import { OLDEST_FIRST, type PageRepository } from "./collection.ts";
import { findExtras } from "./extra-pages.ts";

const MAX_MENUS = 3;
const MAX_LINKS = 30;
const MAX_CAPTION_LENGTH = 60;

interface MenuLink extends MarkdownLink {
  /** The last short line above it that is no link or picture. */
  caption?: string;
}

function findMenuLinks(markdown: string): MenuLink[] {
  let caption: string | undefined;
  return markdown.split("\n").flatMap((line) => {
    if (line && line.length <= MAX_CAPTION_LENGTH && !line.includes("](")) caption = line;
    return findMarkdownLinks(withoutPictures(line)).map((link) => ({ ...link, caption }));
  });
}

/** A label that several links share, such as the "Visit" of each card, gives way to the text above it. */
function writeMenuLink(link: MenuLink, all: MenuLink[]): string {
  const { text, target, caption } = link;
  const isShared = all.some((other) => other.text === text && other.target !== target);
  return writeMarkdownLink(
    isShared && caption ? { ...link, text: escapeLinkText(markdownToText(caption)) } : link,
  );
}

/** Markdown links: those of the site's header or menus, where they are exposed, and its extra pages. */
export async function findNavigation(repository: PageRepository, locale: string): Promise<string[]> {
  // A type with URLs holds pages, such as a restaurant's menus.
  const menuTypes = repository.types.filter((type) => nameOf(type).is.menu && !type.urlPrefix);
  const menus = await Promise.all(
    menuTypes.map(({ uid }) =>
      repository.collection.list(locale, {
        contentType: uid,
        where: [],
        sort: OLDEST_FIRST,
        offset: 0,
        limit: MAX_MENUS,
      }),
    ),
  );
  const links = [
    ...menus.flatMap(({ items }) => items.map(({ markdown }) => markdown)),
    ...(await findExtras(repository.scheme, locale)).flatMap(({ page, isMissing }) =>
      isMissing ? [] : markdownLink(page.title, page.url),
    ),
  ].flatMap(findMenuLinks);
  const distinct = links.filter((link) => links.find(({ target }) => target === link.target) === link);
  return distinct.slice(0, MAX_LINKS).map((link) => writeMenuLink(link, links));
}
