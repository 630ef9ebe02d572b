import { WebMcpError } from "@contentstack-webmcp/cda-queries/internal";
import { findingsOf, type Site } from "@contentstack-webmcp/tools/internal";
import type { CallTool } from "./types.ts";

/** Runs a site's tools in this tab, and tells the developer of failures that a server would log. */
export function toCall(site: Pick<Site, "call">): CallTool {
  return async (_format, route, input, visitor) => {
    try {
      const answer = await site.call(route, input, visitor);
      return { ...answer, ...findingsOf(answer.data) };
    } catch (thrown) {
      const error = WebMcpError.from(thrown);
      if (error.status >= 500 && !visitor.signal?.aborted) {
        console.error(`[contentstack-webmcp] ${error.message}`, error.cause ?? "");
      }
      throw error;
    }
  };
}
