import { runTabTool } from "@contentstack-webmcp/tools/internal";

/** The tools as an agent has them: each call gives only its text. */
export function agentOn(site, origin) {
  const call = async (route, input = {}) => (await site.call(route, input)).text;
  return {
    call,
    search: (query, more = {}) => call("/search", { query, ...more }),
    list: (contentType, more = {}) => call("/entries", { contentType, ...more }),
    read: (url) => call("/entry-by-url", { url }),
    currentPage: (path) => runTabTool("contentstack_get_current_page", {}, { url: origin + path, call }),
  };
}

export const where = (field, op, value) => ({ filters: [{ field, op, value }] });

/** The lines of an answer's results, without its loose matches. */
export const rowsOf = (text) =>
  text.split("\n").filter((line) => /^- \[/.test(line) && !line.includes("loose match"));

export const titlesOf = (text) =>
  rowsOf(text)
    .map((row) => /\[(.*?)\]/.exec(row)[1])
    .sort();

export const rowOf = (text, title) => rowsOf(text).find((row) => row.includes(title));
