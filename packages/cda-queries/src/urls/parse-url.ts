/** Stands in for the host of a URL that has none. */
const NO_HOST = "site.invalid";

export const isAbsolute = (url: string): boolean => /^https?:\/\//i.test(url);

/** Parses a whole URL or a path. A path's leading slashes, however many, mean the root. */
export function parseUrl(text: string): URL | undefined {
  const base = `https://${NO_HOST}`;
  const relative = text.replace(/^[/\\]+/, "/");
  const url = URL.canParse(relative, base) ? new URL(relative, base) : undefined;
  return url && /^https?:$/.test(url.protocol) ? url : undefined;
}

/** Parses the value of an entry's `url` field, where all that is not a whole URL is a path. */
export const parseStoredUrl = (text: string): URL | undefined =>
  parseUrl(isAbsolute(text) ? text : `/${text}`);

/** The host as sites are told apart: without `www.` or a port. */
export const hostOf = ({ hostname }: URL): string | undefined =>
  hostname === NO_HOST ? undefined : hostname.replace(/^www\./, "");

function decodeRun(run: string): string {
  try {
    return decodeURIComponent(run);
  } catch {
    return run;
  }
}

export const decode = (text: string): string => text.replace(/(%[\da-f]{2})+/gi, decodeRun).normalize();

/** The form in which paths are compared: decoded, in lower case and without stray slashes. */
export function toPathKey(pathname: string): string {
  const segments = decode(pathname).toLowerCase().split("/");
  return `/${segments.filter(Boolean).join("/")}`;
}

/** The key of the path in an entry's `url` field. */
export function storedPathKey(storedUrl: string | undefined): string | undefined {
  const url = storedUrl && parseStoredUrl(storedUrl);
  return url ? toPathKey(url.pathname) : undefined;
}

/** The same for two whole URLs or paths that a read takes for one page. */
export function toUrlKey(text: string): string {
  const url = parseStoredUrl(text);
  return url ? `${hostOf(url) ?? ""}${toPathKey(url.pathname)}${url.search}${url.hash}` : text;
}

/** The keys of some paths, each once. */
export const toPathKeys = (paths: string[]): string[] => [...new Set(paths.map(toPathKey))];

/** One leading slash and no trailing one. The root is the empty string. */
export const toPath = (typed: string): string => `/${typed}/`.replace(/\/+/g, "/").slice(0, -1);
