export { WithAgentPanel } from "./panel/agent-panel.tsx";
export { editionAt, type Frame, findPage, type Page, type Site } from "./site/model.ts";
export { SiteView } from "./site/site-view.tsx";
