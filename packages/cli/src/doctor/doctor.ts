import type { CdaClient, ContentType } from "@contentstack-webmcp/cda-queries";
import {
  createPolicy,
  fetchAllTypes,
  findUnknownLocales,
  isPageType,
  listNames,
  MASTER_LOCALE,
  probeAssumptions,
} from "@contentstack-webmcp/cda-queries/internal";
import type { Page } from "@contentstack-webmcp/pages";
import { folderOf, watchingSite } from "@contentstack-webmcp/pages/internal";
import type { ContentstackConfig } from "@contentstack-webmcp/tools";
import { createSite } from "@contentstack-webmcp/tools";
import { isWebMcpEnabled } from "@contentstack-webmcp/tools/internal";
import { describeError } from "../describe-error.ts";
import { loadProject, type Project, type ProjectOptions } from "../project.ts";
import { explainFailure, listSettings } from "./connection.ts";
import { schemaRulings } from "./defaults.ts";
import { findUnreadFiles } from "./files.ts";
import { formatReport } from "./format.ts";
import { findLocales } from "./locales.ts";
import { applyPatches, type Patch } from "./patch.ts";
import { sortPatches } from "./questions.ts";
import type { Report, Suggestion } from "./report.ts";
import {
  findDroppedReferences,
  offerSingleEntries,
  suggestEmbeddedTypes,
  suggestScales,
  uidsOf,
} from "./schema.ts";
import { checkSite } from "./site/check-site.ts";
import { parseSiteUrl } from "./site/fetch-page.ts";
import { writeModule, writeOptions } from "./suggest-config.ts";
import { surveyEntries } from "./survey.ts";

export interface DoctorOptions extends ProjectOptions {
  json?: boolean;
  site?: string;
}

function checkTypes({ contentTypes, embeddedTypes = [] }: ContentstackConfig, all: ContentType[]): string[] {
  const known = uidsOf(all);
  const choices = `It has: ${listNames(known) || "none"}.`;
  if (contentTypes === "pages" && !all.some(isPageType)) {
    return [
      `No content type of the stack is a page type with a URL field, so list contentTypes in a config. ${choices}`,
    ];
  }
  const named = [...(contentTypes === "pages" ? [] : contentTypes), ...embeddedTypes];
  const unknown = named.filter((uid) => !known.includes(uid.trim().toLowerCase()));
  return unknown.length > 0 ? [`The stack has no content type ${listNames(unknown)}. ${choices}`] : [];
}

/** Asks the site that `--site` names, or else the config's. A closed page in an open folder stays, to show its switch. */
async function askForClosed(
  client: CdaClient,
  pages: Page[],
  siteUrl?: URL,
): Promise<{ pages: Page[]; closedFolders?: string[] }> {
  const site = siteUrl
    ? { name: siteUrl.host, ...client.config.site, url: siteUrl.href }
    : client.config.site;
  const { watch } = watchingSite({ ...client, config: { ...client.config, site } });
  if (!watch?.guards) return { pages };
  await watch.checkHome();
  await watch.keepOpen(pages);
  const { folders } = watch;
  return {
    pages: pages.filter(({ url }) => !folders.isFolderClosed(folderOf(watch.pathOf(url) ?? "/"))),
    closedFolders: folders.closed,
  };
}

/** Fills in the report step by step, so that a failure leaves what was learnt before it. */
async function examine(project: Project, report: Report, siteUrl?: URL): Promise<void> {
  const { config } = project;
  const { faults, warnings } = report;
  if (!isWebMcpEnabled()) warnings.push("CONTENTSTACK_WEBMCP_ENABLED is off, so agents get no tools.");
  const client = {
    ...createSite(config).client,
    watch: undefined,
    keepOpen: undefined,
    warn: (message: string) => warnings.push(message),
  };
  const all = await fetchAllTypes(client);
  faults.push(...checkTypes(config, all));
  if (faults.length > 0) return;

  const policy = createPolicy(client, all);
  const unknownLocales = await findUnknownLocales({ client, policy });
  const { locales, complete } = await findLocales(client);
  report.locales = locales;
  if (!complete) warnings.push("Locales were read from the newest 1,000 entries, so there may be more.");
  if (unknownLocales.length > 0) {
    faults.push(`The stack has no locale ${listNames(unknownLocales)}. It has: ${listNames(locales)}.`);
    return;
  }
  const unused =
    client.locales.length > 0 ? locales.filter((code) => !client.locales.includes(code)) : locales.slice(1);
  if (unused.length > 0) warnings.push(`Agents cannot read ${listNames(unused)} until locales lists them.`);

  report.droppedReferences = findDroppedReferences(all, policy, config.excludeFields);
  const scope = { client, policy, locale: client.locales[0] ?? MASTER_LOCALE };
  const { survey, pages: allPages, rulings } = await surveyEntries(scope, config.serializers);
  const { pages, closedFolders } = await askForClosed(client, allPages, siteUrl);
  report.survey = survey;
  report.unreadFiles = await findUnreadFiles(config, pages);
  report.closedFolders = closedFolders;
  report.defaults = [...schemaRulings(config, all, policy), ...rulings];
  report.assumptions = await probeAssumptions(scope);
  for (const { name, result, otherwise } of report.assumptions) {
    if (result === "refused" || result === "wrong")
      warnings.push(`${name}: ${result} on this stack. ${otherwise}`);
  }
  if (survey.complete && pages.length === 0) {
    faults.push(
      "Agents would find no entry. Check that entries are published to this environment, and exclude.",
    );
  }
  const checked = siteUrl && (await checkSite(siteUrl, { config, scope, all, pages, locales }));
  report.site = checked?.report;
  if (checked?.fault) faults.push(checked.fault);
  const findings = report.site?.findings ?? [];
  const mended = findings.flatMap(({ kind, field }) => (kind === "number" ? [field] : []));
  const scales = suggestScales(policy).filter(({ subject }) => !mended.includes(subject));
  // The real pages tell better than the schema which types are public.
  const parts = project.configFile || report.site?.compared.length ? [] : suggestEmbeddedTypes(all);
  report.suggestions = [...parts.map(offerPart), ...offerSingleEntries(all, policy), ...scales];
  const site = config.site ? undefined : checked?.site;
  if (site && /^http:/.test(site.url))
    warnings.push("Before you deploy, set site.url to the public address.");
  const { safe, questions } = sortPatches(report.suggestions, findings);
  report.questions = questions;
  report.suggestedConfig = suggestConfig(project, [{ site }, ...safe], uidsOf(policy.listed), locales);
}

const offerPart = (uid: string): Suggestion => ({
  subject: uid,
  reason: "pages refer to it, but agents cannot read it yet",
  patch: { embeddedTypes: [uid] },
});

function suggestConfig(
  { config, configFile, variables }: Project,
  patches: Patch[],
  listed: string[],
  locales: string[],
): string | undefined {
  if (configFile)
    return writeOptions(applyPatches(config, listed, patches), configFile).join("\n") || undefined;
  const start = { contentTypes: listed, locales: locales.length > 1 ? locales : [] };
  return writeModule(variables, applyPatches(config, listed, [start, ...patches]));
}

/** Checks the set-up against the stack, and prints the report. */
export async function doctor(options: DoctorOptions): Promise<void> {
  const report: Report = { ok: false, faults: [], warnings: [], settings: [] };
  let project: Project | undefined;
  try {
    const siteUrl = options.site === undefined ? undefined : parseSiteUrl(options.site);
    project = await loadProject(options);
    report.configFile = project.configFile;
    report.settings = listSettings(project);
    await examine(project, report, siteUrl);
  } catch (error) {
    report.faults.push(project ? explainFailure(error, project) : describeError(error));
  }
  report.warnings = [...new Set(report.warnings)];
  report.ok = report.faults.length === 0;
  console.log(options.json ? JSON.stringify(report, null, 2) : formatReport(report));
  process.exitCode = report.ok ? 0 : 1;
}
