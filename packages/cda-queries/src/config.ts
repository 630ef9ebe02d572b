import { WebMcpError } from "./error.ts";
import type { Filter } from "./queries/where.ts";
import type { Entry, FieldOptions } from "./types.ts";

/** The values may be `undefined` so that env variables fit; a missing one fails the first request. */
export interface StackConfig {
  apiKey: string | undefined;
  deliveryToken: string | undefined;
  environment: string | undefined;
  /** NA (the default), EU, AU, AZURE-NA, AZURE-EU, GCP-NA or GCP-EU, in any spelling. */
  region?: string;
  branch?: string;
  /** Replaces the region's host, such as `http://127.0.0.1:4010/v3`. */
  endpoint?: string;
}

/** Maps between the `url` field of entries and the URLs that the site serves. */
export interface UrlMapping {
  toSite?(stored: { path: string; locale: string; contentType: string }): string;
  /** Returns `undefined` to use the default mapping. */
  fromSite?(url: URL): { path: string; locale?: string } | undefined;
}

/** Caps on the calls that one client makes to the CDA. */
export interface CdaLimits {
  concurrency: number;
  perSecond: number;
  /** Calls that may wait for their turn. One more is refused. */
  queue: number;
  timeoutMs: number;
}

/** What the site's code adds at a URL, with or without an entry there. */
export interface ExtraPage {
  /** With a locale's prefix, it is for that locale alone. */
  url: string;
  /** An entry at the URL keeps its own. Left out: the title, and any text that is not given, come from the site's HTML. */
  title?: string;
  /** Used as it is. */
  markdown?: string;
  /** The entries that the page shows, as `contentstack_list_entries` takes them. */
  list?: { contentType: string; term?: string; filters?: Filter[]; sort?: string };
}

/** A field whose values another system holds. It replaces a field of the same UID in the CMS. */
export interface ExternalField extends Omit<FieldOptions, "show"> {
  /** A date is ISO 8601 text. */
  type: "number" | "boolean" | "text" | "date";
  /** Default: made from its UID. */
  label?: string;
}

export type ExternalValues = Record<string, string | number | boolean | null | undefined>;

/** The fields of one content type that another system holds, such as prices and stock. */
export interface ExternalSource {
  fields: Record<string, ExternalField>;
  /** Gives one object for each entry, in order, or `undefined` for one that the system does not know. */
  load(
    entries: Entry[],
    context: { locale: string; signal: AbortSignal },
  ): Promise<(ExternalValues | null | undefined)[]>;
}

/** Reads the text of files, as `pdfText()` from `@contentstack-webmcp/pdf` does. */
export interface FileText {
  /** The media types that it reads. */
  mediaTypes: readonly string[];
  /** A larger file is not downloaded. */
  maxBytes: number;
  /** The plain text of each page, or why there is none, such as "it is encrypted". `mayPass` marks a fault of the host, not of the file. It never rejects. */
  extract(bytes: Uint8Array): Promise<{ pages: string[] } | { problem: string; mayPass?: boolean }>;
}

export interface CdaConfig {
  stack: StackConfig;
  /** The types that agents may search and read, or `"pages"`: every page type. */
  contentTypes: readonly string[] | "pages";
  /** Types that are shown inside other entries only. */
  embeddedTypes?: readonly string[];
  /** Fields to hide, as `type.field`, `type.group.field` or `type.blocks.block.field`. */
  excludeFields?: readonly string[];
  /** Hides each entry for which it returns true. It may read only its arguments and the clock. */
  exclude?(entry: Entry, contentType: string): unknown;
  /** Keeps entries out of search, lists and counts, in place of the default rule. They stay readable. */
  unlisted?(entry: Entry, contentType: string): unknown;
  /** Options for single fields, by the paths that `excludeFields` takes. */
  fields?: Record<string, FieldOptions>;
  /** The first is the default. Left out: the master locale. */
  locales?: readonly string[];
  /** What the site is called and where it is served, with any base path, for agents that have no page open. */
  site?: {
    name: string;
    url: string;
    description?: string;
    /** Sends the requests with which we visit the site, to add a header or use a service binding. Default: `fetch`. */
    fetch?(request: Request): Response | Promise<Response>;
    /** In which dates are shown and filtered, such as `America/Los_Angeles`. Default: UTC. */
    timeZone?: string;
  };
  extraPages?: readonly ExtraPage[];
  /** By content type. */
  externalFields?: Record<string, ExternalSource>;
  /** Makes pages of the files that visible pages offer. For servers and the CLI. */
  fileText?: FileText;
  urls?: UrlMapping;
  limits?: Partial<CdaLimits>;
}

/** From here, so that a tab can download the SDK beside the queries, and gets the copy that they use. */
export const importSdk = (): Promise<typeof import("@contentstack/delivery-sdk")> =>
  import("@contentstack/delivery-sdk");

const isList = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every((item) => typeof item === "string");

/** Throws an `invalid_config` error that says what to write, unless the exposure policy is well formed. */
export function checkConfig(config: CdaConfig): void {
  const fail = (message: string): never => {
    throw new WebMcpError("invalid_config", message);
  };
  if (config.contentTypes !== "pages" && !(isList(config.contentTypes) && config.contentTypes.length > 0)) {
    fail(
      'Say what agents may read: write contentTypes: ["article", "page"] with your content type UIDs, or contentTypes: "pages" for every page type.',
    );
  }
  for (const name of ["embeddedTypes", "excludeFields", "locales"] as const) {
    if (config[name] !== undefined && !isList(config[name])) fail(`${name} must be an array of strings.`);
  }
  for (const name of ["exclude", "unlisted"] as const) {
    if (config[name] !== undefined && typeof config[name] !== "function") {
      fail(`${name} must be a function, such as (entry) => entry.members_only === true.`);
    }
  }
  if (config.extraPages?.some(({ url }) => !/^(\/|https?:\/\/)/.test(url))) {
    fail('Each of extraPages needs a url, such as "/shop".');
  }
  if (config.site && !/^https?:\/\/[^\s/]/.test(config.site.url)) {
    fail("site.url must be a whole URL, such as https://example.com.");
  }
}
