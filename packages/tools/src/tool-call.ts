export interface ToolCall {
  name: string;
  /** As the agent sent it, before any check. */
  input: unknown;
  /** `webmcp` in the page. On the server, `mcp`, or `http` for a route, which is also how a page calls it. */
  transport: "webmcp" | "http" | "mcp";
  outcome: "ok" | "error" | "cancelled";
  /** How many results a search or list gave, less the loose matches. */
  results?: number;
  /** The words of a search that no page holds. Left out if there are none, or that is unknown. */
  missing?: string[];
  durationMs: number;
}

export interface ToolCallOptions {
  /** Called after each call of a tool, for analytics. It cannot fail or delay the call. */
  onToolCall?(call: ToolCall): void;
}

/** What a call found, and what it did not. */
export type Findings = Pick<ToolCall, "results" | "missing">;

export function findingsOf(data: unknown): Findings {
  const { results, missing } = (data ?? {}) as { results?: ({ loose?: true } | null)[]; missing?: string[] };
  if (!Array.isArray(results)) return {};
  const good = results.filter((result) => !result?.loose);
  return { results: good.length, missing: Array.isArray(missing) ? missing : undefined };
}

/** Starts to time a call. The function that it gives reports the call's end, and never rejects. */
export function startCall(
  { onToolCall }: ToolCallOptions,
  call: Pick<ToolCall, "name" | "input" | "transport">,
  signal?: AbortSignal,
): (end: Findings & { isError?: boolean }) => Promise<void> {
  const start = performance.now();
  return async ({ isError, results, missing }) => {
    const outcome = signal?.aborted ? "cancelled" : isError ? "error" : "ok";
    try {
      await onToolCall?.({ ...call, outcome, results, missing, durationMs: performance.now() - start });
    } catch (error) {
      console.error("[contentstack-webmcp] onToolCall failed:", error);
    }
  };
}
