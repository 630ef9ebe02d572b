import { fingerprint, WebMcpError } from "@contentstack-webmcp/cda-queries/internal";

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
