import { firstFound } from "@contentstack-webmcp/cda-queries/internal";
import * as v from "valibot";
import { contentTool } from "../define.ts";
import { toPagePaths } from "../markdown-paths.ts";
import { cursor, locale, section, url } from "../parameters.ts";
import { answerWithPage } from "../reading.ts";

/** Where a proxy below `/api` has the markdown. A site's own `/pages` are no such folder. */
const PROXY_PAGES = /\/api\/[^/]+\/pages\//;

export const getEntryByUrl = contentTool({
  name: "contentstack_get_entry_by_url",
  title: "Read a page",
  description:
    "Read a page of this site as markdown. A long page comes with an outline and continues by section or cursor.",
  route: "/entry-by-url",
  input: v.object({ url, locale, section, cursor }),
  async run(input, { source, visitor, maxReadChars }) {
    const read = (url: string): ReturnType<typeof source.byUrl> =>
      source.byUrl({ ...input, ...visitor, url });
    // The site's llms.txt links to pages by their markdown's URL.
    const others = input.url.endsWith(".md") ? toPagePaths(input.url.replace(PROXY_PAGES, "/")) : [];
    const found = await firstFound([input.url, ...others], read);
    return answerWithPage(found, input, maxReadChars);
  },
});
