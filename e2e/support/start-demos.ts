import { join } from "node:path";
import { startEmulator } from "cda-emulator";
import { execaNode } from "execa";
import { appFolder, buildDemo, type DemoBuild, outputFolder } from "../../scripts/demo-apps.ts";
import { root } from "../../scripts/processes.ts";
import { cleanEnv, SECRET_TOKEN, startOnFreePort } from "./demos.ts";

/** Runs the built command, as a site's build would. */
async function addSnapshot(build: DemoBuild, url: string): Promise<void> {
  const folder = appFolder(build.name);
  const args = [
    "snapshot",
    "--public",
    "--config",
    "snapshot.config.ts",
    "--out",
    join(outputFolder(build), "agent"),
  ];
  const env = { ...build.env, DEMO_URL: url };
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
  const demo = (name: DemoBuild["name"], variant: string, env = {}): DemoBuild => ({
    name,
    variant,
    env: cleanEnv({ DEMO_EMULATOR: emulator.endpoint, ...env }),
  });
  const builds = [
    demo("next", "on", { NEXT_PUBLIC_CONTENTSTACK_DELIVERY_TOKEN: SECRET_TOKEN }),
    demo("next", "off", { NEXT_PUBLIC_CONTENTSTACK_WEBMCP_ENABLED: "false" }),
    demo("vite", "on"),
    demo("vite", "off", { VITE_CONTENTSTACK_WEBMCP_ENABLED: "0" }),
  ];
  const staticBuilds = {
    on: demo("vite", "static-on", { DEMO_SNAPSHOT: "/agent" }),
    off: demo("vite", "static-off", { DEMO_SNAPSHOT: "/agent", VITE_CONTENTSTACK_WEBMCP_ENABLED: "0" }),
  };
  // One at a time, since Vite refuses a second build of a project while one runs.
  for (const build of [...builds, ...Object.values(staticBuilds)]) await buildDemo(build);
  const servers = await Promise.all(
    builds.map(async (build) => {
      const server = await startOnFreePort(build);
      process.env[`E2E_${build.name}_${build.variant}`] = server.url;
      return server;
    }),
  );
  for (const [variant, build] of Object.entries(staticBuilds)) {
    const server = await startOnFreePort(build);
    servers.push(server);
    process.env[`E2E_static_${variant}`] = server.url;
    await addSnapshot(build, server.url);
  }
  process.env.E2E_EMULATOR = emulator.endpoint;
  return async () => {
    await Promise.all([...servers.map((server) => server.stop()), emulator.close()]);
  };
}
