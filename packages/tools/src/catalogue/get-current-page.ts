import { MADE_BY_CODE, NO_PAGE, WebMcpError } from "@contentstack-webmcp/cda-queries/internal";
import * as v from "valibot";
import { tabTool } from "../define.ts";
import { cursor, locale, MAX_URL_LENGTH, section } from "../parameters.ts";

const route = "/entry-by-url";

/** A fragment with values may hold a token, which browsers keep from servers. A huge query names no entry. */
function toPageUrl(href: string): string {
  const url = href.replace(/#.*=.*/, "");
  return url.length > MAX_URL_LENGTH ? url.replace(/[?#].*/, "") : url;
}

export const getCurrentPage = tabTool({
  name: "contentstack_get_current_page",
  title: "Read this page",
  description: "Read the page that the visitor has open, as markdown.",
  uses: route,
  input: v.object({ locale, section, cursor }),
  async run(input, tab) {
    try {
      return await tab.call(route, { ...input, url: toPageUrl(tab.url) });
    } catch (error) {
      // A route in the site's code looks like a dead link from here. A hidden entry gets the same answer.
      if (WebMcpError.from(error).message !== NO_PAGE) throw error;
      return `No entry is published at this URL, so the page may not exist. ${MADE_BY_CODE}`;
    }
  },
});
