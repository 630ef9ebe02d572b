import { quote, toKey, WebMcpError } from "@contentstack-webmcp/cda-queries/internal";
import type { Freshness, SearchHit } from "@contentstack-webmcp/search/internal";
import { escapeMarkdown, markdownLink, truncate } from "@contentstack-webmcp/serializers/internal";
import { type Answer, fromCursor, toCursor, withFreshness } from "./answer.ts";
import { DEFAULT_LIMIT } from "./parameters.ts";

const MAX_OFFSET = 500;
const ANSWER_CHARS = 1400;
const WHOLE_SNIPPETS = 3;
const MIN_SNIPPET_CHARS = 40;
const MAX_TITLE_CHARS = 120;

interface PagedInput {
  limit: number;
  cursor?: string;
}

export interface Results extends Freshness {
  results: SearchHit[];
  total?: number;
  hasMore: boolean;
  /** The locale that was asked for. */
  locale?: string;
  /** Search covered only part of the content. */
  partial?: boolean;
  /** The words of a query that no page holds. */
  missing?: string[];
  /** Says what was not found, and what to try next. */
  advice?: string;
}

interface Wording {
  /** Descriptions, later hits and those that lack words give way when an answer is long. The best snippets never do. */
  snippets: "always" | "if-room";
}

/** A URL names a page fully, so its type and UID are left to the JSON. */
function headline(result: SearchHit, { locale }: Results): string {
  const title = truncate(result.title, MAX_TITLE_CHARS);
  const values = Object.entries(result.values ?? {}).filter(([, value]) => value);
  const parts = [
    result.url ? markdownLink(title, result.url) : escapeMarkdown(title),
    !result.url && `${result.contentType} ${result.uid}`,
    locale && result.locale !== locale && `in ${result.locale}`,
    ...values.map(([name, value]) => `${name}: ${escapeMarkdown(truncate(value, MAX_TITLE_CHARS))}`),
    result.loose && "loose match",
    result.lacks && escapeMarkdown(`lacks ${result.lacks.map(quote).join(", ")}`),
    result.section && `section: ${escapeMarkdown(result.section)}`,
  ];
  return `- ${parts.filter(Boolean).join(" | ")}`;
}

/** A snippet without the labelled facts that its headline gives. */
function withoutShownFacts({ snippet, values = {} }: SearchHit): string {
  const shown = Object.entries(values).map(([name, value]) => toKey(`${name.replace(/.*\./, "")}${value}`));
  return snippet
    .split(" · ")
    .filter((piece) => !shown.includes(toKey(piece)))
    .join(" · ");
}

/** Beside a good match, one that lacks a word which the site does have is only named. */
function shortenLoose({ results, missing = [] }: Results): SearchHit[] {
  if (results.every(({ loose }) => loose)) return results;
  return results.map((result) =>
    result.loose && result.lacks?.some((word) => !missing.includes(word))
      ? { ...result, snippet: "", values: undefined, section: undefined }
      : result,
  );
}

function listResults(found: Results, wording: Wording): string[] {
  // An agent that asks for more than the default expects a longer answer.
  const mayGiveWay = (at: number): boolean => found.results.length === DEFAULT_LIMIT && at >= WHOLE_SNIPPETS;
  const rows = shortenLoose(found).map((result, at) => ({
    line: headline(result, found),
    snippet: withoutShownFacts(result),
    isWhole: wording.snippets === "always" && !result.loose && !result.lacks && !mayGiveWay(at),
  }));
  const taken = rows.map(({ line, snippet, isWhole }) => (isWhole ? `${line}\n  ${snippet}` : line)).join();
  const room = Math.floor((ANSWER_CHARS - taken.length) / rows.filter(({ isWhole }) => !isWhole).length) - 4;
  const fit = (snippet: string): string => (room < MIN_SNIPPET_CHARS ? "" : truncate(snippet, room));
  return rows.map(({ line, snippet, isWhole }) => {
    const shown = isWhole ? snippet : fit(snippet);
    return line + (shown && `\n  ${escapeMarkdown(shown)}`);
  });
}

const subjectOf = (question: object): string => JSON.stringify(question).toLowerCase();

/** `question` is a tool's parsed input, without its limit and cursor. */
export const toResultsCursor = (offset: number, question: object): string =>
  toCursor([offset], subjectOf(question));

/** Runs one step of a search or list, from its cursor to the text and the next cursor. */
export async function answerWithResults(
  { limit, cursor, ...question }: PagedInput,
  wording: Wording,
  getResults: (offset: number) => Promise<Results>,
): Promise<Answer> {
  const [offset = 0] = cursor ? fromCursor(cursor, subjectOf(question)) : [];
  const tooDeep = `Paging ends at ${MAX_OFFSET} results. Narrow the call to see others.`;
  if (offset >= MAX_OFFSET) throw new WebMcpError("invalid_input", tooDeep);

  const found = await getResults(offset);
  const { results, total, hasMore, partial, advice } = found;
  const end = offset + results.length;
  const next = hasMore && end < MAX_OFFSET ? toResultsCursor(end, question) : undefined;
  const more = total === undefined || total <= end ? "More" : `${total - end} more`;
  const notes = [
    advice,
    hasMore && (next ? `${more}: repeat with cursor ${next}` : tooDeep),
    partial && "Coverage was partial: some text was not searched, so other entries may match.",
  ];
  const blocks = [listResults(found, wording).join("\n"), ...notes];
  return withFreshness(found, {
    data: {
      results,
      total,
      cursor: next,
      partial: partial || undefined,
      missing: found.missing?.length ? found.missing : undefined,
      advice,
    },
    text: blocks.filter(Boolean).join("\n\n"),
    provisional: partial,
  });
}
