import { toKey, WebMcpError } from "@contentstack-webmcp/cda-queries/internal";
import type { Freshness, SearchHit } from "@contentstack-webmcp/search/internal";
import { escapeMarkdown, markdownLink, truncate } from "@contentstack-webmcp/serializers/internal";
import { type Answer, fromCursor, toCursor, withFreshness } from "./answer.ts";

const MAX_OFFSET = 500;
const ANSWER_CHARS = 1400;
/** The default limit. An agent that asks for more expects a longer answer. */
const MAX_RESULTS_FITTED = 5;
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
  /** Says what was not found, and what to try next. */
  advice?: string;
}

interface Wording {
  /** Descriptions and loose matches give way when an answer is long; the snippet of a good match never does. */
  snippets: "always" | "if-room";
  /** Results that have a URL can do without their type and UID. */
  withoutIds?: boolean;
}

function headline(result: SearchHit, { locale }: Results, { withoutIds }: Wording): string {
  const title = truncate(result.title, MAX_TITLE_CHARS);
  const values = Object.entries(result.values ?? {}).filter(([, value]) => value);
  const parts = [
    result.url ? markdownLink(title, result.url) : escapeMarkdown(title),
    !(withoutIds && result.url) && `${result.contentType} ${result.uid}`,
    locale && result.locale !== locale && `in ${result.locale}`,
    ...values.map(([name, value]) => `${name}: ${escapeMarkdown(truncate(value, MAX_TITLE_CHARS))}`),
    result.loose && "loose match",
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

function listResults(found: Results, wording: Wording): string[] {
  const rows = found.results.map((result) => ({
    line: headline(result, found, wording),
    snippet: withoutShownFacts(result),
    isWhole: wording.snippets === "always" && !result.loose,
  }));
  const taken = rows.map(({ line, snippet, isWhole }) => (isWhole ? `${line}\n  ${snippet}` : line)).join();
  const room = Math.floor((ANSWER_CHARS - taken.length) / rows.filter(({ isWhole }) => !isWhole).length) - 4;
  const fit = (snippet: string): string => (room < MIN_SNIPPET_CHARS ? "" : truncate(snippet, room));
  return rows.map(({ line, snippet, isWhole }) => {
    const shown = isWhole ? snippet : fit(snippet);
    return line + (shown && `\n  ${escapeMarkdown(shown)}`);
  });
}

/** Runs one step of a search or list, from its cursor to the text and the next cursor. */
export async function answerWithResults(
  { limit, cursor, ...question }: PagedInput,
  wording: Wording,
  getResults: (offset: number) => Promise<Results>,
): Promise<Answer> {
  const subject = JSON.stringify(question).toLowerCase();
  const [offset = 0] = cursor ? fromCursor(cursor, subject) : [];
  const tooDeep = `Paging ends at ${MAX_OFFSET} results. Narrow the call to see others.`;
  if (offset >= MAX_OFFSET) throw new WebMcpError("invalid_input", tooDeep);

  const found = await getResults(offset);
  const { results, total, hasMore, partial, advice } = found;
  const end = offset + results.length;
  const next = hasMore && end < MAX_OFFSET ? toCursor([end], subject) : undefined;
  const more = total === undefined || total <= end ? "More" : `${total - end} more`;
  const notes = [
    advice,
    hasMore && (next ? `${more}: repeat with cursor ${next}` : tooDeep),
    partial && "Coverage was partial: some text was not searched, so other entries may match.",
  ];
  const full = listResults(found, wording).join("\n");
  const isLong = full.length > ANSWER_CHARS && results.length <= MAX_RESULTS_FITTED;
  const blocks = [isLong ? listResults(found, { ...wording, withoutIds: true }).join("\n") : full, ...notes];
  return withFreshness(found, {
    data: { results, total, cursor: next, partial: partial || undefined, advice },
    text: blocks.filter(Boolean).join("\n\n"),
    provisional: partial,
  });
}
