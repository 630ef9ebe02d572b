import { join } from "node:path";
import { startEmulator } from "cda-emulator";
import { execaNode } from "execa";
import {
  appFolder,
  buildDemo,
  type DemoBuild,
  freePort,
  outputFolder,
  startDemo,
  urlOf,
} from "../../scripts/demo-apps.ts";
import { type Env, type RunningServer, root } from "../../scripts/processes.ts";
import { cleanEnv, FIRST_PORT, SECRET_TOKEN } from "./demos.ts";
import type { Demo } from "./test.ts";

const DEMOS: [Demo, variant: "on" | "off", Env][] = [
  ["next", "on", { NEXT_PUBLIC_CONTENTSTACK_DELIVERY_TOKEN: SECRET_TOKEN }],
  ["next", "off", { NEXT_PUBLIC_CONTENTSTACK_WEBMCP_ENABLED: "false" }],
  ["vite", "on", {}],
  ["vite", "off", { VITE_CONTENTSTACK_WEBMCP_ENABLED: "0" }],
  ["static", "on", { DEMO_SNAPSHOT: "/agent" }],
  ["static", "off", { DEMO_SNAPSHOT: "/agent", VITE_CONTENTSTACK_WEBMCP_ENABLED: "0" }],
];

/** Runs the built command, as a site's build would. */
async function addSnapshot(build: DemoBuild): Promise<void> {
  const folder = appFolder(build.name);
  const args = [
    "snapshot",
    "--public",
    "--config",
    "snapshot.config.ts",
    "--out",
    join(outputFolder(build), "agent"),
  ];
  const env = { ...build.env, DEMO_URL: urlOf(build) };
  await execaNode(join(root, "packages/cli/dist/index.js"), args, {
    cwd: folder,
    env,
    extendEnv: false,
    ipc: false,
    nodeOptions: [],
  });
}

/** Builds and serves each demo twice: as it is, and with the kill switch off. */
export default async function startDemos(): Promise<() => Promise<void>> {
  const emulator = await startEmulator();
  const servers: RunningServer[] = [];
  for (const [demo, variant, variables] of DEMOS) {
    // A run of one mode needs only that mode's demo.
    if (process.env.E2E_DEMO && process.env.E2E_DEMO !== demo) continue;
    const isStatic = demo === "static";
    const build: DemoBuild = {
      name: isStatic ? "vite" : demo,
      variant: isStatic ? `static-${variant}` : variant,
      port: await freePort(FIRST_PORT),
      env: cleanEnv({ DEMO_EMULATOR: emulator.endpoint, ...variables }),
    };
    // One at a time, since Vite refuses a second build of a project while one runs.
    await buildDemo(build);
    servers.push(await startDemo(build));
    // The command visits the site, so that must be up.
    if (isStatic) await addSnapshot(build);
    process.env[`E2E_${demo}_${variant}`] = urlOf(build);
  }
  process.env.E2E_EMULATOR = emulator.endpoint;
  return async () => {
    await Promise.all([...servers.map((server) => server.stop()), emulator.close()]);
  };
}
