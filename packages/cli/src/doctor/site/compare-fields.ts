import type { FieldOptions } from "@contentstack-webmcp/cda-queries";
import { quote, type Scope, toKey, toUid } from "@contentstack-webmcp/cda-queries/internal";
import { currenciesOn } from "@contentstack-webmcp/pages/internal";
import { fieldLabel, formatNumber, markdownToText, unitOf } from "@contentstack-webmcp/serializers";
import { currencyIn } from "@contentstack-webmcp/serializers/internal";
import { covers, type Patch } from "../patch.ts";
import type { Finding } from "../report.ts";
import { findCounterpart } from "./counterpart.ts";
import { findNumbers, findScaled, isShownAs, type ShownNumber } from "./numbers.ts";
import type { Sample } from "./sample.ts";
import type { StoredValue } from "./stored-values.ts";
import { dateRemover, Haystack, sizeOf } from "./text.ts";

/** A shorter text is found in others by chance. */
const DISTINCT_SIZE = 20;
const MIN_SIZE = 3;
const MIN_SECRET_LENGTH = 6;
/** How much a label may add to a short value on the same line. */
const LABEL_SIZE = 30;
/** No page has to show these: an entry's name in the CMS, what is for crawlers, and the words for a picture. */
const NOT_FOR_DISPLAY = /^\w+\.title$|[._](seo|meta|og|alt|keywords)([._]|$)/;
const ADDRESS = /^\s*(https?:|mailto:|tel:|[/#])\S*\s*$/;

/** What one value on one page says of its field. Nothing, if it tells neither way. */
type Verdict = Finding | { kind: "agrees" } | undefined;
const AGREES = { kind: "agrees" } as const;

/** A sample, made ready for many look-ups. */
interface Sides {
  sample: Sample;
  agent: Haystack;
  agentNumbers: ShownNumber[];
  visible: Haystack;
  /** The visible numbers, other than those in prose that agents get too. */
  numbers: ShownNumber[];
  allNumbers: ShownNumber[];
  /** The texts that hold `numbers`, less those that every sampled page has. */
  ownFigures: string[];
  withoutDates(text: string): string;
}

function prepare(sample: Sample, samples: Sample[]): Sides {
  const { html, markdown, locale, values } = sample;
  const agentText = markdownToText(markdown);
  const texts = html.blocks.map(({ text }) => text);
  const prose = new Haystack(values.flatMap(({ lines }) => lines));
  const figures = texts.filter((text) => sizeOf(text) < DISTINCT_SIZE || !prose.has(text));
  const isOnEveryPage = (text: string): boolean =>
    samples.length > 1 && samples.every((other) => other.html.blocks.some((block) => block.text === text));
  return {
    sample,
    agent: new Haystack([agentText]),
    agentNumbers: findNumbers(agentText, locale),
    visible: new Haystack(texts),
    numbers: figures.flatMap((text) => findNumbers(text, locale)),
    allNumbers: findNumbers(html.allText, locale),
    ownFigures: figures.filter((text) => !/\p{N}/u.test(text) || !isOnEveryPage(text)),
    withoutDates: dateRemover(locale),
  };
}

/** What keeps a value from agents, undone. Nothing if the policy lets it through. */
function unblock({ path, via }: StoredValue, { client: { config }, policy }: Scope): Patch | undefined {
  const paths = [...via.map((step) => step.path), path];
  const blocks = (typed: string): boolean => paths.some((each) => covers(typed, each));
  const switchedOff = Object.entries(config.fields ?? {}).flatMap(([typed, { show }]) =>
    show === false ? [toUid(typed)] : [],
  );
  const hidden = [...switchedOff, ...policy.withheld.map((each) => each.path)].filter(blocks);
  const embeddedTypes = [...new Set(via.map(({ contentType }) => contentType))].filter(
    (uid) => !policy.typeOf(uid),
  );
  const restoreFields = config.excludeFields?.filter(blocks) ?? [];
  if (hidden.length + embeddedTypes.length + restoreFields.length === 0) return undefined;
  return {
    embeddedTypes,
    restoreFields,
    fields: Object.fromEntries(hidden.map((each) => [each, { show: true }])),
  };
}

const optionsOf = ({ path }: StoredValue, { client }: Scope): FieldOptions | undefined =>
  Object.entries(client.config.fields ?? {}).find(([typed]) => toUid(typed) === toUid(path))?.[1];

function missing(value: StoredValue, text: string, { sample }: Sides, scope: Scope): Verdict {
  const { path, withheldAs, number } = value;
  // A likeness is not enough to show a secret: the page may mask it, or hold the same word by chance.
  const secret = String(number ?? text).trim();
  const isPublic =
    secret.length >= MIN_SECRET_LENGTH && sample.html.blocks.some((block) => block.text.includes(secret));
  if (withheldAs && !isPublic) return undefined;
  const message = withheldAs ? `withheld as ${withheldAs}, yet every visitor sees it` : quote(text);
  const finding = { kind: "missing", url: sample.url, field: path, message } as const;
  const patch = unblock(value, scope);
  if (!patch && optionsOf(value, scope)?.show)
    return { ...finding, message: `${message}. Check serializers.` };
  return { ...finding, patch: patch ?? { fields: { [path]: { show: true } } } };
}

function extra({ path }: StoredValue, text: string, { sample }: Sides): Verdict {
  if (NOT_FOR_DISPLAY.test(path)) return undefined;
  const patch = { fields: { [path]: { show: false } } };
  return { kind: "extra", url: sample.url, field: path, message: quote(text), patch };
}

/** A short value counts only as whole words, on a line that holds little else. */
function isVisible(line: string, { sample, visible, agent }: Sides): boolean {
  if (sizeOf(line) >= DISTINCT_SIZE) return visible.has(line);
  const spaced = (text: string): string =>
    ` ${text
      .split(/[^\p{L}\p{N}\p{M}]+/u)
      .map(toKey)
      .filter(Boolean)
      .join(" ")} `;
  return sample.html.blocks.some(({ text, isLabel }) => {
    if (toKey(text) === toKey(line)) return true;
    return (
      !isLabel &&
      sizeOf(text) <= sizeOf(line) + LABEL_SIZE &&
      spaced(text).includes(spaced(line)) &&
      !agent.has(text)
    );
  });
}

function judgeText(value: StoredValue, sides: Sides, scope: Scope, site: Haystack): Verdict {
  const lines = value.lines.filter(
    (line) => !ADDRESS.test(line) && sizeOf(sides.withoutDates(line)) >= MIN_SIZE,
  );
  const lacking = lines.find((line) => !sides.agent.has(line) && isVisible(line, sides));
  const isBlocked = unblock(value, scope) !== undefined;
  if (lacking) {
    // If a field that the policy holds back has the same text, that is the likelier source.
    const holdsIt = (other: StoredValue): boolean =>
      other.lines.some((line) => line.includes(lacking)) && unblock(other, scope) !== undefined;
    const isExplained = !isBlocked && sides.sample.values.some(holdsIt);
    return isExplained ? undefined : missing(value, lacking, sides, scope);
  }
  const given = isBlocked ? [] : lines.filter((line) => sides.agent.has(line));
  if (given[0] === undefined) return undefined;
  // A card may cut a text short.
  if (given.some((line) => site.share(line) >= 0.5 || site.has(line.slice(0, 60)))) return AGREES;
  // A site has its own words, or an icon, for a choice.
  return value.field.enum ? undefined : extra(value, given[0], sides);
}

function judgeNumber(value: StoredValue, stored: number, sides: Sides, scope: Scope): Verdict {
  const { sample, numbers, allNumbers, agentNumbers } = sides;
  const options = optionsOf(value, scope);
  const field = { ...value.field, options };
  const reading = formatNumber(stored, field, sample.page.locale);
  const scaled = stored / (options?.scale ?? 1);
  const found = stored === 0 ? undefined : findScaled(stored, numbers);
  if (!agentNumbers.some((each) => isShownAs(scaled, each))) {
    return found && missing(value, found.shown.text, sides, scope);
  }
  if (stored === 0 || unblock(value, scope)) return undefined;

  const contrast = (kind: "number" | "stale", shown: ShownNumber): Finding => ({
    kind,
    url: sample.url,
    field: value.path,
    message: `the page shows ${shown.text}, agents read ${reading}`,
  });
  const differs = (shown: ShownNumber, scale: number): Finding => {
    const { currency, unit } = shown;
    const mended: FieldOptions = { scale: scale === 1 && !options?.scale ? undefined : scale };
    const patch = {
      fields: { [value.path]: { ...(currency && { currency }), ...mended, ...(unit && { unit }) } },
    };
    return { ...contrast("number", shown), patch };
  };
  // An entry may name a currency of its own.
  const readCurrencies = [currencyIn(field, sample.page.locale)?.toUpperCase(), ...currenciesOn(sample.page)];
  const same = numbers.filter((each) => isShownAs(scaled, each));
  if (same[0]) {
    const isWrong = ({ currency, sign = "", unit = "" }: ShownNumber): boolean => {
      // Many currencies share a sign such as "$".
      if (typeof currency === "string" && options?.currency)
        return !readCurrencies.includes(currency) && !/^(\$|kr\.?|¥)$/.test(sign);
      const isInLabel = fieldLabel(field)
        .toLowerCase()
        .split(/[\s()]/)
        .includes(unit.toLowerCase() || sign.toLowerCase());
      return Boolean(currency ?? unit) && !unitOf(field) && !isInLabel;
    };
    return same.every(isWrong) ? differs(same[0], options?.scale ?? 1) : AGREES;
  }
  if (found) return differs(found.shown, found.scale);
  const counterpart = findCounterpart(value, sample, sides.ownFigures, (each) => ({
    ...each.field,
    options: optionsOf(each, scope),
  }));
  if (counterpart) return contrast("stale", counterpart);
  const isElsewhere = allNumbers.some((each) => isShownAs(scaled, each)) || findScaled(stored, allNumbers);
  return isElsewhere ? undefined : extra(value, `${fieldLabel(field)}: ${reading}`, sides);
}

/** A cache may hold one old page among fresh ones, so one page is enough. It also proves that the field shows. */
function conclude(verdicts: NonNullable<Verdict>[]): Finding[] {
  const stale = verdicts.find((verdict): verdict is Finding => verdict.kind === "stale");
  if (!stale) return findConsensus(verdicts);
  return [stale, ...findConsensus(verdicts.filter(({ kind }) => kind !== "stale" && kind !== "extra"))];
}

/** The finding that a field's values bear out together. */
function findConsensus(verdicts: NonNullable<Verdict>[]): Finding[] {
  const findings = verdicts.filter((verdict) => verdict.kind !== "agrees");
  const lacking = findings.find(({ kind }) => kind === "missing");
  if (lacking) return [lacking];
  const agreeing = verdicts.length - findings.length;
  const numbers = findings.filter(({ kind }) => kind === "number");
  if (numbers.length === 0) return agreeing > 0 ? [] : findings.slice(0, 1);
  const support = (finding: Finding): number =>
    numbers.filter(({ patch }) => JSON.stringify(patch) === JSON.stringify(finding.patch)).length;
  const best = numbers.reduce((one, other) => (support(other) > support(one) ? other : one));
  return support(best) > agreeing && support(best) * 2 >= findings.length ? [best] : [];
}

/** Where the site shows nothing of what a reference leads to, one finding on it replaces those on its fields. */
function joinReferences(findings: Finding[], values: StoredValue[], site: Haystack): Finding[] {
  const references = new Set(
    values.flatMap(({ via: [first] }) => (first && !first.isEmbed ? [first.path] : [])),
  );
  let joined = findings;
  for (const field of references) {
    const behind = values.filter(({ via }) => via[0]?.path === field);
    const isShown = behind.some(({ lines }) =>
      lines.some((line) => sizeOf(line) >= DISTINCT_SIZE / 2 && site.has(line)),
    );
    const paths = new Set(behind.map(({ path }) => path));
    for (const { path, via } of values) if (via[0]?.path !== field) paths.delete(path);
    const own = joined.filter((each) => each.kind === "extra" && paths.has(each.field ?? ""));
    if (isShown || !own[0] || own.length < 2) continue;
    const message = `all that it refers to, such as ${own[0].message}`;
    const whole = { ...own[0], field, message, patch: { fields: { [field]: { show: false } } } };
    joined = [...joined.filter((each) => !own.includes(each)), whole];
  }
  return joined;
}

/** At most one finding for each field, and one for a stale number. `site` holds the text of every page that was fetched. */
export function compareFields(samples: Sample[], scope: Scope, site: Haystack): Finding[] {
  const byField = new Map<string, NonNullable<Verdict>[]>();
  for (const sides of samples.map((sample) => prepare(sample, samples))) {
    for (const value of sides.sample.values) {
      const verdict =
        value.number === undefined
          ? judgeText(value, sides, scope, site)
          : judgeNumber(value, value.number, sides, scope);
      if (!byField.has(value.path)) byField.set(value.path, []);
      if (verdict) byField.get(value.path)?.push(verdict);
    }
  }
  const values = samples.flatMap((sample) => sample.values);
  const findings = joinReferences([...byField.values()].flatMap(conclude), values, site);
  // One embedded type mends many fields. The one with the longest text makes the best example.
  findings.sort((a, b) => b.message.length - a.message.length);
  const patches = findings.map(({ patch, field }) => JSON.stringify(patch ?? field));
  return findings.filter((_, at) => patches.indexOf(patches[at] ?? "") === at);
}
