import { contentTools } from "./catalogue/index.ts";
import type { ToolInfo } from "./define.ts";
import { toInputSchema } from "./schema.ts";
import { tabTools } from "./tab.ts";

// The build replaces this module with its value: see tsup.config.ts.
export const toolInfos: ToolInfo[] = [...contentTools, ...tabTools].map(({ input, run: _, ...info }) => {
  const reads = "route" in info || "uses" in info;
  return {
    ...info,
    inputSchema: toInputSchema(input),
    annotations: reads ? { readOnlyHint: true, untrustedContentHint: true } : { readOnlyHint: false },
  };
});
