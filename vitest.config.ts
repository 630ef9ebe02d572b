import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const packages = fileURLToPath(new URL("packages", import.meta.url));
const tests = (suffix: string) => [`{packages,apps,docs}/**/*${suffix}.test.{ts,tsx}`];
const project = (name: string, include: string[], exclude: string[] = []) => ({
  extends: true as const,
  test: {
    name,
    setupFiles: name === "live" ? [] : ["test-support/loopback-only.ts"],
    include,
    exclude: ["**/node_modules/**", ...exclude],
  },
});

/** Sweeps over random input, and tests that start many processes. `pnpm test:long` runs them. */
const LONG = [
  "packages/search/test/{model,snapshot-model}.test.ts",
  "packages/serializers/test/properties.test.ts",
  "packages/server/test/{leaks,workers}.test.ts",
  "packages/cli/test/{call,doctor,doctor-site,snapshot}.test.ts",
  "docs/test/*.test.ts",
];

export default defineConfig({
  resolve: {
    // Tests import the public names and run the source, so they need no build.
    alias: [
      { find: /^@contentstack-webmcp\/([^/]+)$/, replacement: `${packages}/$1/src/index.ts` },
      { find: /^@contentstack-webmcp\/([^/]+)\/(.+)$/, replacement: `${packages}/$1/src/$2.ts` },
    ],
  },
  test: {
    // The default leaves one core idle, which on two is half.
    maxWorkers: "100%",
    testTimeout: 60_000,
    hookTimeout: 60_000,
    projects: [
      project("unit", tests(""), [...LONG, ...[".shared", ".scale", ".live"].flatMap(tests)]),
      project("long", LONG),
      project("shared", tests(".shared")),
      project("scale", tests(".scale")),
      project("live", tests(".live")),
    ],
  },
});
