import { type Found, MADE_BY_CODE, WebMcpError } from "@contentstack-webmcp/cda-queries/internal";
import type { FoundPage, Page } from "@contentstack-webmcp/pages/internal";
import type { Freshness } from "@contentstack-webmcp/search/internal";
import {
  condensePictures,
  escapeMarkdown,
  isSeoLine,
  splitSections,
  truncate,
  withoutUnnamedPictures,
} from "@contentstack-webmcp/serializers/internal";
import { type Answer, fromCursor, toCursor, withFreshness } from "./answer.ts";
import { inputForRest } from "./list-rest.ts";
import { findBreak, findSection, outlineOf } from "./sections.ts";

/** Room for the line that gives the next cursor. */
const CURSOR_LINE_CHARS = 90;
const MIN_PART_CHARS = 200;
const MAX_OTHERS_NAMED = 3;

const PROBLEMS: Record<NonNullable<Page["problem"]>, ConstructorParameters<typeof WebMcpError>> = {
  too_deep: ["too_deep", "This entry is nested more than 100 levels deep. Read the page itself."],
  failed: ["internal", "The site failed to write this entry. Read the page itself."],
  outdated: ["cda_unavailable", "This page is being updated. Try again in a moment."],
};

/** The page's markdown, or the error that says why it has none. */
export function markdownOf({ markdown, problem }: Page): string {
  if (problem) throw new WebMcpError(...PROBLEMS[problem]);
  return markdown;
}

/** True of a page with only a title and SEO lines, such as a listing page whose cards the site's code picks. */
const holdsOnlyTitle = ({ url, markdown }: Page): boolean =>
  url !== undefined && markdown.split("\n").every((line) => /^$|^# /.test(line) || isSeoLine(line));

/** A URL names a page fully, so its type, UID and locale are left to the JSON. */
function headerOf({ item: page, locale, others }: Found<Page>): string {
  const sharing = others
    .slice(0, MAX_OTHERS_NAMED)
    .map((other) => `${escapeMarkdown(truncate(other.title, 60))} (${other.contentType} ${other.uid})`);
  const lines = [
    escapeMarkdown(page.url ?? `${page.contentType} ${page.uid}`),
    page.locale !== locale && `Not translated into ${locale}: fell back to ${page.locale}.`,
    holdsOnlyTitle(page) && `This entry holds only its title. ${MADE_BY_CODE}`,
    sharing.length > 0 && `Also at this URL: ${sharing.join(", ")}.`,
  ];
  return lines.filter(Boolean).join("\n");
}

/** Names the sections that are still to come. The agent has the headings of those that it was `given`. */
function describeOutline(outline?: ReturnType<typeof outlineOf>, given = new Set<string>()): string {
  const names = outline?.names.filter((name) => !given.has(name)) ?? [];
  if (names.length === 0) return "";
  const omitted = outline?.omitted ? ` (and ${outline.omitted} more)` : "";
  return `Outline of the rest (pass one as section): ${names.map(escapeMarkdown).join(" | ")}${omitted}`;
}

/** Gives a page, a section of it or the part at a cursor. The parts join up to exactly the whole. */
export function answerWithPage(
  found: FoundPage & Freshness,
  { section, cursor }: { section?: string; cursor?: string },
  maxReadChars: number,
): Answer {
  const { item: page } = found;
  const whole = condensePictures(markdownOf(page));
  const range = cursor ? fromCursor(cursor, whole) : section ? findSection(whole, page.title, section) : [];
  const [start = 0, end = whole.length] = range;

  const header = headerOf(found);
  const rest = inputForRest(found);
  const restLine =
    rest && end === whole.length
      ? `For those, call contentstack_list_entries with ${JSON.stringify(rest)}`
      : "";
  const isLong = header.length + 2 + end - start + restLine.length > maxReadChars;
  const outline = isLong && start === 0 ? outlineOf(whole, maxReadChars / 5) : undefined;
  const room = Math.max(
    MIN_PART_CHARS,
    maxReadChars -
      header.length -
      describeOutline(outline).length -
      Math.max(CURSOR_LINE_CHARS, restLine.length + 4),
  );
  const stop = isLong && end - start > room ? findBreak(whole, start, room) : end;
  const next = stop < end ? toCursor(end < whole.length ? [stop, end] : [stop], whole) : undefined;

  const markdown = whole.slice(start, stop);
  const given = outline
    ? splitSections(whole)
        .filter((each) => each.start < stop)
        .map(({ name }) => name)
    : [];
  const outlineLine = describeOutline(outline, new Set(given));
  const lastLine = next ? `${end - stop} more characters: repeat with cursor ${next}` : restLine;
  // A part at a cursor may begin inside code, where nothing is a picture.
  const shown = cursor ? markdown : withoutUnnamedPictures(markdown);
  const others = found.others.map(({ contentType, uid, title }) => ({ contentType, uid, title }));
  return withFreshness(found, {
    data: {
      contentType: page.contentType,
      uid: page.uid,
      title: page.title,
      url: page.url,
      locale: page.locale,
      fellBackFrom: page.locale === found.locale ? undefined : found.locale,
      others: others.length > 0 ? others : undefined,
      outline: outline?.names,
      markdown,
      cursor: next,
    },
    text: [header, shown.trimEnd(), outlineLine, lastLine].filter(Boolean).join("\n\n"),
  });
}
