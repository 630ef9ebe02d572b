import { type ConversionConfig, toJsonSchema } from "@valibot/to-json-schema";
import type * as v from "valibot";

/** The JSON Schema of a tool's input. A check that it cannot express is left to `parseInput`. */
export function toInputSchema(input: v.GenericSchema, config?: ConversionConfig): object {
  const { $schema: _, ...schema } = toJsonSchema(input, {
    errorMode: "ignore",
    typeMode: "input",
    ...config,
  });
  return schema;
}
