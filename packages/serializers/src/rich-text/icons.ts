import type { RichTextNode } from "@contentstack-webmcp/cda-queries";
import { firstText, isRecord } from "../values.ts";
import { attribute, childrenOf } from "./nodes.ts";

/** The tags that icon fonts draw in, or that wrap a drawing. */
const HOLDERS = new Set<unknown>(["i", "em", "span", "div", "button", "a"]);

/** An icon font's characters are private ones, which mean nothing without it. */
function isWordless(node: RichTextNode): boolean {
  if (!isRecord(node) || node.type === "svg") return true;
  if (typeof node.text === "string") return /^[\s\p{Co}]*$/u.test(node.text);
  return HOLDERS.has(node.type) && childrenOf(node).every(isWordless);
}

/** What a screen reader says for a drawing with no text, such as a tick in a table. Else "". */
export function iconName(node: RichTextNode): string {
  if (node.type !== "svg" && !HOLDERS.has(node.type)) return "";
  const title = node.type === "svg" ? childrenOf(node).find((child) => child?.type === "title") : undefined;
  const name = attribute(node, "aria-label", "title") || firstText(title && childrenOf(title)[0]?.text);
  return name && attribute(node, "aria-hidden") !== "true" && isWordless(node) ? name : "";
}
