import { join } from "node:path";
import type { Field } from "@contentstack-webmcp/cda-queries";
import { leafFields } from "@contentstack-webmcp/cda-queries/internal";
import type { ContentstackConfig } from "@contentstack-webmcp/tools";
import { generateStack, type LoggedRequest, readExport, type StackData } from "cda-emulator";
import { startProcess } from "../packages/search/test/load.ts";
import * as suites from "../packages/search/test/quality.ts";
import { root } from "../scripts/processes.ts";
import type { BaselineConfig } from "./baseline.ts";

export interface Stack {
  name: string;
  /** An export's folder, or the size of a generated stack. */
  stack: string | { entries: number; contentTypes: number };
  policy: Omit<ContentstackConfig, "stack">;
}

export interface Cda {
  data: StackData;
  config: ContentstackConfig;
  baseline: BaselineConfig;
  /** The requests since this was last called. */
  takeRequests(): Promise<LoggedRequest[]>;
  /** Runs one of the emulator's controls. */
  control(name: string, ...args: unknown[]): Promise<unknown>;
}

const MAX_INCLUDE_DEPTH = 3;

const pagesOf = (name: string, folder: string): Stack => ({
  name,
  stack: join(root, "../shared/stacks", folder),
  policy: { contentTypes: "pages" },
});

export const { compass, starterApp, demo }: Record<"compass" | "starterApp" | "demo", Stack> = suites;
export const portfolio = pagesOf("portfolio", "stack-nextjs-portfolio");
export const sharedStacks = [compass, starterApp, portfolio, pagesOf("kickstart", "kickstart-stack-seed")];

export const generated = (entries: number, contentTypes: number): Stack => ({
  name: `${entries.toLocaleString("en")} entries`,
  stack: { entries, contentTypes },
  policy: { contentTypes: "pages", embeddedTypes: ["author"] },
});

/** The references that a value really holds, each with its path. */
export function referencesIn(value: unknown, path: string[] = []): { path: string; type: string }[] {
  if (Array.isArray(value)) return value.flatMap((item) => referencesIn(item, path));
  if (typeof value !== "object" || value === null) return [];
  if ("_content_type_uid" in value && path.length > 0) {
    return [{ path: path.join("."), type: String(value._content_type_uid) }];
  }
  return Object.entries(value).flatMap(([key, inner]) => referencesIn(inner, [...path, key]));
}

/** For each page type: the references that our tools resolve too, and the fields that a regex can search. */
function describeTypes(data: StackData, { contentTypes, embeddedTypes = [] }: Stack["policy"]) {
  const pages = data.contentTypes.filter(({ uid, schema }) =>
    contentTypes === "pages" ? schema.some((field) => field.uid === "url") : contentTypes.includes(uid),
  );
  function pathsFrom(type: string, depth: number): string[] {
    if (depth === MAX_INCLUDE_DEPTH) return [];
    const paths = referencesIn(Object.values(data.entries[type] ?? {})).flatMap(({ path, type: to }) => {
      if (embeddedTypes.includes(to)) return [path, ...pathsFrom(to, depth + 1).map((on) => `${path}.${on}`)];
      return pages.some(({ uid }) => uid === to) ? [path] : [];
    });
    return [...new Set(paths)];
  }
  const textFields = (schema: Field[]): string[] =>
    leafFields(schema).flatMap(({ field, path }) =>
      field.data_type === "text" && !field.enum ? [path] : [],
    );
  return Object.fromEntries(
    pages.map(({ uid, schema }) => [
      uid,
      { include: pathsFrom(uid, 0), textFields: textFields(schema as Field[]) },
    ]),
  );
}

/** Does some work while an emulator serves a stack from a process of its own. */
export async function withCda<Result>(
  { stack, policy }: Stack,
  latencyMs: number,
  work: (cda: Cda) => Promise<Result>,
): Promise<Result> {
  const isExport = typeof stack === "string";
  const data = isExport ? readExport(stack) : generateStack(stack);
  const source = isExport ? ["--stack", stack] : ["--generate", stack.entries, "--types", stack.contentTypes];
  const args = [...source, "--latency", latencyMs, "--port", 0].map(String);
  const { line, stop } = await startProcess("apps/cda-emulator/src/cli.ts", args);
  try {
    const endpoint = line.split(" ").at(-1);
    const credentials = { apiKey: "demo", deliveryToken: "demo", environment: "demo", endpoint };
    const send = async (name: string, init?: RequestInit) =>
      (await fetch(new URL(`/__emulator/${name}`, endpoint), init)).json();
    const control = (name: string, ...args: unknown[]) =>
      send(name, { method: "POST", body: JSON.stringify(args) });
    return await work({
      data,
      config: { ...policy, stack: credentials, tools: { contentstack_search_assets: true } },
      baseline: { stack: credentials, locale: policy.locales?.[0], types: describeTypes(data, policy) },
      control,
      async takeRequests() {
        const requests = await send("requests");
        await control("clearRequests");
        return requests;
      },
    });
  } finally {
    await stop();
  }
}
