import type { Page } from "@contentstack-webmcp/pages";
import type { HtmlPage } from "./read-html.ts";
import type { StoredValue } from "./stored-values.ts";

const PAGES_PER_TYPE = 5;
/** With many types, each gets fewer pages, but at least one. */
const MAX_PAGES = 40;

/** One page three ways: as the site serves it, as agents read it, and as the stack holds it. */
export interface Sample {
  page: Page;
  /** Its path on the site. */
  url: string;
  html: HtmlPage;
  /** The locale of its numbers and dates, as Intl takes it. */
  locale: string;
  markdown: string;
  values: StoredValue[];
}

/** Of each type, pages from the shortest to the longest, since those differ most in their fields. */
export function choosePages(pages: Page[]): Page[] {
  const types = [...new Set(pages.map(({ contentType }) => contentType))];
  const count = Math.max(1, Math.min(PAGES_PER_TYPE, Math.floor(MAX_PAGES / types.length)));
  const chosen = types.flatMap((type) => {
    const own = pages.filter(({ contentType }) => contentType === type);
    own.sort((a, b) => b.markdown.length - a.markdown.length);
    const step = (own.length - 1) / Math.max(1, count - 1);
    return Array.from({ length: count }, (_, at) => own[Math.round(at * step)] as Page);
  });
  return [...new Set(chosen)];
}
