import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../scripts/processes.ts";

// The tests run the manual's own commands and code, on whichever of its pages those are.

interface Recipe {
  heading: string;
  /** The code of each block whose first line names a file, by that file's path. */
  files: Map<string, string>;
  commands: string[];
}

function toRecipe(section: string): Recipe {
  const recipe: Recipe = { heading: /^#+ (.*)/.exec(section)?.[1] ?? "", files: new Map(), commands: [] };
  for (const [, language, code = ""] of section.matchAll(/^```(\w+)\n(.*?)^```/gms)) {
    const path = /^(?:\/\/|<!--) (\S+\.\w+)/.exec(code)?.[1];
    if (path) recipe.files.set(path, code);
    if (language === "sh") recipe.commands.push(...code.trim().split("\n"));
  }
  return recipe;
}

const docs = join(root, "docs");
const recipes = readdirSync(docs, { recursive: true, encoding: "utf8" })
  .filter((name) => name.endsWith(".md"))
  .flatMap((name) => readFileSync(join(docs, name), "utf8").split(/^(?=##+ )/m))
  .map(toRecipe);

function theOnly<Item>([found, ...others]: Item[], description: string): Item {
  if (found && others.length === 0) return found;
  throw new Error(`docs/ must have exactly one ${description}`);
}

/** The one command that holds `text`. It may be repeated word for word. */
export function documented(text: string): string {
  const commands = new Set(recipes.flatMap((each) => each.commands));
  return theOnly(
    [...commands].filter((line) => line.includes(text)),
    `command with ${text}`,
  );
}

/** What the section whose heading starts so tells a user to write and run. */
export const recipe = (start: string): Recipe =>
  theOnly(
    recipes.filter(({ heading, files }) => heading.startsWith(start) && files.size > 0),
    `recipe for ${start}`,
  );

/** The section that tells a user to write this file. */
export const recipeWith = (path: string): Recipe =>
  theOnly(
    recipes.filter(({ files }) => files.has(path)),
    `recipe with ${path}`,
  );
