const STATUS_BY_CODE = {
  invalid_input: 400,
  unauthorized: 401,
  forbidden: 403,
  not_found: 404,
  disabled: 404,
  method_not_allowed: 405,
  body_too_large: 413,
  url_too_long: 414,
  too_deep: 422,
  rate_limited: 429,
  busy: 429,
  cda_rate_limited: 429,
  cancelled: 499,
  invalid_config: 500,
  internal: 500,
  cda_unauthorized: 502,
  cda_unknown_stack: 502,
  cda_rejected: 502,
  cda_unavailable: 502,
  cda_unreachable: 502,
  cda_incomplete: 502,
  cda_not_json: 502,
  cda_too_large: 502,
  cda_timeout: 504,
} as const;

export type ErrorCode = keyof typeof STATUS_BY_CODE;

export interface WebMcpErrorOptions {
  /** For the site's developer only: it may name things that agents must not learn of. */
  cause?: unknown;
  /** Seconds to wait before trying again. */
  retryAfter?: number;
}

/**
 * The one error of these packages. Its message is safe to show to an agent and says what to do next.
 *
 * @example
 * throw new WebMcpError("not_found", "No shop has that postcode. Try a city name.");
 */
export class WebMcpError extends Error {
  override readonly name = "WebMcpError";
  readonly code: ErrorCode;
  /** The HTTP status that fits the code. */
  readonly status: number;
  readonly retryAfter?: number;

  constructor(code: ErrorCode, message: string, options: WebMcpErrorOptions = {}) {
    super(message, options);
    this.code = code;
    this.status = STATUS_BY_CODE[code];
    this.retryAfter = options.retryAfter;
  }

  /** Wraps any other thrown value, whose message may hold secrets and so stays in `cause`. */
  static from(error: unknown): WebMcpError {
    // By name, since ESM and CJS copies of this class can meet in one program.
    const name = (error as Error | undefined)?.name;
    if (name === "WebMcpError") return error as WebMcpError;
    if (name === "AbortError") return new WebMcpError("cancelled", "The call was cancelled.");
    const message = "The site failed to answer. Try again, or read the page itself.";
    return new WebMcpError("internal", message, { cause: error });
  }
}

/** The message for a URL with no visible entry, whether one is hidden there or none is. */
export const NO_PAGE =
  "No published page has that URL. Search to find the right one. If the site shows a page there, its code puts that together: list its entries with contentstack_list_entries.";

/** What an agent can do about a page that may show more than an entry holds. Only the page can tell if it does. */
export const MADE_BY_CODE =
  "If the site's code puts this page together, read the page itself, or list the entries that it shows with contentstack_list_entries.";

/** A query needs a current replica. The source then waits for one and tries again, before an agent sees this. */
export class NeedsReplicaError extends WebMcpError {}

export const valuesNotReady = (names: string[]): NeedsReplicaError =>
  new NeedsReplicaError(
    "busy",
    `The site has no current ${names.join(" and ")} of all entries yet, so it cannot filter or sort by that. Try again in a moment, or do without.`,
    { retryAfter: 5 },
  );
