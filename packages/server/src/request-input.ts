import { WebMcpError } from "@contentstack-webmcp/cda-queries";
import { quote, readLimited } from "@contentstack-webmcp/cda-queries/internal";

function parseJson(text: string, name: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new WebMcpError("invalid_input", `${name} is not valid JSON.`);
  }
}

/** A tool's input from query parameters. `name.json` holds a value that is not a string. */
export function readParams(params: URLSearchParams): Record<string, unknown> {
  const input = new Map<string, unknown>();
  for (const [key, text] of params) {
    const name = key.replace(/\.json$/, "");
    if (input.has(name)) throw new WebMcpError("invalid_input", `Parameter ${quote(name)} is given twice.`);
    input.set(name, name === key ? text : parseJson(text, quote(key)));
  }
  return Object.fromEntries(input);
}

/** Stops reading at the limit, whatever length the request declares. */
export async function readBody(request: Request, maxBytes: number): Promise<Blob> {
  const tooLarge = new WebMcpError("body_too_large", `The request's body is over ${maxBytes} bytes.`);
  if (Number(request.headers.get("content-length")) > maxBytes) throw tooLarge;
  const body = await readLimited(request, maxBytes);
  if (!body) throw tooLarge;
  return body;
}
