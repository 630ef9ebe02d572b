import { readFileSync } from "node:fs";
import { constants, deflateRawSync } from "node:zlib";
import { pdfText } from "@contentstack-webmcp/pdf";
import { afterEach, describe, expect, test, vi } from "vitest";
import { drawLines, writePdf } from "../../../test-support/write-pdf.ts";

const { extract, maxBytes } = pdfText();
const fixture = (name: string): Buffer => readFileSync(new URL(`fixtures/${name}.pdf`, import.meta.url));
const hello = writePdf([drawLines(["Hello"])]);

async function paragraphsOf(name: string, page: number): Promise<string[] | undefined> {
  const result = await extract(fixture(name));
  if ("problem" in result) throw new Error(result.problem);
  return result.pages[page - 1]?.split("\n\n");
}

/** A file of about 1 MB whose page inflates to 1 GB. */
function bomb(): Buffer {
  const megabyte = deflateRawSync(Buffer.alloc(2 ** 20, " "), { finishFlush: constants.Z_FULL_FLUSH });
  return writePdf([Buffer.concat([Buffer.from([0x78, 0x9c]), ...Array(1024).fill(megabyte)])]);
}

afterEach(() => vi.useRealTimers());

describe.each(["chromium", "libreoffice"])("a PDF from %s", (producer) => {
  test("gives two columns one after the other, with broken words whole", async () => {
    expect(await paragraphsOf(producer, 1)).toEqual([
      "Field guide",
      "The first stage follows the river through extraordinarily quiet woodland, where international volunteers maintain uncomplicated accommodation for walkers throughout the summer.",
      "The second stage climbs a characteristically windy ridge. Meteorological recommendations are posted at the hut, with telecommunications equipment for emergencies.",
      "The third stage crosses a moor of considerable environmental significance, so representatives of the park ask you to keep to the boards.",
      "The fourth stage descends to the harbour, where transportation to the mainland is unpredictable in winter.",
    ]);
  });

  test("gives each row and list item a line, and keeps the hyphen of a compound", async () => {
    expect(await paragraphsOf(producer, 2)).toEqual([
      "Huts",
      [
        "Hut\tWater\tBeds",
        "Alder\tFrom the tap\t12",
        "Birch\tFrom the spring behind the woodshed, which dries up in late August\t8",
        "Cedar\tNone\t20",
      ].join("\n"),
      "Bring these:",
      "1. A sheet\n2. A torch with fresh batteries\n3. Cash",
      "A well-marked path leads to each hut. It is well-marked in winter too, from Alder up to the Anglo-Saxon cross.",
    ]);
  });

  test("gives other scripts in their own order", async () => {
    expect(await paragraphsOf(producer, 3)).toEqual([
      "Welcome",
      "Приют открыт с июня по сентябрь.",
      "Το καταφύγιο είναι ανοιχτό το καλοκαίρι.",
      "山小屋は六月から九月まで営業しています。水は小屋の裏の泉でくむことができますが、八月の終わりには枯れることがあるので注意してください。",
      "הבקתה Alder פתוחה 120 ימים בשנה.",
      expect.stringMatching(/^الكوخ مفتوح في الصيف \S+ الزوار\.$/),
    ]);
  });
});

test("a file that only forbids changes is read", async () => {
  expect(await paragraphsOf("read-only", 1)).toContain("Huts");
});

test("an empty page keeps its place, and turned text is read", async () => {
  const turned = `0 1 -1 0 900 0 cm ${drawLines(["Up the side", "of the page"])}`;
  expect(await extract(writePdf(["", turned]))).toEqual({ pages: ["", "Up the side of the page"] });
});

test("a file's script does not run", async () => {
  const file = writePdf([drawLines(["Hello"])], "/OpenAction<</S/JavaScript/JS(while(true){})>>");
  expect(await extract(file)).toEqual({ pages: ["Hello"] });
});

test("calls at the same time get their own answers, and keep their bytes", async () => {
  const results = await Promise.all([hello, fixture("damaged"), hello].map(extract));
  expect(results).toEqual([{ pages: ["Hello"] }, { problem: "it is damaged" }, { pages: ["Hello"] }]);
});

const densePage = drawLines(Array(100).fill("word ".repeat(40)), { size: 4 });

test.each<[string, () => Uint8Array]>([
  ["it is encrypted", () => fixture("encrypted")],
  ["it holds only pictures of text, or no text", () => fixture("scanned")],
  ["it is damaged", () => fixture("damaged")],
  ["it is damaged", () => new Uint8Array()],
  ["it is larger than 20 MB", () => new Uint8Array(maxBytes + 1)],
  ["it has more than 500 pages", () => writePdf(Array(501).fill(""))],
  ["it has more than 2,000,000 characters", () => writePdf(Array(101).fill(densePage))],
  ["it needs more than 256 MB of memory", bomb],
])("a file is refused as %s, and the next is read", async (problem, file) => {
  expect(await Promise.all([file(), hello].map(extract))).toEqual([{ problem }, { pages: ["Hello"] }]);
});

test("a file is given up after 30 s, and the next is read", async () => {
  vi.useFakeTimers();
  const result = extract(writePdf(Array(90).fill(densePage)));
  await Promise.resolve();
  vi.advanceTimersByTime(30_000);
  expect(await result).toEqual({ problem: "it took more than 30 s" });
  vi.useRealTimers();
  expect(await extract(hello)).toEqual({ pages: ["Hello"] });
});
