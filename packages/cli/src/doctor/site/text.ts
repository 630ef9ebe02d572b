import { toKey } from "@contentstack-webmcp/cda-queries/internal";
import { markdownToText } from "@contentstack-webmcp/serializers";
import { withoutPictures } from "@contentstack-webmcp/serializers/internal";

/** In letters. Two texts seldom share a run of this length by chance. */
const RUN = 12;

/** A text in which others are sought, whatever their letter case, spacing and typography. */
export class Haystack {
  readonly #key: string;
  readonly #runs = new Set<string>();

  constructor(texts: string[]) {
    this.#key = texts.map(toKey).join("");
    for (let at = 0; at + RUN <= this.#key.length; at++) this.#runs.add(this.#key.slice(at, at + RUN));
  }

  /** How much of a text is here, from 0 to 1. */
  share(text: string): number {
    const key = toKey(text);
    if (key.length <= RUN) return Number(this.#key.includes(key));
    let found = 0;
    let end = 0;
    for (let at = 0; at + RUN <= key.length; at++) {
      if (!this.#runs.has(key.slice(at, at + RUN))) continue;
      found += at + RUN - Math.max(at, end);
      end = at + RUN;
    }
    return found / key.length;
  }

  /** Whether a text is here, but for a few words. */
  has(text: string): boolean {
    return this.share(text) >= 0.8;
  }
}

/** How much a text says. Bytes count a Chinese character as about three letters. */
export const sizeOf = (text: string): number => Buffer.byteLength(toKey(text));

/** The lines of markdown as plain text, without the alt texts that a site may word otherwise. */
export const toLines = (markdown: string): string[] => markdownToText(withoutPictures(markdown)).split("\n");

/** A site's or a stack's locale code as Intl takes it. */
export function toIntlLocale(code: string | undefined): string {
  try {
    return Intl.getCanonicalLocales(code)[0] ?? "en";
  } catch {
    return "en";
  }
}

/** Gives the function that takes digits, and the names of months and days, out of a text. */
export function dateRemover(locale: string): (text: string) => string {
  const dates = Array.from({ length: 12 }, (_, month) => new Date(2024, month, month + 1));
  const styles = (["long", "short"] as const).map(
    (style) => ({ weekday: style, month: style, day: "numeric" }) as const,
  );
  const formats = [locale, "en"].flatMap((code) =>
    styles.map((style) => new Intl.DateTimeFormat(code, style)),
  );
  const written = formats.flatMap((format) => dates.map((date) => format.format(date))).join(" ");
  const words = new Set(written.toLowerCase().match(/\p{L}+/gu));
  return (text) =>
    text.replace(/\p{N}+(st|nd|rd|th|T|Z)?|\p{L}+/gu, (word) =>
      /^\p{N}/u.test(word) || words.has(word.toLowerCase()) ? "" : word,
    );
}
