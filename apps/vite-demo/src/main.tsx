import "demo-ui/styles.css";
import { WebMcpProvider } from "@contentstack-webmcp/react";
import { editionAt, findPage, type Site, SiteView, WithAgentPanel } from "demo-ui";
import { optInTools, type Settings, toConfig } from "demo-ui/config";
import { type ReactNode, StrictMode, useLayoutEffect } from "react";
import { createRoot } from "react-dom/client";
import { navigate, usePathname } from "wouter/use-browser-location";

// vite.config.ts fills these in.
declare const DEMO_SETTINGS: Settings & { snapshot?: string };
declare const DEMO_SITE: Site;

// A static build can be served anywhere.
const url = location.origin;
const site: Site = { ...DEMO_SITE, frame: { ...DEMO_SITE.frame, url } };

const { snapshot } = DEMO_SETTINGS;
const config = snapshot
  ? { snapshot, tools: { contentstack_navigate: true } }
  : { ...toConfig({ ...DEMO_SETTINGS, url }), tools: optInTools };
const mode = snapshot
  ? "Vite, snapshot mode: the tools read static files."
  : "Vite, direct mode: the tools call the Content Delivery API from this tab.";

function open(path: string): void {
  // As in a browser, a link to the current address adds nothing to the history.
  navigate(path, { replace: new URL(path, location.href).href === location.href });
  scrollTo(0, 0);
}

function App(): ReactNode {
  const path = usePathname();
  useLayoutEffect(() => {
    document.documentElement.lang = editionAt(site.frame, path).locale;
  }, [path]);
  return (
    <WithAgentPanel mode={mode} isDemoStack={DEMO_SETTINGS.isDemoStack} path={path}>
      <WebMcpProvider config={{ ...config, navigate: open }}>
        <SiteView frame={site.frame} path={path} page={findPage(site, path)} navigate={open} />
      </WebMcpProvider>
    </WithAgentPanel>
  );
}

createRoot(document.getElementById("root") as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
