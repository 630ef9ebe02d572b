import type { CdaConfig, CdaLimits, ExternalSource } from "./config.ts";
import { WebMcpError } from "./error.ts";
import { isExternalField } from "./policy/external-fields.ts";
import { isObject } from "./schema.ts";
import { quote } from "./text.ts";
import type { FieldOptions } from "./types.ts";

// The checks that a page need not download before its first call, unlike `checkConfig`.

/** An organisation has 100 requests a second in all, which its sites and their visitors share. */
const DEFAULT_LIMITS: CdaLimits = { concurrency: 16, perSecond: 30, queue: 400, timeoutMs: 10_000 };
const GUARDS = ["exclude", "excludeFields", "unlisted", "fields", "authorize"];
const NAMED_LIKE_A_GUARD = /^(exclu[ds]|unlist|hide|hidden|authori[sz]|fields?$)/i;
const FIELD_OPTIONS = ["show", "currency", "scale", "unit", "inResults"];

function fail(message: string, cause?: string): never {
  throw new WebMcpError("invalid_config", message, { cause });
}

function checkFieldOptions(path: string, options: FieldOptions): void {
  const cause = `Check ${path}`;
  if (!isObject(options) || Object.keys(options).some((name) => !FIELD_OPTIONS.includes(name))) {
    fail(`Each of fields takes an object with any of: ${FIELD_OPTIONS.join(", ")}.`, cause);
  }
  const { show = true, scale = 1, currency = "EUR" }: FieldOptions = options;
  if (typeof show !== "boolean") fail("In fields, show takes true or false.", cause);
  const codes = isObject(currency) && !Array.isArray(currency) ? Object.values(currency) : [currency];
  const isCode = (code: unknown): boolean => typeof code === "string" && /^[a-z]{3}$/i.test(code);
  if (!(Number.isFinite(scale) && scale > 0 && codes.length > 0 && codes.every(isCode))) {
    fail(
      "In fields, scale takes a number above 0, and currency a code such as EUR, or one for each locale.",
      cause,
    );
  }
}

function checkExternalSource(contentType: string, source: ExternalSource): void {
  if (typeof source?.load !== "function" || !isObject(source.fields)) {
    fail("Each type in externalFields takes fields and a load function.", `Check ${contentType}`);
  }
  for (const [uid, field] of Object.entries(source.fields)) {
    const path = `${contentType}.${uid}`;
    if (!isExternalField(uid, field))
      fail(
        "Each field in externalFields needs a UID of its own, and the type number, boolean, text or date.",
        `Check ${path}`,
      );
    const { type: _, label: __, ...options } = field;
    checkFieldOptions(path, options);
  }
}

function checkTimeZone(timeZone: string): void {
  try {
    new Intl.DateTimeFormat("en", { timeZone });
  } catch {
    fail("site.timeZone takes an IANA name, such as Europe/Paris.");
  }
}

/** A misspelt option would expose what it was meant to hide, so it stops everything instead. */
export function checkOptions(config: CdaConfig): void {
  const misspelt = Object.keys(config).find(
    (name) => NAMED_LIKE_A_GUARD.test(name) && !GUARDS.includes(name),
  );
  if (misspelt) fail(`There is no option ${quote(misspelt)}. Use one of: ${GUARDS.join(", ")}.`);
  for (const [path, options] of Object.entries(config.fields ?? {})) checkFieldOptions(path, options);
  for (const [type, source] of Object.entries(config.externalFields ?? {})) checkExternalSource(type, source);
  if (config.fileText && typeof config.fileText.extract !== "function")
    fail("Write fileText: pdfText(), from @contentstack-webmcp/pdf.");
  if (config.site && !config.site.name) fail("site needs a name beside its url.");
  if (config.site?.timeZone !== undefined) checkTimeZone(config.site.timeZone);
}

/** The site's limits, and the default for each that it leaves unset. */
export function limitsOf(config: CdaConfig): CdaLimits {
  const limits = { ...DEFAULT_LIMITS };
  for (const name of Object.keys(limits) as (keyof CdaLimits)[]) {
    limits[name] = Number(config.limits?.[name] ?? limits[name]);
    if (!(limits[name] > 0)) fail(`limits.${name} must be a number above 0.`);
  }
  return limits;
}
