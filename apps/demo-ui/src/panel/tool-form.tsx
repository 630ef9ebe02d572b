import { type MouseEvent, type ReactNode, type SubmitEvent, useRef } from "react";
import { type Draft, isFolded, toInput, withoutFolded, withText } from "./draft.ts";
import { FilterEditor } from "./filter-editor.tsx";
import type { Input, RegisteredTool } from "./model-context.ts";
import { SchemaField } from "./schema-field.tsx";
import type { Stack } from "./use-stack.ts";

interface ToolFormProps {
  tool: RegisteredTool;
  stack: Stack;
  draft: Draft;
  onChange(draft: Draft): void;
  onCall(input: Input): void;
  /** Set while a call runs. */
  onCancel?(): void;
}

export function ToolForm({ tool, stack, draft, onChange, onCall, onCancel }: ToolFormProps): ReactNode {
  const callButton = useRef<HTMLButtonElement>(null);
  const fold = useRef<HTMLDetailsElement>(null);
  const { properties = {}, required = [] } = tool.inputSchema ?? {};
  const names = Object.keys(properties);
  const shown = names.filter((name) => !isFolded(name, tool.inputSchema));
  const folded = names.filter((name) => isFolded(name, tool.inputSchema));
  const filled = folded.filter((name) => draft.texts[name]);

  const toField = (name: string): ReactNode =>
    name === "filters" ? (
      <FilterEditor
        key={name}
        rows={draft.filters}
        fields={stack.fields}
        onChange={(filters) => onChange({ ...withText(draft, "cursor", ""), filters })}
      />
    ) : (
      <SchemaField
        key={name}
        name={name}
        schema={properties[name] ?? {}}
        required={required.includes(name)}
        stack={stack}
        value={draft.texts[name] ?? ""}
        onChange={(text) => onChange(withText(draft, name, text))}
      />
    );

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (onCancel) return;
    onCall(toInput(draft, tool.inputSchema, stack.fields));
    // Input that is out of sight must not shape the next call.
    if (!fold.current?.open) onChange(withoutFolded(draft, tool.inputSchema));
  }

  /** A quick tool has answered before the second click of a double click, and would run again. */
  function ignoreRepeat(event: MouseEvent): void {
    if (event.detail > 1) event.preventDefault();
  }

  function cancel(): void {
    callButton.current?.focus();
    onCancel?.();
  }

  return (
    <form onSubmit={submit} autoComplete="off" autoCapitalize="off" spellCheck={false}>
      <h3>{tool.name}</h3>
      {shown.map(toField)}
      {folded.length > 0 && (
        <details ref={fold}>
          <summary>Optional input{filled.length > 0 && ` (${filled.join(", ")} set)`}</summary>
          {folded.map(toField)}
        </details>
      )}
      <p className="hint">{tool.description}</p>
      <div className="actions">
        <button
          type="submit"
          className="primary"
          ref={callButton}
          aria-disabled={Boolean(onCancel)}
          onClick={ignoreRepeat}
        >
          {onCancel ? "Calling…" : "Call"}
        </button>
        {onCancel && (
          <button type="button" onClick={cancel}>
            Cancel
          </button>
        )}
      </div>
    </form>
  );
}
