import type { StackVariables } from "../stack-variables.ts";
import type { Options, Patch } from "./patch.ts";

const ORDER = [
  "site",
  "contentTypes",
  "embeddedTypes",
  "excludeFields",
  "locales",
  "fields",
  "extraPages",
] as const;

const indent = (lines: string[]): string[] => lines.map((line) => `  ${line}`);

function property([key, value]: [string, unknown]): string {
  return `${/^[a-z]\w*$/i.test(key) ? key : JSON.stringify(key)}: ${toSource(value)}`;
}

/** A value as a developer would write it, on one line. */
function toSource(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(toSource).join(", ")}]`;
  // JSON leaves some of the control characters that a terminal obeys.
  if (typeof value === "string") return JSON.stringify(value).replace(/\p{Cc}/gu, " ");
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const defined = Object.entries(value).filter(([, inner]) => inner !== undefined);
  return `{ ${defined.map(property).join(", ")} }`;
}

function writeUrls({ prefix, locale, byLocale }: NonNullable<Patch["urls"]>, isTyped: boolean): string[] {
  const starts = { language: '"/" + locale.split("-")[0]', code: '"/" + locale' };
  const start = byLocale ? starts[byLocale] : toSource(prefix);
  const names = byLocale ? ["path", "locale"] : ["path"];
  const pageType = isTyped ? `: { ${names.map((name) => `${name}: string`).join("; ")} }` : "";
  const named = byLocale ? `, locale: ${toSource(locale)}` : "";
  return [
    "urls: {",
    `  toSite: ({ ${names.join(", ")} }${pageType}) => ${start} + (path === "/" ? "" : path),`,
    `  fromSite: ({ pathname }${isTyped ? ": URL" : ""}) =>`,
    `    (pathname + "/").startsWith(${toSource(`${prefix}/`)}) ? { path: pathname.slice(${prefix.length})${named} } : undefined,`,
    "},",
  ];
}

function toCondition(field: string): string {
  const [type, uid] = field.split(".");
  return `type === ${toSource(type)} && entry.${uid} === true`;
}

function writeExclude(fields: string[], isTyped: boolean): string {
  const parameters = isTyped ? "entry: Record<string, unknown>, type: string" : "entry, type";
  return `exclude: (${parameters}) => ${fields.map(toCondition).join(" || ")},`;
}

/** Options as lines of a config module. */
export function writeOptions(options: Options, configFile = ".ts"): string[] {
  const lines = ORDER.flatMap((name) => {
    if (!options[name]) return [];
    if (name === "fields") {
      return [
        "fields: {",
        ...indent(Object.entries(options.fields ?? {}).map((each) => `${property(each)},`)),
        "},",
      ];
    }
    if (name === "extraPages") {
      return [
        "extraPages: [",
        ...indent((options.extraPages ?? []).map((page) => `${toSource(page)},`)),
        "],",
      ];
    }
    return [`${property([name, options[name]])},`];
  });
  const isTyped = /ts$/.test(configFile);
  return [
    ...lines,
    ...(options.exclude ? [writeExclude(options.exclude, isTyped)] : []),
    ...(options.urls ? writeUrls(options.urls, isTyped) : []),
  ];
}

/** One patch on one line. What is too long for that is only named. */
export function describePatch({ restoreFields = [], exclude = [], urls, ...added }: Patch): string {
  const parts = Object.entries(added).filter(([, value]) => Object.keys(value).length > 0);
  return [
    ...restoreFields.map((path) => `take ${toSource(path)} out of excludeFields`),
    ...exclude.map((field) => `let exclude return true if ${toCondition(field)}`),
    ...parts.map(([name, value]) =>
      Array.isArray(value) ? `add ${value.map(toSource).join(" and ")} to ${name}` : property([name, value]),
    ),
    ...(urls ? ["urls, as below"] : []),
  ].join(", ");
}

/** A config module that refers to the env variables found, and so holds no credential. */
export function writeModule(variables: StackVariables, options: Options): string {
  const stack = Object.entries(variables).map(([setting, { name }]) => {
    const env = name.startsWith("VITE_") ? "import.meta.env" : "process.env";
    return `${setting}: ${env}.${name},`;
  });
  return [
    "export default {",
    ...indent(["stack: {", ...indent(stack), "},", ...writeOptions(options)]),
    "};",
  ].join("\n");
}
