import { type StackConfig, WebMcpError } from "@contentstack-webmcp/cda-queries";
import { ASSETS } from "@contentstack-webmcp/cda-queries/internal";
import type { Unpublished } from "@contentstack-webmcp/tools";
import { readBody } from "./request-input.ts";

const MAX_BODY_BYTES = 4_000_000;
/** Long enough for Contentstack's retries, short enough that a captured request soon stops working. */
const MAX_SIGNATURE_AGE_MS = 15 * 60_000;

interface Delivery {
  event?: string;
  api_key?: string;
  data?: {
    entry?: { uid?: string; locale?: string };
    asset?: { uid?: string };
    content_type?: { uid?: string };
    locale?: string;
    environment?: { name?: string };
    branch?: string | { uid?: string; alias?: (string | { uid?: string })[] };
  };
}

const encode = (text: string): BufferSource => new TextEncoder().encode(text);
const fromHex = (hex: string): BufferSource =>
  Uint8Array.from(hex.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));

async function hasValidSignature(body: Blob, header: string, key: CryptoKey): Promise<boolean> {
  const timestamp = /(?:^|,)\s*t=(\d+)/.exec(header)?.[1] ?? "0";
  // The unit is not documented, and seconds and milliseconds are a thousandfold apart.
  const signedAt = Number(timestamp) * (timestamp.length > 11 ? 1 : 1000);
  if (Math.abs(Date.now() - signedAt) > MAX_SIGNATURE_AGE_MS) return false;
  const signed = await new Blob([`${timestamp}.`, body]).arrayBuffer();
  // There are several while the secret is being rotated.
  const signatures = [...header.matchAll(/v1=([\da-f]{64})/gi)].slice(0, 4);
  const checks = signatures.map(([, hex = ""]) => crypto.subtle.verify("HMAC", key, fromHex(hex), signed));
  return (await Promise.all(checks)).includes(true);
}

/** Throws unless the request holds the secret or a signature by it. `verify` compares in constant time. */
async function readVerifiedBody(request: Request, secret: string): Promise<Blob | undefined> {
  const algorithm = { name: "HMAC", hash: "SHA-256" };
  const key = await crypto.subtle.importKey("raw", encode(secret), algorithm, false, ["sign", "verify"]);
  const given = request.headers.get("x-webhook-secret") ?? "";
  const expected = await crypto.subtle.sign("HMAC", key, encode(secret));
  if (await crypto.subtle.verify("HMAC", key, expected, encode(given))) {
    // The body only speeds up an unpublish, so one that is too large is no reason to refuse the rest.
    return readBody(request, MAX_BODY_BYTES).catch(() => undefined);
  }
  const signature = request.headers.get("x-contentstack-hmac-signature");
  const body = signature ? await readBody(request, MAX_BODY_BYTES) : undefined;
  if (signature && body && (await hasValidSignature(body, signature, key))) return body;
  throw new WebMcpError(
    "unauthorized",
    "Sign the webhook with HMAC, or send its secret as x-webhook-secret.",
  );
}

/** The name and the aliases of an event's branch. */
function namesOf(branch: NonNullable<Delivery["data"]>["branch"]): string[] | undefined {
  const all = typeof branch === "object" ? [branch?.uid, branch?.alias].flat() : [branch];
  const names = all.flatMap((each) => (typeof each === "object" ? each?.uid : each) || []);
  return names.length > 0 ? names : undefined;
}

function findUnpublished(
  { event, api_key, data = {} }: Delivery,
  stack: StackConfig,
): Unpublished | undefined {
  const fits = (given: string | undefined, own: string | undefined): boolean =>
    !given || given === own?.trim();
  const isOurs = fits(api_key, stack.apiKey) && fits(data.environment?.name, stack.environment);
  const uid = data.entry?.uid ?? data.asset?.uid;
  const contentType = data.entry ? data.content_type?.uid : ASSETS;
  if (!isOurs || !uid || !contentType || (event !== "unpublish" && event !== "delete")) return undefined;
  return { contentType, uid, locale: data.locale ?? data.entry?.locale, branches: namesOf(data.branch) };
}

/** Checks a delivery, and gives what it says is no longer published. Any other body only asks for a sync. */
export async function readWebhook(
  request: Request,
  secret: string,
  stack: StackConfig,
): Promise<Unpublished | undefined> {
  const body = await readVerifiedBody(request, secret);
  const delivery: Delivery | null = await new Response(body).json().catch(() => null);
  return delivery?.data ? findUnpublished(delivery, stack) : undefined;
}
