import { fingerprint, WebMcpError } from "@contentstack-webmcp/cda-queries/internal";
import type { Freshness } from "@contentstack-webmcp/search/internal";

/** The sentence that says why an answer may be worse than usual, if it may. */
export function describeFreshness({ staleMs, isLoading, caveat }: Freshness): string | undefined {
  if (isLoading) return "The site's content is still loading, so this may lack pages. Try again in a moment.";
  if (staleMs === undefined) return caveat;
  const seconds = Math.round(staleMs / 1000);
  const age = seconds < 120 ? `${seconds} seconds` : `${Math.round(seconds / 60)} minutes`;
  return `Contentstack is not answering, so this is as of ${age} ago.`;
}

/** Adds that sentence to an answer. */
export function withFreshness(freshness: Freshness, answer: Answer): Answer {
  const note = describeFreshness(freshness);
  if (!note) return answer;
  const { staleMs, isLoading, caveat } = freshness;
  const data = {
    ...(isLoading && { partial: true }),
    staleSeconds: staleMs && Math.round(staleMs / 1000),
    caveat,
  };
  return { data: { ...answer.data, ...data }, text: `${answer.text}\n\n${note}`, provisional: true };
}

/** Positions, with a check that ties them to the text or query that they are positions in. */
export const toCursor = (positions: number[], subject: string): string =>
  `${positions.join("-")}-${fingerprint(positions + subject)}`;

export function fromCursor(cursor: string, subject: string): number[] {
  const positions = cursor.split("-").slice(0, -1).map(Number);
  if (positions.every(Number.isSafeInteger) && toCursor(positions, subject) === cursor) return positions;
  throw new WebMcpError(
    "invalid_input",
    "This cursor does not fit the other parameters, or the content has changed. Call again without cursor.",
  );
}

export interface Answer {
  /** What a route sends. */
  data: object;
  /** What an agent reads. */
  text: string;
  /** A better answer may be ready soon, so this one should not be kept. */
  provisional?: boolean;
}
