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

export default defineConfig({
  resolve: {
    // Tests import the public names and run the source, so they need no build.
    alias: [
      { find: /^@contentstack-webmcp\/([^/]+)$/, replacement: `${packages}/$1/src/index.ts` },
      { find: /^@contentstack-webmcp\/([^/]+)\/(.+)$/, replacement: `${packages}/$1/src/$2.ts` },
    ],
  },
  test: {
    testTimeout: 30_000,
    hookTimeout: 60_000,
    projects: [
      project("unit", tests(""), [".shared", ".scale", ".live"].flatMap(tests)),
      project("shared", tests(".shared")),
      project("scale", tests(".scale")),
      project("live", tests(".live")),
    ],
  },
});
