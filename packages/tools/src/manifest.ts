import { WebMcpError } from "@contentstack-webmcp/cda-queries/internal";
import type { ToolInfo } from "./define.ts";
import { toolInfos } from "./tool-infos.ts";

/** By tool name: `false` leaves a tool out, `true` turns an opt-in one on, and so does a new description. */
export type ToolChoices = Record<`contentstack_${string}`, boolean | { description: string } | undefined>;

/** What an agent receives from a call. */
export type ToolResult = { content: { type: "text"; text: string }[]; isError?: true };

/** The tools that a site has chosen. */
export function selectTools(choices: ToolChoices = {}): ToolInfo[] {
  const names = toolInfos.map(({ name }) => name);
  const unknown = Object.keys(choices).find((name) => !names.includes(name));
  if (unknown)
    throw new WebMcpError("invalid_config", `tools has no "${unknown}". Use: ${names.join(", ")}.`);
  return toolInfos.flatMap((info) => {
    const choice = choices[info.name as keyof ToolChoices] ?? !info.optIn;
    return choice
      ? [{ ...info, description: (choice !== true && choice.description) || info.description }]
      : [];
  });
}

export const textResult = (text: string): ToolResult => ({ content: [{ type: "text", text }] });
export const errorResult = (message: string): ToolResult => ({ ...textResult(message), isError: true });
