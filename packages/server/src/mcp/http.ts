import type { McpHttpHandler } from "@modelcontextprotocol/server";

const JSON_TYPE = "application/json";
const STREAM_TYPE = "text/event-stream";

/** The MCP SDK refuses a client that does not list both types, and many real ones do not. */
function acceptingBoth({ url, method, headers, signal }: Request): Request {
  const copy = new Request(url, { method, headers, signal });
  copy.headers.set("accept", `${JSON_TYPE}, ${STREAM_TYPE}`);
  return copy;
}

/** The older protocol streams its one reply. Waiting for it lets the proxy report its time and error. */
async function readReply(response: Response): Promise<string | undefined> {
  const text = await response.text();
  if (!response.headers.get("content-type")?.startsWith(STREAM_TYPE)) return text;
  return text
    .split("\n")
    .findLast((line) => line.startsWith("data: {"))
    ?.slice("data: ".length);
}

function acceptsOnlyStreams({ headers }: Request): boolean {
  const accept = headers.get("accept")?.toLowerCase() ?? "";
  return accept.includes(STREAM_TYPE) && !accept.includes(JSON_TYPE) && !accept.includes("*");
}

/** Answers one JSON-RPC message: in JSON, unless the client takes only a stream. */
export async function answerMessage(
  handler: McpHttpHandler,
  request: Request,
  message: unknown,
): Promise<Response> {
  const response = await handler.fetch(acceptingBoth(request), { parsedBody: message });
  const { status } = response;
  const reply = await readReply(response);
  const headers = new Headers({ "cache-control": "no-store" });
  if (!reply) return new Response(null, { status, headers });
  const asStream = response.ok && acceptsOnlyStreams(request);
  headers.set("content-type", asStream ? STREAM_TYPE : JSON_TYPE);
  return new Response(asStream ? `event: message\ndata: ${reply}\n\n` : reply, { status, headers });
}
