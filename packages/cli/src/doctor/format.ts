import { listNames, quote } from "@contentstack-webmcp/cda-queries/internal";
import type { Patch } from "./patch.ts";
import type { EntryPointer, Finding, Report, SiteReport, Survey } from "./report.ts";
import { describePatch } from "./suggest-config.ts";

const MAX_ROWS = 20;

const HEADINGS: Record<Finding["kind"], string> = {
  gated: "Closed to visitors, but agents can read it",
  url: "URLs that do not lead to their page: correct urls, or hide the entry with exclude",
  number: "Numbers that the page shows differently",
  stale:
    "Another number on the page: clear the site's cache and run again, or see whether its code changes the number",
  missing: "On the page, but agents do not get it",
  extra: "Agents get it, but it is not on the page",
  list: "Lists that agents do not get",
  route: "In the navigation, but agents find no page there",
};

/** Editors wrote some of this text, and a terminal obeys control characters. */
const printable = (text: string): string => text.replace(/\p{Cc}/gu, " ");
const number = (value: number): string => value.toLocaleString("en-US");
const nameOf = ({ contentType, uid, title }: EntryPointer): string =>
  `${quote(title)} (${contentType} ${uid})`;

/** A heading above aligned rows, or nothing if there are none. */
function table(heading: string, rows: string[][], maxRows = MAX_ROWS): string[] {
  if (rows.length === 0) return [];
  const shown = rows.slice(0, maxRows).map((row) => row.map(printable));
  const width = (column: number): number => Math.max(...shown.map((row) => row[column]?.length ?? 0));
  const lines = shown.map((row) => row.map((cell, column) => cell.padEnd(width(column))).join("  "));
  if (rows.length > maxRows) lines.push(`and ${rows.length - maxRows} more: see --json`);
  return [[heading, ...lines.map((line) => `  ${line.trimEnd()}`)].join("\n")];
}

function formatSurvey({ read, complete, types, duplicateUrls, largestEntries }: Survey): string[] {
  const counts = types.map(({ uid, entries, atLeast, embedded, hidden, unlisted, noindex }) => {
    const notes = [
      embedded && "inside other entries only",
      hidden > 0 && `${hidden} hidden`,
      unlisted > 0 && `${unlisted} unlisted`,
      noindex > 0 && `${noindex} left out of llms.txt as noindex`,
    ];
    return [uid, `${atLeast ? "at least " : ""}${number(entries)}`, notes.filter(Boolean).join(", ")];
  });
  const bound = `The stack is large: duplicates and sizes cover only the ${number(read)} entries that were read.`;
  return [
    ...table("Entries that agents see, in the default locale", counts, Number.POSITIVE_INFINITY),
    ...(complete ? [] : [bound]),
    ...table(
      "Duplicate URLs: a read gives one entry and names the others",
      duplicateUrls.map(({ url, entries }) => [url, listNames(entries.map(nameOf), 3)]),
    ),
    ...table(
      "Largest entries, in characters of markdown",
      largestEntries.map((entry) => [number(entry.characters), entry.url ?? nameOf(entry)]),
    ),
  ];
}

/** The row under a finding or a suggestion, if the config to paste mends it. */
type FixOf = (patch?: Patch) => string[][];

function formatSite({ url, compared, renderedInBrowser, findings }: SiteReport, fixOf: FixOf): string[] {
  const count = `${compared.length} ${compared.length === 1 ? "page" : "pages"}`;
  const verdict = `Compared ${count} of ${url} with what agents read. Differences: ${findings.length || "none"}.`;
  const inBrowser = `Not compared: ${listNames(renderedInBrowser, 3)}. Their HTML holds no text of their own, so they seem to be rendered in the browser. Check them by eye against: call get_entry_by_url url=…`;
  const groups = Object.entries(HEADINGS).flatMap(([kind, heading]) => {
    const rows = findings.flatMap(({ kind: own, url: path, field, message, patch }) => {
      if (own !== kind) return [];
      return [[`${field ? `${field} on ` : ""}${path}: ${message}`], ...fixOf(patch)];
    });
    return table(heading, rows, Number.POSITIVE_INFINITY);
  });
  return [
    ...(compared.length > 0 ? [verdict] : []),
    ...(renderedInBrowser.length > 0 ? [printable(inBrowser)] : []),
    ...groups,
  ];
}

function conclude(site?: SiteReport): string {
  if (site?.findings.some(({ kind }) => kind === "gated"))
    return "No faults, but agents read what visitors cannot.";
  if (site?.findings.length) return "No faults, but agents do not read what visitors see.";
  return site?.compared.length === 0 ? "No faults, but no page could be compared." : "No faults.";
}

export function formatReport(report: Report): string {
  const {
    settings,
    survey,
    droppedReferences = [],
    defaults = [],
    suggestions = [],
    site,
    questions = [],
    suggestedConfig,
    warnings,
    faults,
  } = report;
  const policy = report.configFile ?? 'no config module, so contentTypes is "pages"';
  const paste = report.configFile
    ? `Set these options in ${report.configFile}. They include what it has now.`
    : "Paste this into contentstack-webmcp.config.ts.";
  const fixOf: FixOf = (patch) =>
    !patch || questions.some((asked) => asked.patch === patch) ? [] : [[`  Fix: ${describePatch(patch)}`]];
  const stack = settings.map(({ setting, value = "(set)", from }) => [setting, value, from]);
  return [
    ...table(`Stack (${policy})`, stack),
    ...(survey ? formatSurvey(survey) : []),
    ...table(
      "Files that stay links",
      (report.unreadFiles ?? []).map(({ title, url, reason }) => [title, reason, url]),
      Number.POSITIVE_INFINITY,
    ),
    ...table(
      "Closed by the site, and so hidden from agents",
      (report.closedFolders ?? []).map((folder) => [folder]),
      Number.POSITIVE_INFINITY,
    ),
    ...table(
      "References that the policy drops: add a type to embeddedTypes to show it",
      droppedReferences.map(({ field, to }) => [field, `-> ${to.join(", ")}`]),
    ),
    ...table(
      "Kept from agents by default, each with the line that overrules it",
      defaults.map(({ subject, ruling, entries, overrule }) => [
        subject,
        entries ? `${ruling} (${listNames(entries, 2)})` : ruling,
        overrule,
      ]),
      Number.POSITIVE_INFINITY,
    ),
    ...table(
      "Worth adding",
      suggestions.flatMap(({ subject, reason, patch }) => [[`${subject}: ${reason}`], ...fixOf(patch)]),
      Number.POSITIVE_INFINITY,
    ),
    ...(site ? formatSite(site, fixOf) : []),
    ...(suggestedConfig ? [paste, suggestedConfig] : []),
    ...table(
      "Questions that only you can answer",
      questions.flatMap(({ subject, question, patch }) => [
        [`${subject}: ${question}`],
        [`  If so: ${describePatch(patch)}`],
      ]),
      Number.POSITIVE_INFINITY,
    ),
    ...warnings.map((warning) => `Warning: ${warning}`),
    ...(report.ok ? [conclude(site)] : faults.map((fault) => `Fault: ${fault}`)),
  ].join("\n\n");
}
