import { ASSETS } from "../keys.ts";
import { toArray } from "../schema.ts";
import type { Entry, RichTextNode } from "../types.ts";

const stub = (uid: unknown, contentType: unknown): Entry[] =>
  typeof uid === "string" && typeof contentType === "string" ? [{ uid, _content_type_uid: contentType }] : [];

function htmlEmbeds(html: string): Entry[] {
  if (!html.includes("data-sys-")) return [];
  return html.split("<").flatMap((tag) => {
    const attribute = (name: string): string | undefined =>
      tag.split(`data-sys-${name}-uid=`)[1]?.match(/^["']?([\w-]+)/)?.[1];
    return [...stub(attribute("entry"), attribute("content-type")), ...stub(attribute("asset"), ASSETS)];
  });
}

/** Stubs for the entries and assets that a rich text value embeds, in either format. */
export function findEmbeds(value: unknown): Entry[] {
  const embeds: Entry[][] = [];
  // A list, not recursion: a document may nest deeper than the call stack.
  const nodes = [...toArray(value)] as (RichTextNode | string | null)[];
  for (const node of nodes) {
    if (typeof node === "string") {
      embeds.push(htmlEmbeds(node));
      continue;
    }
    if (node?.type === "reference") {
      const attrs = node.attrs ?? {};
      embeds.push(stub(attrs["entry-uid"], attrs["content-type-uid"]), stub(attrs["asset-uid"], ASSETS));
    }
    for (const child of toArray(node?.children)) nodes.push(child);
  }
  return embeds.flat();
}
