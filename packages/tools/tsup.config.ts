import { library } from "../../tsup.base.ts";

export default library(["index", "markdown", "edge", "internal"], {
  esbuildPlugins: [
    {
      // Runs the catalogue now and ships the result, so a page registers tools without loading their code.
      name: "inline-tool-infos",
      setup(build) {
        build.onLoad({ filter: /tool-infos\.ts$/ }, async ({ path }) => {
          const { tsImport } = await import("tsx/esm/api");
          const { toolInfos } = await tsImport(path, import.meta.url);
          return { contents: `export const toolInfos = ${JSON.stringify(toolInfos)};` };
        });
      },
    },
  ],
});
