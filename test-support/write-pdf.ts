import { deflateSync } from "node:zlib";

/** A page's drawing commands for lines of Latin-1 text, from the top of an A4 page. */
export function drawLines(lines: string[], { left = 50, size = 10 } = {}): string {
  const shown = lines.map((line) => `(${line.replace(/[\\()]/g, "\\$&")}) '`);
  return `BT /F1 ${size} Tf ${size * 1.3} TL ${left} 800 Td\n${shown.join("\n")}\nET\n`;
}

/**
 * A PDF in Helvetica, with a page for each string of drawing commands. A buffer is taken as deflated
 * already, and `catalog` adds keys to the document's catalog.
 */
export function writePdf(pages: (string | Buffer)[], catalog = ""): Buffer {
  const kids = pages.map((_, index) => `${4 + index * 2} 0 R`).join(" ");
  const objects = [
    `<</Type/Catalog/Pages 2 0 R${catalog}>>`,
    `<</Type/Pages/Count ${pages.length}/Kids[${kids}]/MediaBox[0 0 595 842]/Resources<</Font<</F1 3 0 R>>>>>>`,
    "<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>",
    ...pages.flatMap((page, index) => {
      const stream = typeof page === "string" ? deflateSync(Buffer.from(page, "latin1")) : page;
      return [
        `<</Type/Page/Parent 2 0 R/Contents ${5 + index * 2} 0 R>>`,
        `<</Filter/FlateDecode/Length ${stream.length}>>\nstream\n${stream.toString("latin1")}\nendstream`,
      ];
    }),
  ];
  let body = "%PDF-1.4\n";
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [index, object] of objects.entries()) {
    table += `${String(body.length).padStart(10, "0")} 00000 n \n`;
    body += `${index + 1} 0 obj\n${object}\nendobj\n`;
  }
  const trailer = `trailer\n<</Size ${objects.length + 1}/Root 1 0 R>>\nstartxref\n${body.length}\n%%EOF\n`;
  return Buffer.from(body + table + trailer, "latin1");
}
