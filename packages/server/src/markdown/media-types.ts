import { MARKDOWN_TYPE } from "./protocol.ts";

export const HTML_TYPE = "text/html";

/** How much a request wants a type that it names. A wildcard does not count, since browsers send one. */
export function weightOf({ headers }: Request, type: string): number {
  const ranges = (headers.get("accept") ?? "").toLowerCase().split(",");
  const range = ranges.find((each) => each.split(";")[0]?.trim() === type);
  return range ? Number(/;\s*q=([\d.]+)/.exec(range)?.[1] ?? 1) : 0;
}

export function prefersMarkdown(request: Request): boolean {
  const weight = weightOf(request, MARKDOWN_TYPE);
  return weight > 0 && weight >= weightOf(request, HTML_TYPE);
}

export const hasType = ({ headers }: Response, type: string): boolean =>
  headers.get("content-type")?.toLowerCase().includes(type) ?? false;
