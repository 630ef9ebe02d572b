import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism, cpus, totalmem } from "node:os";
import { join } from "node:path";
import { root } from "../scripts/processes.ts";
import { type Figure, isMet, type Results } from "./figure.ts";
import { toTargetTable } from "./tables.ts";

const SAVED = join(root, "bench/results.json");
const PAGE = join(root, "docs/benchmarks.md");
const RESULTS = /(?<=<!-- results -->\n).*(?=<!-- end -->)/s;
/** The page shows these figures, and any that misses its target. */
const HEADLINES = [
  /^Script, (without WebMCP|to register all tools|after .*)$/,
  /like for like$/,
  /^Tasks, tokens/,
  /10,000 entries: (memory|p95)$/,
  /mean of all languages$/,
  /^Five-call visit, compass/,
  /^First search.*mean$/,
  /^Calls, .*geometric mean$/,
  /external price|PDFs.*(index|memory)|^A cold search|^Peak memory|10,000.*24 words/,
];

const isShown = (figure: Figure): boolean =>
  isMet(figure) === false || HEADLINES.some((pattern) => pattern.test(figure.name));

function describeMachine(): string {
  const cores = `${availableParallelism()} cores (${cpus()[0]?.model.trim()})`;
  const memory = `${Math.round(totalmem() / 2 ** 30)} GB`;
  return `${cores}, ${memory}, ${process.platform} ${process.arch}, Node ${process.versions.node}`;
}

/** Rewrites the table of results. A section that was not run keeps its saved figures. */
export function writeDocs(order: string[], measured: Record<string, Results>): void {
  const saved: Record<string, Results & { machine: string }> = existsSync(SAVED)
    ? JSON.parse(readFileSync(SAVED, "utf8"))
    : {};
  for (const [name, results] of Object.entries(measured))
    saved[name] = {
      machine: describeMachine(),
      figures: results.figures.filter((figure) => isMet(figure) !== undefined || isShown(figure)),
    };
  const sections = order.flatMap((name) => saved[name] ?? []);
  const machines = [...new Set(sections.map(({ machine }) => machine))].join("; ");
  const figures = sections.flatMap((section) => section.figures);
  const others = figures.filter((figure) => !isShown(figure)).length;
  const table = toTargetTable(figures.filter(isShown));
  const text = `\nMeasured on ${machines}. Another ${others} targets are met.\n\n${table}\n\n`;
  writeFileSync(SAVED, `${JSON.stringify(saved, null, 2)}\n`);
  writeFileSync(
    PAGE,
    readFileSync(PAGE, "utf8").replace(RESULTS, () => text),
  );
}
