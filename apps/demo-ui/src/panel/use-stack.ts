import { useEffect, useState } from "react";
import { unescapeMarkdown } from "./markdown.ts";
import { callTool, type RegisteredTool } from "./model-context.ts";

// The panel learns about the stack as an agent does: from the text of `contentstack_list_types`.

export interface Overview {
  contentTypes: string[];
  locales: string[];
}

export interface FilterField {
  name: string;
  kind: string;
  sortable: boolean;
  /** The values that entries hold, where the tool names them. */
  values: string[];
  /** Of a number or date, such as "39 to 389". */
  range?: string;
}

const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 15_000;

/** The tool's answer, or "" until there is one. After a failure it asks again. */
function useAnswer(tool: RegisteredTool | undefined, contentType: string | undefined): string {
  const [answers, setAnswers] = useState(new Map<string | undefined, string>());
  const answer = answers.get(contentType);
  useEffect(() => {
    if (!tool || answer !== undefined) return;
    const controller = new AbortController();
    const { signal } = controller;
    let retry: ReturnType<typeof setTimeout> | undefined;
    const ask = async (waitMs: number): Promise<void> => {
      const { text, isError } = await callTool(tool, { contentType }, signal);
      if (!isError) setAnswers((known) => new Map(known).set(contentType, text));
      else if (!signal.aborted) retry = setTimeout(ask, waitMs, Math.min(waitMs * 2, LONGEST_RETRY_MS));
    };
    ask(FIRST_RETRY_MS);
    return () => {
      controller.abort();
      clearTimeout(retry);
    };
  }, [tool, contentType, answer]);
  return answer ?? "";
}

export function parseOverview(text: string): Overview {
  const types = /^Content types:\n((?:.+\n?)*)/m.exec(text)?.[1] ?? "";
  // Each type has a line of its own, unless there are so many that one line names them all.
  const items = types.startsWith("- ") ? types.split("\n") : types.split(", ");
  return {
    contentTypes: items.flatMap((item) => /\w+/.exec(item)?.[0] ?? []),
    locales: /^Locales: (.+)/m.exec(text)?.[1]?.split(", ") ?? [],
  };
}

const LISTED_VALUE = /(?:"([^"]*, .*?)"|(.+?))(?: \(\d+\))?(?:, |$)/g;

/** Reads lines such as `- category (select, sorts): packs (1), sleep (2)`. */
export function parseFields(text: string): FilterField[] {
  const lines = [...text.matchAll(/^- (\S+) \((\w+)(.*?)\)(?:: (.+))?$/gm)];
  return lines.map(([, name = "", kind = "", traits = "", escaped = ""]) => {
    const field = { name, kind, sortable: traits.endsWith("sorts") };
    const held = unescapeMarkdown(escaped);
    if (kind === "number" || kind === "date") return { ...field, values: [], range: held };
    if (kind === "boolean") return { ...field, values: ["true", "false"] };
    const items = held.replace(/, and \d+ more$/, "").matchAll(LISTED_VALUE);
    return { ...field, values: Array.from(items, ([, quoted, plain = ""]) => quoted ?? plain) };
  });
}

export interface Stack extends Overview {
  /** Of the chosen content type. */
  fields: FilterField[];
}

/** What the form can offer as choices. Without an answer the lists are empty, and the form takes text. */
export function useStack(listTypes: RegisteredTool | undefined, contentType: string): Stack {
  const overview = parseOverview(useAnswer(listTypes, undefined));
  const fields = useAnswer(overview.contentTypes.includes(contentType) ? listTypes : undefined, contentType);
  return { ...overview, fields: parseFields(fields) };
}
