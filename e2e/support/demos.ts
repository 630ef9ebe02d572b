import type { Env } from "../../scripts/processes.ts";

/** Below the ports that the system hands out, so that a demo's is still free after its build. */
export const FIRST_PORT = 22_000;

/** For tests that look for a token: the emulator's own, "demo", is too common a word. */
export const SECRET_TOKEN = "cs0123456789secret";

/** The environment without the developer's own stack or kill switch, so that tests stay on loopback. */
export function cleanEnv(added: Env): Env {
  const kept = Object.entries(process.env).filter(([name]) => !/CONTENTSTACK_|^DEMO_|^NODE_ENV$/.test(name));
  return { ...Object.fromEntries(kept), ...added };
}
