// Loaded on the first call of a tool that needs the tab.
export { runTabTool } from "@contentstack-webmcp/tools/internal";
