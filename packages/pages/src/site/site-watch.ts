import {
  type CdaClient,
  type EntryHead,
  hostOf,
  MAX_DATA_AGE_MS,
  type SiteFetch,
  toArray,
  toSiteUrl,
  WebMcpError,
} from "@contentstack-webmcp/cda-queries/internal";
import pMap from "p-map";
import { askSite, type Finding, type Probe, type Probes } from "./ask.ts";
import { Folders, folderOf } from "./folders.ts";
import type { PageText } from "./page-text.ts";

const LIFETIME_MS = 10 * 60_000;
/** For no evidence, and for a first 403, which may come from a rate limiter. */
const RETRY_MS = MAX_DATA_AGE_MS + 1000;
const MAX_TIMEOUT_MS = 5000;
const REQUESTS_AT_ONCE = 48;

const NEEDS_AUTHORIZE =
  "The site's home page asks for a sign-in, so nothing is shown. The site's developer should set authorize, or let these requests in with site.fetch.";

export interface WatchOptions {
  /** A tab has the token, so it hides nothing. It only reads what its own origin adds. */
  inTab?: boolean;
  /** Where the site listens, if the config has no `site`. */
  siteOrigin?: string;
  /** Keeps a serverless host awake for work that outlasts a response. */
  waitUntil?(work: Promise<unknown>): void;
}

/** A client whose policy also hides what the site closes. */
export interface SiteClient extends CdaClient {
  watch?: SiteWatch;
}

const fetchInTab: SiteFetch = (request) =>
  fetch(request, { mode: "same-origin", credentials: "omit", redirect: "follow" });

/** A finding, with the text of the part that was wanted in place of its HTML. */
interface Reply extends Omit<Finding, "html">, Pick<Probe, "part" | "text"> {
  askedAt: number;
}

/** A firewall that refuses the home page says nothing of any folder. */
const isRefusal = (home?: Reply): boolean => home?.problem !== undefined || home?.status === 403;

/** A probe after a further answer. `home` is left out for the home page itself. */
function update(last: Probe = {}, answer: Reply, home?: Reply): Probe {
  const { askedAt, target, text, status, part = last.part } = answer;
  // Ignore a repeated answer, and one that was fetched without the part of the HTML that is wanted now.
  if (askedAt === last.askedAt || (answer.verdict && last.part && !answer.part)) return last;
  if (!answer.verdict) return { ...last, part, askedAt, dueAt: askedAt + RETRY_MS };
  // A site may have a sign-in form on every page.
  const isForm = answer.hasPasswordField && home && !home.hasPasswordField;
  const verdict = answer.verdict === "moved" && isForm ? "closed" : answer.verdict;
  // A closed sample that has gone must make room for another, or its folder would open.
  const hasGone = verdict === "missing" && (last.verdict === "closed" || last.verdict === "moved");
  const isInDoubt = verdict === "closed" && (!home || (status === 403 && last.verdict !== "closed"));
  return {
    ...last,
    sample: hasGone ? undefined : last.sample,
    verdict,
    target,
    part,
    text,
    askedAt,
    dueAt: askedAt + (isInDoubt ? RETRY_MS : LIFETIME_MS),
  };
}

const textOf = ({ text }: Probe = {}): string => JSON.stringify(text);

/** The HTML parser is downloaded only for a page that has the part. */
async function readPart(
  html: string,
  part: NonNullable<Probe["part"]>,
  url: URL,
): Promise<PageText | undefined> {
  if (part === "footer" && !/footer|contentinfo|ld\+json/i.test(html)) return undefined;
  try {
    const { readFooter, readMain } = await import("./read-html.ts");
    return part === "main" ? readMain(html, url) : readFooter(html, url);
  } catch {
    // HTML that is nested too deeply gives no text.
    return undefined;
  }
}

/** What an anonymous visitor gets from the site: the folders that it closes, and the text that its code adds. */
export class SiteWatch {
  /** Rises whenever an earlier answer proves wrong. */
  revision = 0;
  /** Whether the site decides what is hidden. With `authorize`, its owner does. */
  readonly guards: boolean;
  #probes: Probes = {};
  #folders = new Folders();
  #isDown = false;
  #hasWarned = false;

  constructor(
    readonly client: CdaClient,
    readonly home: URL,
    readonly options: WatchOptions,
  ) {
    this.guards = !options.inTab && !(client.config as { authorize?: unknown }).authorize;
  }

  /** All that has been asked so far. It is replaced, never changed. */
  get folders(): Folders {
    return this.#folders;
  }

  /** The path at which to ask for a URL. One on another origin has none. */
  pathOf(url = ""): string | undefined {
    const whole = url && URL.canParse(url, this.home) ? new URL(url, this.home) : undefined;
    const isOwn = whole && hostOf(whole) === hostOf(this.home);
    return isOwn ? whole.pathname.replace(/^\/+/, "/") + whole.search : undefined;
  }

  /** A translation that has no verdict takes that of the default locale's page. */
  isClosed(entry: EntryHead, folders = this.#folders): boolean {
    return this.#verdictOn(entry.url, folders) ?? this.#verdictOn(this.#defaultUrl(entry), folders) ?? false;
  }

  /** Leaves out the closed entries. It first asks about the folders that are new. */
  keepOpen = async <Item extends EntryHead>(entries: Item[]): Promise<Item[]> => {
    await this.#sample(entries);
    const untold = entries.filter(({ url }) => this.#verdictOn(url) === undefined);
    await this.#sample(untold.map((entry) => ({ ...entry, url: this.#defaultUrl(entry) })));
    return entries.filter((entry) => !this.isClosed(entry));
  };

  /** What the site has at one URL, and the text of a part of it. */
  async read(url: string, part?: Probe["part"]): Promise<Probe | undefined> {
    const path = this.pathOf(url);
    if (!path) return undefined;
    const known = this.#probes[path];
    if (!known || (part && !known.part)) this.#probes[path] = { sample: known?.sample, part };
    if (this.#probes[path]?.dueAt === undefined) await this.#ask([path]);
    return this.#probes[path];
  }

  /** Renews what is due. It waits for that only if something is `graceMs` past its time. */
  async renew(graceMs = LIFETIME_MS): Promise<void> {
    const now = Date.now();
    // A clock that was set back makes everything due.
    const due = Object.entries(this.#folders.probes).filter(
      ([, { askedAt = 0, dueAt = 0 }]) => dueAt < now || askedAt > now,
    );
    if (due.length === 0) return;
    const renewing = this.#ask(due.map(([path]) => path));
    this.options.waitUntil?.(renewing);
    if (due.some(([, { dueAt = 0 }]) => dueAt + graceMs < now)) await renewing;
  }

  /** Throws if the whole site is closed. */
  async checkHome(): Promise<void> {
    if (!this.guards) return;
    const home = await this.read(this.home.href, "footer");
    if (home?.verdict === "closed") throw new WebMcpError("invalid_config", NEEDS_AUTHORIZE);
  }

  /** Takes over the probes that came with a stored replica, where they are newer. Gives whether any was. */
  adopt(stored: Probes = {}): boolean {
    const newer = Object.entries(stored).filter(
      ([path, { askedAt = 0 }]) => askedAt > (this.#probes[path]?.askedAt ?? 0),
    );
    if (newer.length > 0) this.#record(Object.fromEntries(newer));
    return newer.length > 0;
  }

  #defaultUrl({ storedUrl: path, contentType, url }: EntryHead): string | undefined {
    const [locale] = this.client.locales;
    return path && locale ? toSiteUrl(this.client, { path, locale, contentType }) : url;
  }

  #verdictOn(url?: string, folders = this.#folders): boolean | undefined {
    const path = this.pathOf(url);
    return path ? folders.isClosed(path) : undefined;
  }

  async #sample(entries: EntryHead[]): Promise<void> {
    const pages = entries.flatMap(({ url, title }) =>
      toArray(this.pathOf(url)).map((path) => ({ path, title })),
    );
    const folders = new Set(pages.map(({ path }) => folderOf(path)));
    while (pages.length > 0) {
      const chosen = new Folders(this.#probes).choose(pages);
      Object.assign(this.#probes, chosen);
      // Another call may have begun to ask about the same folders.
      const waiting = Object.keys(this.#probes).filter(
        (path) => this.#probes[path]?.dueAt === undefined && (path in chosen || folders.has(folderOf(path))),
      );
      if (waiting.length === 0) return;
      await this.#ask(waiting);
    }
  }

  /** Calls share a visit through the client's cache, which keeps what it showed and not its HTML. */
  #visit(path: string): Promise<Reply> {
    const { client, home, options } = this;
    const probe: Probe =
      path === home.pathname && this.#probes[path]?.part !== "main"
        ? { part: "footer" }
        : (this.#probes[path] ?? {});
    const { part } = probe;
    const send =
      client.config.site?.fetch ?? (options.inTab ? fetchInTab : (request: Request) => fetch(request));
    const timeoutMs = Math.min(MAX_TIMEOUT_MS, client.limits.timeoutMs / 2);
    return client.remember(`site/${part}${path}`, async () => {
      const askedAt = Date.now();
      const url = new URL(home.origin + path);
      const { html, ...finding } = await askSite(url, send, timeoutMs, probe);
      return { ...finding, askedAt, part, text: html && part ? await readPart(html, part, url) : undefined };
    });
  }

  /** Asks about some paths, and about the home page, which tells whether the site answers us at all. */
  async #ask(wanted: string[]): Promise<void> {
    const paths = [...new Set(this.guards ? [this.home.pathname, ...wanted] : wanted)];
    const visitingHome = this.guards ? this.#visit(this.home.pathname) : undefined;
    // While the site is down, one request is enough to tell.
    const staysDown = this.#isDown && isRefusal(await visitingHome);
    const answers = staysDown
      ? []
      : await pMap(paths, (path) => this.#visit(path), { concurrency: REQUESTS_AT_ONCE });
    const home = await visitingHome;
    this.#isDown = isRefusal(home);

    const noEvidence: Reply = { askedAt: Date.now() };
    const probes = paths.map((path, at) => {
      const answer = (!this.#isDown && answers[at]) || noEvidence;
      return [path, update(this.#probes[path], answer, path === this.home.pathname ? undefined : home)];
    });
    this.#record(Object.fromEntries(probes));
    const problem = this.#isDown
      ? (home?.problem ?? "it answers 403")
      : answers.find((each) => each.problem)?.problem;
    if (problem && !this.options.inTab) this.#warn(problem);
  }

  #record(answers: Probes): void {
    const before = this.#folders;
    Object.assign(this.#probes, answers);
    this.#folders = new Folders({ ...before.probes, ...answers });
    const isRewritten = ([path, probe]: [string, Probe]): boolean =>
      path in before.probes && textOf(before.probes[path]) !== textOf(probe);
    if (before.changesIn(this.#folders).length > 0 || Object.entries(answers).some(isRewritten))
      this.revision++;
  }

  #warn(problem: string): void {
    if (this.#hasWarned) return;
    this.#hasWarned = true;
    this.client.warn(
      `${this.home.origin} could not be asked which pages it closes (${problem}). Its last answers hold, or else the config alone. Check site.url and site.fetch.`,
    );
  }
}

/** The same client, which also asks its site. A site's own client stays as it is, since it may render closed pages. */
export function watchingSite(client: SiteClient, options: WatchOptions = {}): SiteClient {
  const url = options.inTab ? globalThis.location?.origin : (client.config.site?.url ?? options.siteOrigin);
  if (client.watch || !url || !URL.canParse(url)) return client;
  const watch = new SiteWatch(client, new URL(url), options);
  return { ...client, watch, keepOpen: watch.guards ? watch.keepOpen : undefined };
}
