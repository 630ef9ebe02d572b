import { join } from "node:path";
import getPort, { portNumbers } from "get-port";
import { listen, singlePageApp } from "./listen.ts";
import { type Command, type Env, type RunningServer, root, run, serve } from "./processes.ts";

export type DemoName = "next" | "vite";

export interface DemoBuild {
  name: DemoName;
  /** Builds with different variants lie side by side. */
  variant?: string;
  /** Chosen before the build, which writes the site's URL into its files. */
  port: number;
  env: Env;
}

const HOST = "127.0.0.1";

export const freePort = (usual: number): Promise<number> =>
  getPort({ host: HOST, port: portNumbers(usual, usual + 100) });

export const urlOf = ({ port }: DemoBuild): string => `http://${HOST}:${port}`;

/** The build's folder, inside its app. */
export function outputFolder({ name, variant }: Pick<DemoBuild, "name" | "variant">): string {
  return (name === "next" ? ".next" : "dist") + (variant ? `-${variant}` : "");
}

export const appFolder = (name: DemoName): string => join(root, "apps", `${name}-demo`);

function command(build: DemoBuild, args: string[]): Command {
  const env = { ...build.env, DEMO_URL: urlOf(build), DEMO_OUTPUT: outputFolder(build) };
  return { tool: build.name, args, cwd: appFolder(build.name), env };
}

export const buildDemo = (build: DemoBuild): Promise<void> => run(command(build, ["build"]));

/** Serves a production build on loopback. */
export function startDemo(build: DemoBuild): Promise<RunningServer> {
  const { port } = build;
  if (build.name === "vite")
    return listen(singlePageApp(join(appFolder("vite"), outputFolder(build))).fetch, port);
  return serve(command(build, ["start", "--hostname", HOST, "--port", `${port}`]), urlOf(build));
}
