import {
  discard,
  isOutage,
  isSamePage,
  isSignIn,
  namesSignIn,
  type SiteFetch,
  type Visit,
  visit,
  withDeadline,
} from "@contentstack-webmcp/cda-queries/internal";
import type { PageText } from "./page-text.ts";

/** What the site last answered an anonymous visitor at one path. It is JSON, and travels with a stored replica. */
export interface Probe {
  /** Left out: there is no evidence. */
  verdict?: "open" | "closed" | "missing" | "moved";
  /** Of a moved page: where the visitor ends up. */
  target?: string;
  /** When it was asked, and when it is to be asked again. Left out: not yet. */
  askedAt?: number;
  dueAt?: number;
  /** The title of the entry at this path. Set if it is a sample of its folder, and not asked only for itself. */
  sample?: string;
  /** Set for a path at which no page should be. */
  isMadeUp?: boolean;
  /** The part of its HTML that is wanted, and what that held. */
  part?: "main" | "footer";
  text?: PageText;
}

/** By path. */
export type Probes = Record<string, Probe>;

/** What one visit showed. */
export interface Finding extends Pick<Probe, "verdict" | "target"> {
  /** Why there is no verdict. */
  problem?: string;
  status?: number;
  hasPasswordField?: boolean;
  html?: string;
}

const PASSWORD_FIELD = /<input\s[^<>]{0,2000}?type=["']?password/i;

const HEADINGS = /<(title|h[12])[\s>].{0,2000}?<\/\1>/gis;

/** Whether a page is headed by a title. Accents and signs are passed over, since HTML may write them as entities. */
function showsTitle(html: string, title: string): boolean {
  const words = title.toLowerCase().match(/[a-z\d]+|[^\p{Script=Latin}\P{L}]+/gu) ?? [];
  const text = (html.match(HEADINGS) ?? [])
    .join()
    .replace(/<[^<>]*>/g, " ")
    .toLowerCase();
  return words.every((word) => text.includes(word));
}

function judge(
  wanted: URL,
  { url, response, html = "", redirect }: Visit,
  { sample = "", isMadeUp }: Probe,
): Finding {
  const status = response?.status ?? 0;
  if (redirect && isSignIn(redirect, wanted)) return { verdict: "closed" };
  if (redirect && isSamePage(redirect.pathname, wanted.pathname))
    return { problem: `it redirects to ${redirect.href}` };
  if (redirect) return { verdict: "moved", target: redirect.origin + redirect.pathname };
  if (status === 401 || status === 403) return { verdict: "closed", status };
  if (status === 404 || status === 410) return { verdict: "missing" };
  if (!response?.ok) return { problem: `it answers ${status}` };

  // Next names the page that its middleware shows in place of this one.
  const shown = new URL(response.headers.get("x-middleware-rewrite") ?? url, url);
  if (namesSignIn(shown, wanted)) return { verdict: "closed" };
  const hasPasswordField = PASSWORD_FIELD.test(html);
  const isElsewhere = !isSamePage(url.pathname, wanted.pathname);
  const isReplaced =
    (hasPasswordField || !shown.pathname.endsWith(url.pathname)) && (isMadeUp || !showsTitle(html, sample));
  if (!isElsewhere && !isReplaced) return { verdict: "open", html, hasPasswordField };
  return { verdict: "moved", target: shown.origin + shown.pathname, html, hasPasswordField };
}

/**
 * Whether a redirect only adds a locale or a slash. Its host may be another name of the same server, as
 * Next's middleware says `localhost` for `127.0.0.1`, so its path is tried at the site's own origin.
 */
const addsToPath = (to: URL, from: URL): boolean =>
  to.pathname.length > from.pathname.length && isSamePage(to.pathname, from.pathname);

/** Visits a page anonymously and says what a visitor gets. It never rejects. */
export async function askSite(url: URL, fetch: SiteFetch, timeoutMs: number, probe: Probe): Promise<Finding> {
  try {
    return await withDeadline(timeoutMs, undefined, async (signal) => {
      const visited = await visit(url, {
        fetch,
        signal,
        follows: (to, from) => (to.origin === url.origin || addsToPath(to, from)) && !isSignIn(to, url),
      });
      discard(visited.response);
      return judge(url, visited, probe);
    });
  } catch (error) {
    if (isOutage(error)) return { problem: `it gives no answer in ${timeoutMs / 1000} s` };
    return { problem: String((error as Error | undefined)?.cause ?? error) };
  }
}
