import { entryToMarkdown, richTextToMarkdown } from "@contentstack-webmcp/serializers";
import { expect, test } from "vitest";

test.each([
  [
    '<table><tr><th>Plan<th>SSO<tr><td>Pro<td><i class="tick" aria-label="Included"></i></table>',
    "|Plan|SSO|\n|-|-|\n|Pro|Included|",
  ],
  ["<p>SSO<svg><title>Yes</title><path/></svg>since May</p>", "SSO Yes since May"],
  ['<p>SSO: <span role="img" aria-label="*No*"><svg><title>x</title></svg></span>.</p>', "SSO: \\*No\\*."],
  ['<a href="/feed" aria-label="Feed"><svg></svg></a>', "[Feed](/feed)"],
  ['<p><svg aria-hidden="true"><title>Star</title></svg>New</p>', "New"],
  ['<div aria-label="Gallery"><img src="/a.png" alt="Kiln"></div>', "![Kiln](/a.png)"],
  ['<p><a href="/a" title="More">Read on</a></p>', "[Read on](/a)"],
])("the icon in %s", (html, markdown) => {
  expect(richTextToMarkdown(html)).toBe(markdown);
});

test.each([
  [{ answers: ["Oslo", "Bern"], answer: "Bern" }, "Answers: Oslo, Bern\n\nAnswer: Bern"],
  [{ answers: ["Oslo", "Bern"], answer: "B" }, "Answers: Oslo, Bern\n\nAnswer: B"],
  [{ options: ["Oslo", "Bern"], answer: "Bern" }, "Options: Oslo, Bern\n\nAnswer: Bern"],
  [{ text_1: "One.", text_2: "Two." }, "One.\n\nTwo."],
])("the fields %j keep the labels that tell them apart", (values, markdown) => {
  expect(entryToMarkdown({ uid: "q", title: "Quiz", ...values })).toBe(`# Quiz\n\n${markdown}`);
});

test.each([
  ["<p>Light.</p><ul><li>Pegs</li></ul>", "Related: Tarp\n- SKU: B-2\n- Light.\n\n  - Pegs\n\nSKU: A-1"],
  ["<h2>Care</h2><p>Dry it.</p>", "SKU: A-1\n\n## Related: Tarp\n\nSKU: B-2\n\n### Care\n\nDry it."],
])("the facts of an inner entry with the text %s are not taken for the page's", (description, markdown) => {
  const schema = [
    { uid: "related", data_type: "reference" },
    { uid: "sku", display_name: "SKU", data_type: "text" },
    { uid: "description", data_type: "text", field_metadata: { allow_rich_text: true } },
  ];
  const product = (title, values) => ({ uid: title, title, _content_type_uid: "product", ...values });
  const tent = product("Tent", { sku: "A-1", related: [product("Tarp", { sku: "B-2", description })] });
  const contentTypes = [{ uid: "product", title: "Product", schema }];
  expect(entryToMarkdown(tent, { contentTypes })).toBe(`# Tent\n\n${markdown}`);
});
