import { drawLines, writePdf } from "../test-support/write-pdf.ts";

const SYLLABLES = "ba de fi go hu ka le mi no pu ra se ti vo wu za".split(" ");

/** A word that is on one page of one file only, to search for. */
export const markerOf = (file: number, page: number): string => `file${file}page${page}`;

/**
 * A PDF with about 550 made-up words on each page, in two columns. A number always gives the same
 * file. Few words are common and most are rare, as in prose.
 */
export function generatePdf(file: number, pages = 20): Buffer {
  let seed = file + 1;
  const word = (): string => {
    seed = (seed * 48_271) % 2_147_483_647;
    const rank = Math.floor(20_000 ** ((seed % 10_007) / 10_007));
    return [...rank.toString(16)].map((digit) => SYLLABLES[Number.parseInt(digit, 16)]).join("");
  };
  const line = (): string => Array.from({ length: 7 }, word).join(" ");
  const paragraph = (): string[] => [line(), line(), line(), line(), `${line()}.`, ""];
  const column = (left: number, heading: string): string =>
    drawLines([heading, "", ...Array.from({ length: 8 }, paragraph).flat()], { left });
  return writePdf(
    Array.from({ length: pages }, (_, index) => column(50, markerOf(file, index + 1)) + column(320, "Notes")),
  );
}
