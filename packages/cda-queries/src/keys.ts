import type { Entry } from "./types.ts";

/** The content type under which the CDA names assets. */
export const ASSETS = "sys_assets";

// A key names something that a page can show, so that a change to it can find those pages.

export const entryKey = ({ contentType, uid }: { contentType: string; uid: string }): string =>
  `${contentType}/${uid}`;

export function parseKey(key: string): { contentType: string; uid: string } {
  const [contentType = "", uid = ""] = key.split("/");
  return { contentType, uid };
}

export const assetKey = (uid: string): string => `${ASSETS}/${uid}`;

export const termKey = (taxonomy: string, term: string): string => `sys_terms/${taxonomy}.${term}`;

export const keyOfEntry = ({ _content_type_uid = "", uid }: Entry): string =>
  entryKey({ contentType: _content_type_uid, uid });
