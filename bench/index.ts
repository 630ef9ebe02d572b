import { parseArgs } from "node:util";
import type { Figure, Results } from "./figure.ts";
import { toTables } from "./tables.ts";
import { writeDocs } from "./write-docs.ts";

// Each is imported when it runs, so that none pays for another's libraries.
const SECTIONS: Record<string, (quick: boolean) => Promise<Figure[] | Results>> = {
  bytes: async () => (await import("./bytes.ts")).benchBytes(),
  tokens: async () => (await import("./tokens.ts")).benchTokens(),
  tasks: async () => (await import("./tasks.ts")).benchTasks(),
  serializers: async () => (await import("./serializers.ts")).benchSerializers(),
  search: async () => (await import("./search.ts")).benchSearch(),
  relevance: async () => (await import("./relevance.ts")).benchRelevance(),
  visit: async (quick) => (await import("./visit.ts")).benchVisit(quick),
  snapshot: async (quick) => (await import("./snapshot.ts")).benchSnapshot(quick),
  outside: async () => (await import("./outside.ts")).benchOutside(),
  proxy: async (quick) => (await import("./proxy.ts")).benchProxy(quick),
  calls: async (quick) => (await import("./calls.ts")).benchCalls(quick),
};
const names = Object.keys(SECTIONS);

const { values, positionals } = parseArgs({
  args: process.argv.slice(2).filter((arg) => arg !== "--"),
  allowPositionals: true,
  strict: false,
});
const { write, quick, ...unknown } = values;
if (
  Object.keys(unknown).length > 0 ||
  positionals.some((name) => !names.includes(name)) ||
  (write && quick)
) {
  console.error(`Usage: pnpm bench [section…] [--write | --quick]\nSections: ${names.join(", ")}`);
  process.exit(1);
}

const measured: Record<string, Results> = {};
for (const [name, run] of Object.entries(SECTIONS)) {
  if (positionals.length > 0 && !positionals.includes(name)) continue;
  const start = performance.now();
  try {
    const results = await run(quick === true);
    measured[name] = Array.isArray(results) ? { figures: results } : results;
    console.error(`${name} took ${Math.round((performance.now() - start) / 1000)} s`);
  } catch (error) {
    console.error(`${name} failed:`, error);
    process.exitCode = 1;
  }
}
console.log(`\n${toTables(Object.values(measured))}`);
if (write) writeDocs(names, measured);
