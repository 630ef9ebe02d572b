import { findingsOf, startCall, type ToolCall } from "@contentstack-webmcp/tools/internal";
import type { Observe, ProxyConfig } from "./config.ts";

export function createObserver(config: ProxyConfig, transport: ToolCall["transport"]): Observe {
  return async (call, signal, run) => {
    if (!config.onToolCall) return run();
    const report = startCall(config, { ...call, transport }, signal);
    const running = run();
    const reported = running.then(
      ({ data }) => report(findingsOf(data)),
      () => report({ isError: true }),
    );
    config.waitUntil?.(reported);
    return running;
  };
}
