import type { Plugin } from "esbuild";
import type { Options } from "tsup";

/** Leaves each module in a file of its own, so that a site's bundler takes only those that a chunk uses. */
const keepModulesApart: Plugin = {
  name: "keep-modules-apart",
  setup(build) {
    build.onResolve({ filter: /^\..*\.ts$/ }, ({ path, kind }) =>
      kind === "entry-point" ? undefined : { path: path.replace(/\.ts$/, ".js"), external: true },
    );
  },
};

/** The builds of a published package: ESM and CJS, with types for each of `entries` in `src`. */
export function library(entries: string[], { esbuildPlugins = [], ...options }: Options = {}): Options[] {
  const entry = entries.map((name) => `src/${name}.ts`);
  const shared: Options = { target: "es2022" };
  return [
    {
      ...shared,
      format: "esm",
      entry: ["src/**/*.ts"],
      splitting: false,
      esbuildPlugins: [keepModulesApart, ...esbuildPlugins],
      ...options,
    },
    {
      ...shared,
      format: "cjs",
      entry,
      // Without it, each entry would hold its own copy of shared classes.
      splitting: true,
      // Splitting leaves `import.meta` in CJS, where it is a syntax error.
      define: { "import.meta.env": "undefined" },
      esbuildPlugins,
      ...options,
    },
    // One run for both formats, since the types take most of the build's time.
    {
      entry,
      format: ["esm", "cjs"],
      // tsup sets `baseUrl`, which TypeScript 6 deprecates.
      dts: { only: true, compilerOptions: { ignoreDeprecations: "6.0" } },
    },
  ];
}
