import { type ContentstackConfig, createSite } from "@contentstack-webmcp/tools/internal";
import { toCall } from "./site-call.ts";
import type { CallTool } from "./types.ts";

// Loaded on the first call in direct mode, and never in another.

export const connect = (config: ContentstackConfig): CallTool => toCall(createSite(config, { inTab: true }));
