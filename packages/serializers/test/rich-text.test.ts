import { richTextToMarkdown } from "@contentstack-webmcp/serializers";
import { describe, expect, test } from "vitest";
import { doc, embed, node, p } from "./judge.ts";

test.each([
  [
    "needless escapes",
    "<p>snake_case [1] 2 * 3 &lt; 7 R&amp;D ~5 C:\\dir #1</p>",
    "snake_case [1] 2 * 3 < 7 R&D ~5 C:\\dir #1",
  ],
  ["punctuation at the edge of a mark", "<b>重要：</b>これ", "**重要**：これ"],
  ["a struck price beside a bold one", "<del>$10</del><b>$8</b>", "~~$10~~**$8**"],
  ["a bold heading", "<h2><b>Fares</b> #</h2>", "## Fares \\#"],
  ["scripts", "CO<sub>2</sub>, log<sub>b</sub>, 1<sup>st</sup>, e<sup>x+1</sup>", "CO2, log_b, 1st, e^(x+1)"],
  ["a script link", '<a href=" java\nscript:x()">Go</a>', "Go"],
  ["a data URI", '<img src="data:image/png;base64,AAAA" alt="Map">', "Map"],
  ["a link after a bang", 'Now!<a href="/a b">go </a>on', "Now\\![go](/a%20b) on"],
  ["a link around blocks", '<a href="/a"><h3>Tour</h3><p>Two days</p></a>', "[Tour Two days](/a)"],
  ["a linked image", '<a href="/a"><img src="/i.png" alt="Cat"></a>', "[![Cat](/i.png)](/a)"],
  ["a figure", '<figure><img src="/i.png"><figcaption>Cap</figcaption></figure>', "![](/i.png)\n\nCap"],
  [
    "a video",
    '<video><source src="https://example.com/v.mp4">Too old</video>',
    "<https://example.com/v.mp4>",
  ],
  ["a fence in code", '<pre><code class="language-md">```<br>x</code></pre>', "````md\n```\nx\n````"],
  ["a definition list", "<dl><dt>A</dt><dd>B</dd></dl>", "A: B"],
  [
    "terms in wrappers",
    "<dl><div><dt>A: </dt> <dd> B</dd><dd>C</dd></div><dt>Why?</dt><dd>So.</dd></dl>",
    "A: B\n\nC\n\nWhy? So.",
  ],
  ["a term that looks like markdown", "<dl><dt># A</dt><dd><p>B</p></dd></dl>", "\\# A:\n\nB"],
  [
    "a list in a cell",
    "<table><caption>C</caption><tr><th><ul><li>a<li>b</ul></table>",
    "C\n\n|• a • b|\n|-|",
  ],
  [
    "a column span",
    '<table><tr><th colspan="2">A<th>C<tr><td>1<td>2<td>3</table>',
    "|A||C|\n|-|-|-|\n|1|2|3|",
  ],
  ["a huge span", '<table><tr><th colspan="1e9" rowspan="999999999">A</table>', "|A|\n|-|"],
  ["an unknown inline node", doc(p("Hi ", node("mention", ["Ann"]), "!")), "Hi Ann!"],
  ["unknown blocks", doc(node("constructor", ["a"]), node("callout", ["b"])), "a\n\nb"],
  ["columns", doc(node("row", [node("column", [p("a")]), node("column", [p("b")])])), "a\n\nb"],
  ["a bold lead", doc(p({ text: "Tip:", bold: true }, " go")), "**Tip:** go"],
  ["a bold lead that touches a word", doc(p({ text: "Tip:", bold: true }, "go")), "**Tip**:go"],
  [
    "a file",
    doc(node("reference", [""], { type: "asset", "asset-link": "/b.pdf", "asset-name": "Brochure" })),
    "[Brochure](/b.pdf)",
  ],
  ["broken nodes", doc(null, 3, { type: "ul" }, { type: "table", children: [null] }, p(null, "x")), "x"],
  ["an empty field", null, ""],
])("%s", (_, source, markdown) => {
  expect(richTextToMarkdown(source)).toBe(markdown);
});

describe("embedded entries", () => {
  const embeddedItems = {
    anything: [
      { uid: "page", _content_type_uid: "page", title: "Fares", url: "/fares" },
      { uid: "note", _content_type_uid: "callout", title: "Strike", text: "No trains." },
      { uid: "stub", _content_type_uid: "page" },
    ],
  };
  const render = (source: Parameters<typeof richTextToMarkdown>[0]) =>
    richTextToMarkdown(source, { embeddedItems });

  test("a block shows in full once, and a sentence gets the title", () => {
    const source = doc(p("See ", embed("note", "inline")), embed("note", "block"), embed("note", "block"));
    expect(render(source)).toBe("See Strike\n\nCallout: Strike\n- No trains.\n\nCallout: Strike");
  });

  test("a link leads to the entry's URL, not the stored one", () => {
    expect(render(doc(p(embed("page", "link", "prices"))))).toBe("[prices](/fares)");
  });

  test.each(["absent", "stub"])("an entry that is %s leaves only the editor's anchor text", (uid) => {
    const list = node("ul", [node("li", [embed(uid, "inline", "Secret")])]);
    const code = node("code", [embed(uid, "inline", "Secret")]);
    expect(render(doc(embed(uid, "block", "Secret"), list, code, p(embed(uid, "link", "anchor"))))).toBe(
      "anchor",
    );
    const html = (tag: string, style: string, text: string) =>
      `<${tag} type="entry" data-sys-entry-uid="${uid}" sys-style-type="${style}" href="/stored">${text}</${tag}>`;
    expect(render(html("div", "block", "<p>Secret</p>") + html("a", "link", "anchor"))).toBe("anchor");
  });
});

test("a site overrides a node, or falls back to the default", () => {
  const source = doc(node("callout", [p("a")]), p("b ", node("a", ["c"], { url: "/c" })));
  const markdown = richTextToMarkdown(source, {
    nodes: { callout: (_, { children }) => `Note: ${children()}`, a: () => "C", p: () => undefined },
  });
  expect(markdown).toBe("Note: a\n\nb C");
});

test.each(["div", "blockquote", "ul", "li", "table", "tbody", "a", "code", "sup"])(
  "deep %s nesting is refused",
  (type) => {
    const nested = (depth: number) =>
      Array.from({ length: depth }).reduce((child) => node(type, [child]), "x");
    expect(richTextToMarkdown(doc(nested(90)))).toContain("x");
    expect(() => richTextToMarkdown(doc(nested(50_000)))).toThrow(/nested more than 100 levels/);
  },
);

test("deep HTML is refused, and so is what is not rich text", () => {
  expect(() => richTextToMarkdown("<div>".repeat(50_000))).toThrow(/nested more than 100 levels/);
  expect(() => richTextToMarkdown(7 as never)).toThrow(/got a number/);
});
