import type {
  Answer,
  ContentstackConfig,
  Findings,
  SnapshotConfig,
  ToolCallOptions,
  ToolChoices,
  ToolResult,
  Visitor,
} from "@contentstack-webmcp/tools/internal";
import type * as v from "valibot";

export interface ToolAnnotations {
  readOnlyHint?: boolean;
  untrustedContentHint?: boolean;
  consequentialHint?: boolean;
}

export interface ToolDefinition<Input extends v.GenericSchema = v.GenericSchema> {
  name: string;
  title?: string;
  description: string;
  /** A valibot object schema. It checks the input and gives the JSON Schema that agents see. */
  input?: Input;
  /** A JSON Schema instead of `input`. Nothing then checks the input. */
  inputSchema?: object;
  annotations?: ToolAnnotations;
  /** Returns text, or data to send as JSON. The message of an error that it throws goes to the agent. */
  execute(input: v.InferOutput<Input>, context: { signal: AbortSignal }): unknown;
}

/** A tool as `document.modelContext.registerTool` takes it. Its `execute` never throws. */
export interface WebMcpTool extends Omit<ToolDefinition, "input" | "execute"> {
  execute(input?: unknown, context?: { signal?: AbortSignal }): Promise<ToolResult>;
}

export interface RegisterOptions extends ToolCallOptions {
  /** Removes the tools when it aborts. */
  signal?: AbortSignal;
}

interface PageOptions extends RegisterOptions {
  /** The visitor's Personalize variant aliases. */
  variants?: readonly string[] | (() => readonly string[] | undefined);
  /** The site's router, for `contentstack_navigate`. Default: a full page load. */
  navigate?(path: string): void;
}

export interface ProxyOptions extends PageOptions {
  /** The base path or URL of the server's routes. */
  proxy: string;
  tools?: ToolChoices;
}

export interface DirectOptions extends ContentstackConfig, PageOptions {
  proxy?: undefined;
}

export interface SnapshotOptions extends SnapshotConfig, PageOptions {
  proxy?: undefined;
}

/** `proxy` chooses proxy mode, else `snapshot` chooses snapshot mode. */
export type ContentstackToolsOptions = ProxyOptions | SnapshotOptions | DirectOptions;

/** Runs the content tool at a route and gives its text or its data. The modes differ in this alone. */
export type CallTool = <Format extends "text" | "data">(
  format: Format,
  route: string,
  input: object,
  visitor: Visitor,
) => Promise<Pick<Answer, Format> & Findings>;
