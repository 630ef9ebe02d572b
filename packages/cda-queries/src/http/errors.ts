import { type ErrorCode, WebMcpError } from "../error.ts";

export interface CdaResponse {
  status: number;
  data: string;
  headers: Record<string, string | undefined>;
}

interface ErrorBody {
  error_code?: number;
  errors?: Record<string, unknown>;
}

const LATER = "Try again in a moment.";
const SETUP = "The site's developer should check";

const TRANSIENT: ErrorCode[] = [
  "cda_rate_limited",
  "cda_unavailable",
  "cda_unreachable",
  "cda_incomplete",
  "cda_not_json",
];

/** A timeout is left out, since a caller has waited long enough by then. */
export const isWorthRetrying = (error: unknown): boolean => TRANSIENT.includes(WebMcpError.from(error).code);

/** Whether the CDA refused what was asked, rather than who asked, or failed. */
export const isRejection = (error: unknown): boolean => WebMcpError.from(error).code === "cda_rejected";

/** Whether the CDA is down, slow or busy, so that the same request may work later. */
export const isOutage = (error: unknown): boolean =>
  isWorthRetrying(error) || ["cda_timeout", "busy"].includes(WebMcpError.from(error).code);

export const timeoutError = (timeoutMs: number): WebMcpError =>
  new WebMcpError("cda_timeout", `Contentstack did not answer within ${timeoutMs / 1000} s. ${LATER}`);

export const incompleteError = (): WebMcpError =>
  new WebMcpError("cda_incomplete", `Contentstack's answer was cut off. ${LATER}`);

/** Keeps only the code of the SDK's error, which also holds the request and so the token. */
export function networkError(error: unknown): WebMcpError {
  const { code, response, message: reason } = error as Error & { code?: string; response?: unknown };
  if (reason?.startsWith("maxContentLength")) {
    return new WebMcpError("cda_too_large", "Contentstack's answer is too large. Read the page itself.");
  }
  if (response) return incompleteError();
  const message = `The connection to Contentstack failed. ${LATER} If it lasts, check stack.region and stack.endpoint.`;
  return new WebMcpError("cda_unreachable", message, { cause: code });
}

function parse<Body>(text: string): Body | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

// Messages are our own: the CDA's may name hidden types. None means "not found", since code 141 has
// many meanings; the queries ask for lists, where a missing entry is an empty one.
function refusal({ status, data, headers }: CdaResponse): WebMcpError {
  const body = parse<ErrorBody>(data);
  const blamed = Object.keys(body?.errors ?? {});
  const cause = `Status ${status}, error code ${body?.error_code} ${blamed}`.trim();
  const error = (code: ErrorCode, message: string): WebMcpError => new WebMcpError(code, message, { cause });
  if (status === 429) {
    const retryAfter = Number(headers["retry-after"]) || 1;
    const message = `Contentstack is limiting requests. Try again in ${retryAfter} s.`;
    return new WebMcpError("cda_rate_limited", message, { cause, retryAfter });
  }
  if (status >= 500) return error("cda_unavailable", `Contentstack failed with status ${status}. ${LATER}`);
  if (status === 401 || blamed.includes("access_token")) {
    return error("cda_unauthorized", `Contentstack refused the token. ${SETUP} stack.deliveryToken.`);
  }
  for (const setting of ["environment", "branch"]) {
    if (!blamed.includes(setting)) continue;
    return error("cda_rejected", `Contentstack refused the ${setting}. ${SETUP} stack.${setting}.`);
  }
  if (status === 412) {
    const settings = "stack.apiKey, stack.region and stack.deliveryToken";
    return error("cda_unknown_stack", `Contentstack does not know this stack. ${SETUP} ${settings}.`);
  }
  const advice = `Try a simpler call. If it lasts, check locales, stack.environment and stack.branch.`;
  return error("cda_rejected", `Contentstack rejected the request with status ${status}. ${advice}`);
}

/** Gives the JSON body of a good response, and throws the error that fits any other. */
export function readResponse(response: CdaResponse): object {
  if (response.status !== 200) throw refusal(response);
  if (response.data && !response.data.trimStart().startsWith("{")) {
    const message = `Something other than Contentstack's API answered. ${LATER} If it lasts, check stack.endpoint.`;
    throw new WebMcpError("cda_not_json", message);
  }
  const body = parse<object>(response.data);
  if (!body) throw incompleteError();
  return body;
}
