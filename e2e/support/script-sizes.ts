import { gzipSync } from "node:zlib";
import { AnyMap, eachMapping } from "@jridgewell/trace-mapping";

export interface Script {
  code: string;
  /** The code that came from source files whose path matches. */
  from(pattern: RegExp): string;
}

export const OURS = /packages\/[\w-]+\/dist\//;
export const SDK = /@contentstack\/delivery-sdk\//;

export const gzippedSize = (texts: string[]): number =>
  texts.reduce((total, text) => total + (text ? gzipSync(text, { level: 9 }).length : 0), 0);

/** Fetches a script with its source map, since bundlers mix our code into the site's own files. */
export async function readScript(url: string): Promise<Script> {
  const [code = "", mapPath] = (await (await fetch(url)).text()).split(/\n\/\/# sourceMappingURL=(.+)\s*$/);
  const starts: { offset: number; source: string }[] = [];
  if (mapPath) {
    const lineStarts = [0, ...[...code.matchAll(/\n/g)].map(({ index }) => index + 1)];
    const map = new AnyMap(await (await fetch(new URL(mapPath, url))).text());
    eachMapping(map, ({ generatedLine, generatedColumn, source }) => {
      const offset = (lineStarts[generatedLine - 1] ?? 0) + generatedColumn;
      starts.push({ offset, source: decodeURIComponent(source ?? "") });
    });
  }
  const from = (pattern: RegExp): string =>
    starts
      .map(({ offset, source }, index) =>
        pattern.test(source) ? code.slice(offset, starts[index + 1]?.offset) : "",
      )
      .join("");
  return { code, from };
}

const OPTIONAL_PARTS = {
  "external fields": /\/dist\/(external\/\w+|replica\/renew-values|source\/current-values)\.js/,
  files: /\/dist\/(replica\/read-files|file-pages)\.js|packages\/pdf\/|\/unpdf\//,
  "site reader": /\/dist\/site\/(read-html|organization)\.js/,
  "HTML parser": /\/htmlparser2\//,
};

/** Which of the parts that only some sites need are in these scripts. */
export const optionalParts = (scripts: Script[]): string[] =>
  Object.entries(OPTIONAL_PARTS).flatMap(([name, pattern]) =>
    scripts.some((script) => script.from(pattern)) ? [name] : [],
  );
