import { countResults, startCall, type ToolCall } from "@contentstack-webmcp/tools/internal";
import type { ProxyConfig } from "./config.ts";

/** Runs a tool and tells `onToolCall` how that went. */
export type Observe = <Result extends { data: unknown }>(
  call: Pick<ToolCall, "name" | "input">,
  signal: AbortSignal,
  run: () => Promise<Result>,
) => Promise<Result>;

export function createObserver(config: ProxyConfig, transport: ToolCall["transport"]): Observe {
  return async (call, signal, run) => {
    if (!config.onToolCall) return run();
    const report = startCall(config, { ...call, transport }, signal);
    const running = run();
    const reported = running.then(
      ({ data }) => report({ results: countResults(data) }),
      () => report({ isError: true }),
    );
    config.waitUntil?.(reported);
    return running;
  };
}
