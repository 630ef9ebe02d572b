import { NeedsReplicaError, toAddress, WebMcpError } from "@contentstack-webmcp/cda-queries/internal";
import type { PageRepository } from "./collection.ts";
import type { Page } from "./page.ts";

/** The content type of a page that holds a file's text. */
export const FILES = "sys_files";

/** The page of the file at a URL. Only a replica has such pages. */
export async function findFile(
  { collection, scheme, isWhole }: PageRepository,
  locale: string,
  url: string,
): Promise<Page | undefined> {
  const address = toAddress(scheme, url);
  // A file's URL does not tell its locale.
  for (const each of isWhole ? new Set([locale, ...scheme.locales]) : []) {
    const file = (await collection.atAddress(each, address, [])).find(
      ({ contentType }) => contentType === FILES,
    );
    if (file) return file;
  }
  if (!scheme.config.fileText || !/\.pdf$/i.test(address.url.pathname)) return undefined;
  const message =
    "There is no text of that file. If a page offers it, try again in a moment, or download it.";
  throw isWhole ? new WebMcpError("not_found", message) : new NeedsReplicaError("not_found", message);
}
