import { NO_PAGE, WebMcpError } from "@contentstack-webmcp/cda-queries/internal";
import * as v from "valibot";
import { tabTool } from "../define.ts";
import { locale, url } from "../parameters.ts";

/** A fragment or a query alone, which stays on the open page. */
const SAME_PAGE = /^[#?]/;
/** Plainly a URL, so it may name a route that exists only in the site's code. */
const WELL_FORMED = /^(\/|https?:\/\/)\S*$/i;

function onOrigin(typed: string, base: string): URL | undefined {
  const target = URL.canParse(typed, base) ? new URL(typed, base) : undefined;
  return target?.href.startsWith(`${new URL(base).origin}/`) ? target : undefined;
}

function toPath(target: URL): string {
  // A router would take a path that starts with two slashes for another host.
  return target.href.slice(target.origin.length).replace(/^\/+/, "/");
}

export const navigate = tabTool({
  name: "contentstack_navigate",
  title: "Open a page",
  description:
    "Take the visitor to a page of this site, given a URL from a result or a link. Pass locale to change language.",
  optIn: true,
  input: v.object({ url, locale }),
  async run(input, tab) {
    const open = (destination: URL, note = ""): string => {
      const path = toPath(destination);
      // After the result has left: a page that unloads, or unmounts the tool, would lose it.
      setTimeout(() => tab.navigate(path));
      return `Opening ${path}${note}`;
    };
    const { origin } = new URL(tab.url);
    if (SAME_PAGE.test(input.url)) return open(new URL(input.url, tab.url));
    const target = onOrigin(input.url, origin);
    if (!target) {
      const message = `Only pages of ${origin} can be opened. Pass a path such as /about.`;
      throw new WebMcpError("invalid_input", message);
    }

    // Reads forgive a short locale or the wrong letter case, which the site's router may not.
    const { url: entryUrl, error } = await tab.findUrl({ url: toPath(target), locale: input.locale });
    if (input.locale && error?.code === "invalid_input") throw error;
    if (entryUrl) {
      const destination = onOrigin(entryUrl, origin) ?? target;
      destination.search = target.search || destination.search;
      destination.hash = target.hash || destination.hash;
      return open(destination);
    }
    const hasFailed = error !== undefined && error.message !== NO_PAGE;
    if (WELL_FORMED.test(input.url)) {
      const doubt = hasFailed ? "That URL could not be looked up" : "No entry was found at that URL";
      return open(target, `\n${doubt}, so check that the page exists.`);
    }
    if (hasFailed && error.code !== "invalid_input") throw error;
    throw new WebMcpError(
      "invalid_input",
      "That is not a page's URL. Pass a path such as /about, or search.",
    );
  },
});
