import { checkConfig, importSdk, WebMcpError } from "@contentstack-webmcp/cda-queries/internal";
import { selectTools, type ToolInfo } from "@contentstack-webmcp/tools/internal";
import { loadCode } from "./load-code.ts";
import { throughProxy } from "./proxy.ts";
import type { CallTool, ContentstackToolsOptions, SnapshotOptions, ToolDefinition } from "./types.ts";
import { toCountedResult } from "./webmcp-tool.ts";

/** A result crosses processes on its way to the agent, and is lost if its page unloads first. */
const UNLOAD_DELAY_MS = 300;

function loadPage(path: string): void {
  setTimeout(() => location.assign(path), UNLOAD_DELAY_MS);
}

/** Loads a mode's code on the first call. */
function onDemand<Config>(
  config: Config,
  load: () => Promise<{ connect(config: Config): CallTool }>,
): CallTool {
  let call: CallTool | undefined;
  return async (...args) => {
    const mode = await loadCode(load);
    call ??= mode.connect(config);
    return call(...args);
  };
}

const isSnapshotMode = (options: ContentstackToolsOptions): options is SnapshotOptions =>
  options.proxy === undefined && Boolean(options.snapshot);

function connect(options: ContentstackToolsOptions): CallTool {
  if (options.proxy !== undefined) return throughProxy(options.proxy);
  if (isSnapshotMode(options)) return onDemand(options, () => import("./snapshot.ts"));
  if ("proxy" in options && !options.stack) throw new WebMcpError("invalid_config", "proxy is not set.");
  checkConfig(options);
  return onDemand(options, async () => (await Promise.all([import("./direct.ts"), importSdk()]))[0]);
}

function chooseTools(options: ContentstackToolsOptions): ToolInfo[] {
  const chosen = selectTools(options.tools);
  const assets = isSnapshotMode(options) && chosen.find(({ route }) => route === "/assets");
  if (assets) console.warn(`[contentstack-webmcp] ${assets.name} is off, since a snapshot holds no assets.`);
  return chosen.filter((tool) => tool !== assets);
}

/** The chosen Contentstack tools. None loads its code before it is called. */
export function defineCatalogue(options: ContentstackToolsOptions): ToolDefinition[] {
  const call = connect(options);
  const { variants, navigate = loadPage } = options;

  return chooseTools(options).map((info) => ({
    ...info,
    async execute(typed, { signal }) {
      const input = { ...(typed as object) };
      const visitor = {
        signal,
        pageLanguage: globalThis.document?.documentElement.lang || undefined,
        pageUrl: globalThis.location && location.origin + location.pathname,
        variants: typeof variants === "function" ? variants() : variants,
      };
      if (info.route) return toCountedResult(await call("text", info.route, input, visitor));
      const url = location.href;
      const { runTabTool } = await loadCode(() => import("./tab.ts"));
      return runTabTool(info.name, input, {
        url,
        navigate,
        call: async (route, more) => (await call("text", route, more, visitor)).text,
        async findUrl(read) {
          try {
            const { data } = await call("data", "/entry-by-url", read, visitor);
            return { url: (data as { url?: string }).url };
          } catch (error) {
            signal.throwIfAborted();
            return { error: WebMcpError.from(error) };
          }
        },
      });
    },
  }));
}
