"use client";

import { Fragment, type ReactNode, useEffect, useRef, useState } from "react";
import { getModelContext, loadPolyfill } from "./model-context.ts";
import { ToolConsole } from "./tool-console.tsx";

function PolyfillOffer({ onLoad }: { onLoad(): void }): ReactNode {
  const [hasFailed, setFailed] = useState(false);
  const load = (): Promise<void> => loadPolyfill().then(onLoad, () => setFailed(true));
  return (
    <div className="notice">
      <p>
        This browser has no WebMCP, so the site registered no tools. To try them, load a polyfill, or start
        Chrome with <code>--enable-features=WebMCP</code>.
      </p>
      <button type="button" className="primary" onClick={load}>
        Load the polyfill
      </button>
      {hasFailed && <p role="alert">The polyfill could not be loaded. Check the connection and try again.</p>}
    </div>
  );
}

interface WithAgentPanelProps {
  /** Says how this demo reaches Contentstack. */
  mode: string;
  isDemoStack: boolean;
  /** Of the page on screen. */
  path: string;
  /** The site, with its `WebMcpProvider`. */
  children: ReactNode;
}

/** Puts a panel beside the site, in which a person can do what an agent would. */
export function WithAgentPanel({ mode, isDemoStack, path, children }: WithAgentPanelProps): ReactNode {
  // Once opened, the panel stays mounted, so that closing it loses nothing.
  const [state, setState] = useState<"unopened" | "open" | "closed">("unopened");
  const [isPolyfilled, setPolyfilled] = useState(false);
  const opener = useRef<HTMLButtonElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const close = (): void => setState("closed");

  useEffect(() => {
    if (state === "open") heading.current?.focus();
    if (state === "closed") opener.current?.focus();
  }, [state]);

  function onPolyfill(): void {
    heading.current?.focus();
    setPolyfilled(true);
  }

  return (
    <>
      {/* The site looks for WebMCP when it mounts, so it mounts again once the polyfill is there. */}
      <Fragment key={String(isPolyfilled)}>{children}</Fragment>
      <aside
        className="agent"
        lang="en"
        aria-label="Agent panel"
        onKeyDown={({ key }) => key === "Escape" && close()}
      >
        <button
          type="button"
          className="opener"
          ref={opener}
          hidden={state === "open"}
          onClick={() => setState("open")}
        >
          Try the agent tools
        </button>
        {state !== "unopened" && (
          <div className="panel" hidden={state === "closed"}>
            <header>
              <h2 ref={heading} tabIndex={-1}>
                Agent panel
              </h2>
              <button type="button" onClick={close}>
                Close
              </button>
            </header>
            <div className="panel-body">
              <p className="hint">{mode}</p>
              {isPolyfilled && <p className="notice">A polyfill stands in for WebMCP until you reload.</p>}
              {getModelContext() ? (
                <ToolConsole isDemoStack={isDemoStack} path={path} />
              ) : (
                <PolyfillOffer onLoad={onPolyfill} />
              )}
            </div>
          </div>
        )}
      </aside>
    </>
  );
}
