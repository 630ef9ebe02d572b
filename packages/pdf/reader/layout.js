// Turns a page's pieces of text into paragraphs and rows. Producers draw text in reading order, a
// column or a cell at a time, so that order stays, and positions only say what belongs together.

/** @typedef {{ str: string, dir: string, transform: number[], width: number, height: number }} Item */
/** @typedef {{ left: number, right: number, top: number, bottom: number }} Box */
/** @typedef {Box & { text: string }} Block A paragraph, or a cell of a table. */
/** @typedef {Block & { size: number }} Span A piece of text, or a line of them. */

const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}]/gu;
const LEFT_TO_RIGHT = /[^\P{L}\p{sc=Arabic}\p{sc=Hebrew}]/gu;
/** Scripts that put no space between words. */
const UNSPACED = /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Thai}\uff00-\uffef]/u;
/** Radicals, ligatures and joined forms, which fonts give for the letters that look the same. */
const LOOKALIKES = /[\u2f00-\u2fdf\ufb00-\ufdff\ufe70-\ufefc]/g;
const LIST_MARKER = /^([•◦▪–-]|\d+[.)])\s/;

/**
 * Measures along the text's own direction, so that turned and vertical text reads as any other.
 * @param {Item} item
 * @returns {Span}
 */
function toSpan({ str, dir, transform: [a = 1, b = 0, , , x = 0, y = 0], width, height }) {
  const isVertical = dir === "ttb";
  const angle = Math.atan2(b, a) - (isVertical ? Math.PI / 2 : 0);
  const [length, size] = isVertical ? [height, width] : [width, height];
  const left = x * Math.cos(angle) + y * Math.sin(angle);
  const bottom = x * Math.sin(angle) - y * Math.cos(angle);
  const text = str.replace(/\p{Cc}/gu, "").replace(LOOKALIKES, (letter) => letter.normalize("NFKC"));
  return { text, size, left, right: left + length, top: bottom - size, bottom };
}

/**
 * Cuts a list before each member that does not continue the group so far.
 * @template T
 * @param {T[]} list
 * @param {(last: T, next: T, group: T[]) => boolean} continues
 */
function groupRuns(list, continues) {
  /** @type {T[][]} */
  const groups = [];
  for (const next of list) {
    const group = groups.at(-1);
    const last = group?.at(-1);
    if (group && last && continues(last, next, group)) group.push(next);
    else groups.push([next]);
  }
  return groups;
}

/** @type {(boxes: Box[]) => Box} */
const around = (boxes) =>
  boxes.reduce((a, b) => ({
    left: Math.min(a.left, b.left),
    right: Math.max(a.right, b.right),
    top: Math.min(a.top, b.top),
    bottom: Math.max(a.bottom, b.bottom),
  }));

/**
 * The space between two boxes, which is negative where they overlap.
 * @type {(a: Box, b: Box) => number}
 */
const gapAcross = (a, b) => Math.max(a.left - b.right, b.left - a.right);
/** @type {(a: Box, b: Box) => number} */
const gapDown = (a, b) => Math.max(a.top - b.bottom, b.top - a.bottom);
/** @type {(text: string, pattern: RegExp) => number} */
const count = (text, pattern) => text.match(pattern)?.length ?? 0;

/** @type {(spans: Span[]) => Span} */
function toLine(spans) {
  const letters = spans.map(({ text }) => text).join("");
  // Such scripts are drawn from the left too. Only their Latin words and numbers read that way.
  if (count(letters, RIGHT_TO_LEFT) > count(letters, LEFT_TO_RIGHT)) {
    const isLatin = (/** @type {Span} */ { text }) =>
      /[\p{sc=Latin}\d]/u.test(text) && !count(text, RIGHT_TO_LEFT);
    const fromLeft = spans.toSorted((a, b) => a.left - b.left);
    spans = groupRuns(fromLeft, (a, b) => isLatin(a) && isLatin(b))
      .reverse()
      .flat();
  }
  const words = groupRuns(spans, (last, next) => gapAcross(last, next) < next.size * 0.12);
  const text = words.map((word) => word.map(({ text }) => text).join("")).join(" ");
  // A footnote's mark or a large first letter must not move the line.
  const longest = spans.reduce((a, b) => (b.text.length > a.text.length ? b : a));
  const { left, right } = around(spans);
  return { ...longest, left, right, text: text.replace(/\s+/g, " ").trim() };
}

/**
 * Wide gaps cut a line into cells, unless a line close by runs across them, as in justified text.
 * @param {Span[]} spans
 */
function toLines(spans) {
  const levels = groupRuns(spans, (last, next) => gapDown(last, next) < -Math.max(last.size, next.size) / 4);
  const cut = levels.map((level) =>
    groupRuns(level, (last, next) => gapAcross(last, next) < next.size).map(toLine),
  );
  return cut.flatMap((parts, index) => {
    const neighbours = [cut[index - 1]?.at(-1), cut[index + 1]?.[0]];
    const isJustified = neighbours.some(
      (line) =>
        line && parts.every((part) => gapAcross(line, part) < 0 && gapDown(line, part) < part.size * 0.6),
    );
    return isJustified ? [toLine(parts)] : parts;
  });
}

/**
 * How far a line is below another, in font sizes.
 * @type {(last: Span, next: Span) => number}
 */
function stepDown(last, next) {
  const isStacked = gapAcross(last, next) < 0 && next.bottom > last.bottom;
  const isSameSize = Math.abs(next.size / last.size - 1) < 0.1;
  return isStacked && isSameSize ? (next.bottom - last.bottom) / next.size : Infinity;
}

/**
 * Groups lines into paragraphs and cells, by the page's own line spacing.
 * @param {Span[]} lines
 */
function groupLines(lines) {
  const steps = lines.flatMap((line, index) => {
    const next = lines[index + 1];
    return next ? [stepDown(line, next)] : [];
  });
  const close = steps.filter((step) => step > 0.9 && step < 2).sort((a, b) => a - b);
  const spacing = close[Math.floor(close.length / 3)] ?? 1;
  return groupRuns(lines, (last, next) => stepDown(last, next) < spacing * 1.2);
}

/**
 * Ends a line that the next one continues: adds a space, or drops the hyphen of a broken word.
 * @param {string} text
 * @param {string} next
 * @param {Set<string>} words The page's words. One that has a hyphen elsewhere keeps it.
 */
function wrap(text, next, words) {
  const [start] = /[\p{L}\p{N}]+[-\u2010\u00ad]$/u.exec(text.slice(-40)) ?? [];
  if (!start) return UNSPACED.test(text.slice(-1)) && UNSPACED.test(next.charAt(0)) ? text : `${text} `;
  const [end] = /^\p{Ll}+/u.exec(next) ?? [];
  const isCompound = !end || /\d/.test(start) || words.has(start.toLowerCase() + end);
  return isCompound ? text : text.slice(0, -1);
}

/** @type {(lines: Span[], words: Set<string>) => Block} */
function joinLines(lines, words) {
  const box = around(lines);
  const texts = lines.map(({ text, left, right }, index) => {
    const next = lines[index + 1]?.text;
    if (!next) return text;
    const endsEarly = right - left < (box.right - box.left) * 0.7 && !/[-\u2010\u00ad]$/.test(text);
    return endsEarly || LIST_MARKER.test(next) ? `${text}\n` : wrap(text, next, words);
  });
  return { ...box, text: texts.join("") };
}

/** @type {(cells: Block[]) => Block & { isRow: boolean }} */
function joinCells(cells) {
  const isRow = cells.length > 1;
  const text = cells.map(({ text }) => text).join("\t");
  return { ...around(cells), isRow, text: isRow ? text.replaceAll("\n", " ") : text };
}

/**
 * A page's text: a blank line between paragraphs, and each row of a table on a line, with tabs between cells.
 * @param {Item[]} items
 */
export function layOut(items) {
  const lines = toLines(items.map(toSpan).filter(({ text }) => text.trim()));
  const words = new Set(lines.flatMap(({ text }) => text.toLowerCase().split(/[^\p{L}\u2010-]+/u)));
  const blocks = groupLines(lines).map((block) => joinLines(block, words));
  const parts = groupRuns(blocks, (last, next) => gapAcross(last, next) > 0 && gapDown(last, next) < 0).map(
    joinCells,
  );
  const texts = parts.map(({ text, isRow, top }, index) => {
    const next = parts[index + 1];
    if (!next) return text;
    if (isRow && next.isRow) return `${text}\n`;
    const goesOnInNextColumn = next.top < top && /^\p{Ll}/u.test(next.text);
    return goesOnInNextColumn ? wrap(text, next.text, words) : `${text}\n\n`;
  });
  return texts.join("");
}
