import type { WebMcpError } from "@contentstack-webmcp/cda-queries/internal";
import type { ContentSource } from "@contentstack-webmcp/search/internal";
import type * as v from "valibot";
import type { Answer } from "./answer.ts";

/** What a call knows of its caller beside the input. */
export interface Visitor {
  signal?: AbortSignal;
  pageLanguage?: string;
  /** The origin and path of the page that the visitor has open. */
  pageUrl?: string;
  variants?: readonly string[];
}

export interface ToolContext {
  source: ContentSource;
  maxReadChars: number;
  visitor: Visitor;
}

interface Tool<Input extends v.GenericSchema> {
  name: string;
  title: string;
  description: string;
  input: Input;
  /** Off until the site turns it on. */
  optIn?: boolean;
}

/** Reads content, wherever the credentials are: in the tab, on the server or in a terminal. */
export interface ContentTool<Input extends v.GenericSchema = v.GenericSchema> extends Tool<Input> {
  route: string;
  run(input: v.InferOutput<Input>, context: ToolContext): Promise<Answer>;
}

/** The visitor's tab. */
export interface Tab {
  url: string;
  /** Gives the text of a content tool's answer, in either mode. */
  call(route: string, input: object): Promise<string>;
  /** The URL of the entry that a read with this input gives, or why it gives none. It rejects only when cancelled. */
  findUrl(input: { url: string; locale?: string }): Promise<{ url?: string; error?: WebMcpError }>;
  navigate(path: string): void;
}

/** Needs the visitor's tab, and so always runs there. */
export interface TabTool<Input extends v.GenericSchema = v.GenericSchema> extends Tool<Input> {
  /** The route that it reads through. */
  uses?: string;
  run(input: v.InferOutput<Input>, tab: Tab): Promise<string>;
}

export const contentTool = <Input extends v.GenericSchema>(tool: ContentTool<Input>): ContentTool => tool;
export const tabTool = <Input extends v.GenericSchema>(tool: TabTool<Input>): TabTool => tool;

/** A tool without its code. */
export interface ToolInfo {
  name: string;
  title: string;
  description: string;
  inputSchema: object;
  annotations: { readOnlyHint: boolean; untrustedContentHint?: boolean };
  /** Of a content tool. A tool without one runs in the tab. */
  route?: string;
  /** The route that a tool in the tab reads through. */
  uses?: string;
  optIn?: boolean;
}
