import { createMemoryIndex } from "@contentstack-webmcp/search";
import { createOpenSearchIndex } from "@contentstack-webmcp/search/opensearch";
import { Client } from "@opensearch-project/opensearch";
import { expect, test } from "vitest";
import { testIndexContract } from "./contract.ts";

testIndexContract(() => createMemoryIndex());

test("OpenSearch Serverless is refused before any request", () => {
  const client = new Client({ node: "https://shop.eu-west-1.aoss.amazonaws.com" });
  expect(() => createOpenSearchIndex({ client })).toThrow(/Serverless is not supported/);
});
