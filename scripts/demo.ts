import { existsSync } from "node:fs";
import { startEmulator } from "cda-emulator";
import { readSettings } from "../apps/demo-ui/src/config.ts";
import { buildDemo, type DemoName, freePort, startDemo } from "./demo-apps.ts";
import type { Env } from "./processes.ts";

async function start(name: DemoName, usualPort: number, env: Env): Promise<string> {
  const build = { name, port: await freePort(usualPort), env };
  await buildDemo(build);
  return (await startDemo(build)).url;
}

async function main(): Promise<void> {
  if (existsSync(".env")) process.loadEnvFile();
  const emulator = readSettings(process.env).isDemoStack
    ? await startEmulator({ port: await freePort(4010) })
    : undefined;
  const env = { ...process.env, DEMO_EMULATOR: emulator?.endpoint };
  console.log("Building the demos…");
  const [next, vite] = await Promise.all([start("next", 3000, env), start("vite", 5173, env)]);
  console.log(`
  Next.js, proxy mode   ${next}
  Vite, direct mode     ${vite}
  Remote MCP            ${next}/api/contentstack/mcp
  Content               ${emulator ? `${emulator.endpoint} (the emulator)` : "your Contentstack stack"}

Open a demo and press "Try the agent tools". Ctrl-C stops everything.`);
}

// The servers end when this process exits, which a signal alone would bypass.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => process.exit());

main().catch((error: Error) => {
  console.error(error.message);
  process.exit(1);
});
