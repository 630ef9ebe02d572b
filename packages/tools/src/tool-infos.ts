import type { ConversionConfig } from "@valibot/to-json-schema";
import { contentTools } from "./catalogue/index.ts";
import type { ToolInfo } from "./define.ts";
import { toInputSchema } from "./schema.ts";
import { tabTools } from "./tab.ts";

/** Some hosted models refuse a node without one `type`, so a union is offered as text. `parseInput` takes the rest too. */
const overrideSchema: ConversionConfig["overrideSchema"] = ({
  jsonSchema: { anyOf, required, ...rest },
}) => ({
  ...(anyOf && { type: "string" }),
  ...rest,
  ...(required?.length && { required }),
});

// The build replaces this module with its value: see tsup.config.ts.
export const toolInfos: ToolInfo[] = [...contentTools, ...tabTools].map(({ input, run: _, ...info }) => {
  const reads = "route" in info || "uses" in info;
  return {
    ...info,
    inputSchema: toInputSchema(input, { overrideSchema }),
    annotations: reads ? { readOnlyHint: true, untrustedContentHint: true } : { readOnlyHint: false },
  };
});
