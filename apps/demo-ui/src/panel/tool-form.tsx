import { type ReactNode, type SubmitEvent, useRef } from "react";
import { type Draft, toInput, withText } from "./draft.ts";
import { FilterEditor } from "./filter-editor.tsx";
import type { Input, RegisteredTool } from "./model-context.ts";
import { SchemaField } from "./schema-field.tsx";
import type { Stack } from "./use-stack.ts";

/** Optional input that is too useful to fold away. */
const ALWAYS_SHOWN = ["contentType", "filters", "sort"];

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
  const { properties = {}, required = [] } = tool.inputSchema ?? {};
  const names = Object.keys(properties);
  const shown = names.filter((name) => required.includes(name) || ALWAYS_SHOWN.includes(name));
  const folded = names.filter((name) => !shown.includes(name));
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
    // A double click must not add to the basket twice.
    if (!onCancel) onCall(toInput(draft, tool.inputSchema, stack.fields));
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
        <details>
          <summary>Optional input{filled.length > 0 && ` (${filled.join(", ")} set)`}</summary>
          {folded.map(toField)}
        </details>
      )}
      <p className="hint">{tool.description}</p>
      <div className="actions">
        <button type="submit" className="primary" ref={callButton} aria-disabled={Boolean(onCancel)}>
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
