import {
  type CdaClient,
  type ExtraPage,
  type FilterField,
  type Term,
  taxonomiesOf,
} from "@contentstack-webmcp/cda-queries/internal";
import { append, findExtras, type Page, type SiteClient, typesOf } from "@contentstack-webmcp/pages/internal";
import { unitOf } from "@contentstack-webmcp/serializers/internal";
import type { Copy } from "../../replica/copy.ts";
import { packTraces } from "../../replica/rule-traces.ts";
import type { MemoryStore } from "../../stores/memory.ts";
import {
  GENERATOR,
  type Hash,
  hashOf,
  type LocaleIndex,
  MANIFEST,
  type Manifest,
  pathOf,
  type ServerIndex,
  SNAPSHOT_FORMAT,
  type TableRoot,
  type UnlistedPage,
} from "../format.ts";
import { createSeal } from "../seal.ts";
import { toLocaleRows } from "./locale-rows.ts";
import { toSiteUrlRows } from "./site-urls.ts";
import { type Save, type TableSize, writeTable } from "./write-table.ts";

/** Under 9,000 files in all, since some hosts take only 20,000 for a whole site. */
const TABLES = {
  pages: { fileSize: 3000, maxFiles: 4600 },
  postings: { fileSize: 8000, maxFiles: 2600 },
  frequencies: { fileSize: 4000, maxFiles: 400 },
  columns: { fileSize: 6000, maxFiles: 300 },
  links: { fileSize: 24_000, maxFiles: 200 },
  paths: { fileSize: 6000, maxFiles: 200 },
  dependents: { fileSize: 16_000, maxFiles: 100 },
} satisfies Record<string, TableSize>;

export interface EncodeOptions {
  /** Lets a tab read it. Otherwise every file is encrypted, for servers that have the delivery token. */
  public?: boolean;
  /** For the tabs that read it. */
  maxReadChars?: number;
}

/** Of a number's schema, which has notes for editors, tools need only the unit and the scale. */
function toPublicField(field: FilterField): FilterField {
  if (!field.number) return field;
  const { uid, data_type, options } = field.number;
  return {
    ...field,
    number: { uid, data_type, options: { unit: unitOf(field.number), scale: options?.scale } },
  };
}

/** Those that agents can filter by. A state also has those of embedded types. */
function publicTaxonomies({ policy, state }: Copy, locale: string): Record<string, Term[]> {
  const uids = taxonomiesOf(policy.typeInfos.flatMap(({ fields }) => fields));
  return Object.fromEntries(uids.map((uid) => [uid, state.terms[locale]?.[uid] ?? []]));
}

async function writeLocale(copy: Copy, locale: string, listed: Page[], save: Save): Promise<Hash> {
  const rows = await toLocaleRows(listed);
  function write(table: Exclude<keyof typeof TABLES, "dependents">): Promise<TableRoot> {
    const { fileSize, maxFiles } = TABLES[table];
    return writeTable(rows[table], { fileSize, maxFiles: maxFiles / copy.state.locales.length }, save);
  }
  const index: LocaleIndex = {
    counts: rows.counts,
    languages: rows.languages,
    length: rows.length,
    documents: await save(JSON.stringify(rows.documents)),
    taxonomies: await save(JSON.stringify(publicTaxonomies(copy, locale))),
    pages: await write("pages"),
    links: await write("links"),
    paths: await write("paths"),
    columns: await write("columns"),
    frequencies: await write("frequencies"),
    postings: await write("postings"),
  };
  return save(JSON.stringify(index));
}

function toDependents(pages: Page[]): Map<string, string[]> {
  const dependents = new Map<string, string[]>();
  for (const { key, dependencies } of pages) for (const each of dependencies) append(dependents, each, key);
  return new Map([...dependents].map(([dependency, keys]) => [dependency, [...new Set(keys)].sort()]));
}

const toUnlistedPage = ({ contentType, uid, locale, storedUrl }: Page): UnlistedPage => ({
  contentType,
  uid,
  locale,
  storedUrl,
});

/** The extra pages as a tab needs them: with the site's text, and less those that are closed or unlisted. */
async function listedExtraPages(
  client: SiteClient,
  { state }: Copy,
  listed: Page[],
): Promise<ExtraPage[] | undefined> {
  if (!client.config.extraPages) return undefined;
  const keys = new Set(listed.map(({ key }) => key));
  const byLocale = await Promise.all(state.locales.map((locale) => findExtras(client, locale)));
  const pages = new Map<string, ExtraPage>();
  for (const { config, page, isMissing } of byLocale.flat().filter(({ page }) => keys.has(page.key))) {
    const shared = pages.get(config.url);
    // A translation of the site's own text is kept under its own URL.
    const url = shared && shared.markdown !== config.markdown ? (page.url ?? config.url) : config.url;
    if (!pages.has(url)) pages.set(url, { ...config, url, ...(isMissing && { isMissing }) });
  }
  return [...pages.values()];
}

/** Splits a copy in memory into files, of which the manifest comes last. Gives how many pages are listed. */
export async function encodeSnapshot(
  client: CdaClient,
  copy: Copy,
  options: EncodeOptions,
  write: (path: string, text: string) => Promise<void>,
): Promise<number> {
  const seal = await createSeal(client.config.stack.deliveryToken);
  const savePlain: Save = async (text) => {
    const hash = await hashOf(text);
    await write(pathOf(hash), text);
    return hash;
  };
  const saveSealed: Save = async (text) => savePlain(await seal.close(text));
  const save = options.public ? savePlain : saveSealed;

  const indexes: Record<string, Hash> = {};
  const unlisted: ServerIndex["unlisted"] = {};
  let allListed: Page[] = [];
  for (const locale of copy.state.locales) {
    const pages = (copy.store as MemoryStore).pagesIn(locale).all();
    pages.sort((a, b) => (a.key < b.key ? -1 : 1));
    const listed = pages.filter((page) => !page.unlisted);
    const heads = pages.filter((page) => page.unlisted).map(toUnlistedPage);
    indexes[locale] = await writeLocale(copy, locale, listed, save);
    if (heads.length > 0) unlisted[locale] = await saveSealed(JSON.stringify(heads));
    allListed = allListed.concat(listed);
  }

  const { syncToken, revision: _, ...state } = copy.state;
  const traces = copy.traces.all();
  const server: ServerIndex = {
    state,
    packedRuleTraces: traces.length > 0 ? await packTraces(traces) : undefined,
    indexes,
    unlisted,
    dependents: await writeTable(toDependents(allListed), TABLES.dependents, saveSealed),
  };
  const extraPages = await listedExtraPages(client, copy, allListed);
  const siteUrls = toSiteUrlRows({ ...client, config: { ...client.config, extraPages } }, allListed);
  const head = { generator: GENERATOR, format: SNAPSHOT_FORMAT } as const;
  const manifest: Manifest = {
    ...head,
    syncToken,
    config: { site: client.config.site, extraPages, maxReadChars: options.maxReadChars },
    locales: client.locales,
    masterLocale: state.masterLocale,
    valuesAt: state.valuesAt,
    types: typesOf(copy.policy).map((type) => ({ ...type, fields: type.fields.map(toPublicField) })),
    indexes,
    siteUrls: siteUrls && { ...siteUrls, byPath: await writeTable(siteUrls.byPath, TABLES.paths, save) },
    server: await saveSealed(JSON.stringify(server)),
  };
  const text = JSON.stringify(manifest);
  await write(MANIFEST, options.public ? text : JSON.stringify({ ...head, sealed: await seal.close(text) }));
  return allListed.length;
}
