import {
  errorResult,
  type Findings,
  findingsOf,
  startCall,
  type ToolResult,
  textResult,
} from "@contentstack-webmcp/tools/internal";
import type { RegisterOptions, ToolDefinition, WebMcpTool } from "./types.ts";

/** Not a key of the result, since every key of that is sent to the agent. */
const findings = new WeakMap<ToolResult, Findings>();

export function toCountedResult({ text, results, missing }: Findings & { text: string }): ToolResult {
  const result = textResult(text);
  findings.set(result, { results, missing });
  return result;
}

function toResult(value: unknown): ToolResult {
  if (Array.isArray((value as ToolResult | undefined)?.content)) return value as ToolResult;
  const text = typeof value === "string" ? value : (JSON.stringify(value) ?? "Done.");
  return toCountedResult({ text, ...findingsOf(value) });
}

/** Adds what the browser leaves out: input checks, and errors that reach the agent instead of the console. */
export async function toWebMcpTool(
  definition: ToolDefinition,
  options: RegisterOptions,
): Promise<WebMcpTool> {
  const { name, title, description, annotations, input: schema } = definition;
  const checks = schema && (await import("./custom-input.ts"));
  const inputSchema = (schema && checks?.toInputSchema(schema)) ?? definition.inputSchema;

  async function run(input: unknown, signal: AbortSignal): Promise<ToolResult> {
    try {
      const checked = schema && checks ? checks.parseInput(schema, input) : input;
      return toResult(await definition.execute(checked, { signal }));
    } catch (error) {
      if (signal.aborted) return errorResult("The call was cancelled.");
      return errorResult(error instanceof Error ? error.message : String(error));
    }
  }

  return {
    name,
    title,
    description,
    annotations,
    inputSchema: inputSchema ?? { type: "object", properties: {} },
    async execute(input, context) {
      // Older Chrome and the polyfill pass no signal.
      const signal = context?.signal ?? new AbortController().signal;
      const report = startCall(options, { name, input, transport: "webmcp" }, signal);
      const result = await run(input, signal);
      report({ isError: result.isError, ...findings.get(result) });
      return result;
    },
  };
}
