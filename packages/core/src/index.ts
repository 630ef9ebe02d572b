import { isWebMcpEnabled } from "@contentstack-webmcp/tools/internal";
import type * as v from "valibot";
import type { ContentstackToolsOptions, RegisterOptions, ToolDefinition, WebMcpTool } from "./types.ts";

// Every visitor downloads this file, so it only decides whether to load the rest.

export type { ContentstackConfig } from "@contentstack-webmcp/tools";
export type { ToolCall } from "@contentstack-webmcp/tools/internal";
export type {
  ContentstackToolsOptions,
  DirectOptions,
  ProxyOptions,
  RegisterOptions,
  SnapshotOptions,
  ToolDefinition,
  WebMcpTool,
} from "./types.ts";
export { isWebMcpEnabled };

type Runtime = typeof import("./runtime.ts");

const loadRuntime = (): Promise<Runtime> => import("./runtime.ts");

const modelContext = (): { waitForToolsUntil?(work: Promise<unknown>): void } | undefined =>
  (globalThis.document as { modelContext?: object } | undefined)?.modelContext;

/** Whether this browser has WebMCP. False during server rendering. */
export function isWebMcpSupported(): boolean {
  return !!modelContext();
}

async function whenActive<Result>(
  otherwise: Result,
  register: (runtime: Runtime) => Promise<Result>,
): Promise<Result> {
  try {
    if (!isWebMcpSupported() || !isWebMcpEnabled()) return otherwise;
    const registering = loadRuntime().then(register);
    // An agent that lists the tools at once would miss those whose code is still loading.
    modelContext()?.waitForToolsUntil?.(registering.catch(() => {}));
    return await registering;
  } catch (error) {
    console.error("[contentstack-webmcp]", error);
    return otherwise;
  }
}

/**
 * Registers the Contentstack tools and gives their names. Without WebMCP it does nothing. It never rejects.
 *
 * @example
 * registerContentstackTools({ proxy: "/api/contentstack" });
 * registerContentstackTools({ snapshot: "/agent" });
 * registerContentstackTools({ stack: { apiKey, deliveryToken, environment }, contentTypes: "pages" });
 */
export function registerContentstackTools(options: ContentstackToolsOptions): Promise<string[]> {
  return whenActive([], (runtime) => runtime.registerCatalogue(options));
}

/**
 * Registers one tool and says whether that worked. Without WebMCP it does nothing. It never rejects.
 *
 * @example
 * registerToolSafely(addToCart, { signal: controller.signal });
 */
export function registerToolSafely(tool: ToolDefinition, options: RegisterOptions = {}): Promise<boolean> {
  return whenActive(false, (runtime) => runtime.register(tool, options));
}

/**
 * Builds the Contentstack tools without registering them, to change or call them yourself.
 *
 * @example
 * const [search] = await createContentstackTools({ proxy: "/api/contentstack" });
 */
export async function createContentstackTools(options: ContentstackToolsOptions): Promise<WebMcpTool[]> {
  return (await loadRuntime()).createCatalogue(options);
}

/**
 * Calls a route of the proxy and gives its JSON, or throws its error.
 *
 * @example
 * execute: (input, { signal }) => callRoute("/api/contentstack/stock", input, { signal })
 */
export async function callRoute<Data = unknown>(
  url: string,
  input: object = {},
  { signal }: { signal?: AbortSignal } = {},
): Promise<Data> {
  return (await loadRuntime()).fetchRoute(url, input, signal);
}

/**
 * Types a tool of your own: the input of `execute` is inferred from its schema.
 *
 * @example
 * defineTool({
 *   name: "add_to_cart",
 *   description: "Add a product to the cart.",
 *   input: v.object({ sku: v.string() }),
 *   execute: ({ sku }) => cart.add(sku),
 * });
 */
export function defineTool<Input extends v.GenericSchema>(
  tool: ToolDefinition<Input>,
): ToolDefinition<Input> {
  return tool;
}
