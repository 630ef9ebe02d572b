import { type ReactNode, useId } from "react";
import { Choice } from "./choice.tsx";
import { isTextList, sortsFor } from "./draft.ts";
import type { JsonSchema } from "./model-context.ts";
import type { Stack } from "./use-stack.ts";

function choicesFor(name: string, schema: JsonSchema, { contentTypes, locales, fields }: Stack): string[] {
  if (name === "contentType") return contentTypes;
  if (name === "locale") return locales;
  if (name === "term") return fields.flatMap(({ kind, values }) => (kind === "taxonomy" ? values : []));
  if (name === "sort") return sortsFor(fields);
  return schema.type === "boolean" ? ["true", "false"] : (schema.enum?.map(String) ?? []);
}

interface SchemaFieldProps {
  name: string;
  schema: JsonSchema;
  required: boolean;
  stack: Stack;
  value: string;
  onChange(value: string): void;
}

export function SchemaField({ name, schema, required, stack, value, onChange }: SchemaFieldProps): ReactNode {
  const id = useId();
  const control = { id, required, value, "aria-describedby": `${id}-hint` };
  return (
    <div className="field">
      <label htmlFor={id}>{name}</label>
      {schema.type === "array" || schema.type === "object" ? (
        <textarea
          {...control}
          rows={2}
          placeholder={isTextList(schema) ? "One on each line" : "JSON"}
          onChange={({ target }) => onChange(target.value)}
        />
      ) : (
        <Choice
          {...control}
          choices={choicesFor(name, schema, stack)}
          placeholder={String(schema.default ?? "")}
          onChange={onChange}
        />
      )}
      <small id={`${id}-hint`}>{schema.description}</small>
    </div>
  );
}
