import { createSnapshotSite, type SnapshotConfig } from "@contentstack-webmcp/tools/internal";
import { toCall } from "./site-call.ts";
import type { CallTool } from "./types.ts";

// Loaded on the first call in snapshot mode, and never in another.

export const connect = (config: SnapshotConfig): CallTool => toCall(createSnapshotSite(config));
