/** The labels of the SEO texts at a page's end, by the last word of a field's name. */
export const SEO_LABELS = new Map([
  ["title", "SEO title"],
  ["description", "SEO description"],
  ["desc", "SEO description"],
  ["keyword", "Keywords"],
]);

/** Whether a line of a page is a text for search engines, which visitors do not see. */
export const isSeoLine = (line: string): boolean =>
  [...SEO_LABELS.values()].some((label) => line.startsWith(`${label}: `));
