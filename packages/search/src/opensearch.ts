import { WebMcpError } from "@contentstack-webmcp/cda-queries/internal";
import type { Client } from "@opensearch-project/opensearch";
import { MAPPINGS } from "./stores/opensearch/records.ts";
import { QUICKLY } from "./stores/opensearch/requests.ts";
import { OpenSearchStore, STATE_ID, writeAlias } from "./stores/opensearch/store.ts";
import type { SearchIndex } from "./stores/types.ts";

export interface OpenSearchIndexOptions {
  client: Client;
  /** Starts the names of its indexes and aliases. Use one for each stack, environment and policy. */
  name?: string;
}

const NOT_FOUND = 404;

/**
 * A replica in OpenSearch, which any number of server processes share.
 *
 * @example
 * const searchIndex = createOpenSearchIndex({ client: new Client({ node: process.env.OPENSEARCH_URL }) });
 */
export function createOpenSearchIndex(options: OpenSearchIndexOptions): SearchIndex {
  const { client, name = "contentstack-webmcp" } = options;
  if (!/^[a-z0-9][a-z0-9._-]{0,199}$/.test(name)) {
    const message = "The name of an OpenSearch index takes lower-case letters, digits, dots, _ and -.";
    throw new WebMcpError("invalid_config", message);
  }
  if (client.connectionPool.connections.some(({ url }) => url.hostname.endsWith(".aoss.amazonaws.com"))) {
    const message =
      "OpenSearch Serverless is not supported, since it cannot refresh an index. Use a managed domain, or a snapshot.";
    throw new WebMcpError("invalid_config", message);
  }
  // Each format has aliases of its own, so that servers of the release before keep theirs during an upgrade.
  const publishedAlias = `${name}.v3`;
  const draftAlias = `${publishedAlias}.draft`;
  const previousAlias = `${name}.v2`;
  const earlierAliases = [name, previousAlias].flatMap((alias) => [alias, `${alias}.draft`]);

  async function open(alias: string): Promise<OpenSearchStore | undefined> {
    const { body } = await client.get({ index: alias, id: STATE_ID }, { ...QUICKLY, ignore: [NOT_FOUND] });
    return body.found ? new OpenSearchStore(client, body._index, body._source?.state) : undefined;
  }

  async function indexesBehind(alias: string): Promise<string[]> {
    const { statusCode, body } = await client.indices.getAlias({ name: alias }, { ignore: [NOT_FOUND] });
    return statusCode === NOT_FOUND ? [] : Object.keys(body);
  }

  async function deleteBehind(alias: string): Promise<void> {
    for (const index of await indexesBehind(alias)) await client.indices.delete({ index });
  }

  async function createDraft(): Promise<OpenSearchStore> {
    await deleteBehind(draftAlias);
    const index = `${publishedAlias}.${crypto.randomUUID().slice(0, 8)}`;
    const aliases = { [draftAlias]: {}, [writeAlias(index)]: {} };
    await client.indices.create({ index, body: { aliases, mappings: MAPPINGS } });
    return new OpenSearchStore(client, index);
  }

  async function publish(index: string): Promise<void> {
    const replaced = (await indexesBehind(publishedAlias)).filter((other) => other !== index);
    const actions = [
      { remove: { index, alias: draftAlias } },
      { add: { index, alias: publishedAlias } },
      ...replaced.map((old) => ({ remove_index: { index: old } })),
    ];
    await client.indices.updateAliases({ body: { actions } });
  }

  return {
    open: async () => (await open(publishedAlias)) ?? open(previousAlias),
    async draft(canResume) {
      const pending = await open(draftAlias);
      const store = pending?.state && canResume(pending.state) ? pending : await createDraft();
      return Object.assign(store, { publish: () => publish(store.index) });
    },
    async removeEarlierFormats() {
      for (const alias of earlierAliases) await deleteBehind(alias);
    },
  };
}
