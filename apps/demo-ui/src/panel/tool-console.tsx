import { type ReactNode, useEffect, useRef, useState } from "react";
import { CallView } from "./call-view.tsx";
import { type Draft, fitToFields, toDraft, withoutFolded } from "./draft.ts";
import { DEMO_EXAMPLES, examplesFor } from "./examples.ts";
import type { Input, RegisteredTool } from "./model-context.ts";
import { ToolForm } from "./tool-form.tsx";
import { useCalls } from "./use-calls.ts";
import { useRegisteredTools } from "./use-registered-tools.ts";
import { useStack } from "./use-stack.ts";

interface ToolConsoleProps {
  isDemoStack: boolean;
  path: string;
}

/** Lists the page's tools and calls the chosen one. Each tool keeps its own form and its latest answer. */
export function ToolConsole({ isDemoStack, path }: ToolConsoleProps): ReactNode {
  const tools = useRegisteredTools();
  const [chosen, setChosen] = useState("contentstack_search_entries");
  const [drafts, setDrafts] = useState<Record<string, Draft>>({});
  const [draftsPath, setDraftsPath] = useState(path);
  const calls = useCalls();
  const output = useRef<HTMLDivElement>(null);

  const findTool = (name: string): RegisteredTool | undefined => tools?.find((each) => each.name === name);
  const tool = findTool(chosen) ?? tools?.[0];
  const draft = (tool && drafts[tool.name]) ?? toDraft({});
  const call = tool && calls.latest[tool.name];
  const stack = useStack(findTool("contentstack_list_types"), draft.texts.contentType ?? "");
  const examples = isDemoStack ? DEMO_EXAMPLES : examplesFor(stack.contentTypes);

  // A cursor, a locale or a quantity was meant for the page on which it was typed.
  if (path !== draftsPath) {
    const kept = Object.entries(drafts).map(([name, each]) => [
      name,
      withoutFolded(each, findTool(name)?.inputSchema),
    ]);
    setDrafts(Object.fromEntries(kept));
    setDraftsPath(path);
  }

  // A call scrolls into view as it starts and as it ends, but not when its tool is chosen again.
  const seen = useRef(new WeakSet<object>());
  useEffect(() => {
    if (!call || seen.current.has(call)) return;
    seen.current.add(call);
    output.current?.scrollIntoView({ block: call.answer ? "start" : "nearest" });
  }, [call]);

  /** Fills in a tool's form and calls it. */
  function run(toolName: string, input: Input): void {
    const target = findTool(toolName);
    if (!target) return;
    setChosen(toolName);
    setDrafts({ ...drafts, [toolName]: withoutFolded(toDraft(input), target.inputSchema) });
    calls.start(target, input);
    output.current?.focus({ preventScroll: true });
  }

  if (!tools) return null;
  if (!tool) return <p className="notice">This page has no tools registered.</p>;
  return (
    <>
      <fieldset className="chips">
        <legend>Try an example</legend>
        {examples.map(({ label, toolName, input }) => (
          <button key={label} type="button" onClick={() => run(toolName, input)}>
            {label}
          </button>
        ))}
      </fieldset>
      <fieldset className="chips">
        <legend>Or call a tool on this page ({tools.length})</legend>
        {tools.map(({ name }) => (
          <label key={name}>
            <input
              type="radio"
              name="tool"
              aria-label={name}
              checked={name === tool.name}
              onChange={() => setChosen(name)}
            />
            {name.replace("contentstack_", "")}
          </label>
        ))}
      </fieldset>
      <ToolForm
        key={tool.name}
        tool={tool}
        stack={stack}
        draft={fitToFields(draft, stack.fields)}
        onChange={(changed) => setDrafts({ ...drafts, [tool.name]: changed })}
        onCall={(input) => calls.start(tool, input)}
        onCancel={call && !call.answer ? () => call.controller.abort() : undefined}
      />
      <div role="status" ref={output} tabIndex={-1}>
        {call && <CallView call={call} onRead={(url) => run("contentstack_get_entry_by_url", { url })} />}
      </div>
    </>
  );
}
