"use client";

import { callRoute, defineTool } from "@contentstack-webmcp/core";
import { useWebMcpTool, WebMcpProvider } from "@contentstack-webmcp/react";
import { editionAt, type Frame, WithAgentPanel } from "demo-ui";
import { usePathname, useRouter } from "next/navigation";
import { type ReactNode, useEffect } from "react";
import { kitTool } from "../lib/kit.ts";

const weighKit = defineTool({
  ...kitTool,
  annotations: { readOnlyHint: true },
  execute: (input, { signal }) => callRoute("/api/contentstack/kit", input, { signal }),
});

function KitTool(): ReactNode {
  useWebMcpTool(weighKit, { enabled: usePathname().includes("/shop") });
  return null;
}

/**
 * The history entry that a plain `#fragment` link adds has none of Next's state, and Next ignores Back to
 * such an entry. Its own `replaceState` adds that state.
 */
function useFragmentHistory(): void {
  useEffect(() => {
    function adopt(): void {
      if (!history.state) history.replaceState(null, "", location.href);
    }
    addEventListener("hashchange", adopt);
    return () => removeEventListener("hashchange", adopt);
  }, []);
}

interface ShellProps {
  frame: Frame;
  isDemoStack: boolean;
  children: ReactNode;
}

export function Shell({ frame, isDemoStack, children }: ShellProps): ReactNode {
  const router = useRouter();
  const path = usePathname();
  useFragmentHistory();
  return (
    <html lang={editionAt(frame, path).locale}>
      <body>
        <WithAgentPanel
          mode="Next.js, proxy mode: the tools call this site's server, which holds the token."
          isDemoStack={isDemoStack}
          path={path}
        >
          <WebMcpProvider
            config={{
              proxy: "/api/contentstack",
              tools: { contentstack_search_assets: true, contentstack_navigate: true },
              navigate: (to) => router.push(to),
            }}
          >
            <KitTool />
            {children}
          </WebMcpProvider>
        </WithAgentPanel>
      </body>
    </html>
  );
}
