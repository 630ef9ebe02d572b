import type { CdaConfig } from "@contentstack-webmcp/cda-queries/internal";
import type { ContentSource, SearchIndex, SnapshotLocation } from "@contentstack-webmcp/search/internal";
import type { SerializerOverrides } from "@contentstack-webmcp/serializers/internal";
import type * as v from "valibot";
import type { ToolChoices } from "./manifest.ts";
import type { ToolCallOptions } from "./tool-call.ts";

/** The one object that configures direct mode, the server and the CLI. */
export interface ContentstackConfig extends ToolCallOptions, CdaConfig {
  tools?: ToolChoices;
  /** Your own markdown for a rich text node, a block or a content type. */
  serializers?: SerializerOverrides;
  /** The most characters that one read returns. Default: 6,000. */
  maxReadChars?: number;
  /** Keeps the replica in OpenSearch or another service instead of in memory. */
  searchIndex?: SearchIndex;
  /** What `contentstack-webmcp snapshot` wrote: its URL, or on Node its folder. The replica starts from it. */
  snapshot?: SnapshotLocation;
}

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

export interface Answer {
  /** What a route sends. */
  data: object;
  /** What an agent reads. */
  text: string;
  /** A better answer may be ready soon, so this one should not be kept. */
  provisional?: boolean;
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
  /** The URL of the entry that a read of this path gives. `undefined` if it gives none, or fails. */
  findUrl(path: string): Promise<string | undefined>;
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
