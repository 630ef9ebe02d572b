import type { NextConfig } from "next";

export default {
  distDir: process.env.DEMO_OUTPUT,
  transpilePackages: ["demo-ui", "cda-emulator"],
  serverExternalPackages: ["@contentstack-webmcp/pdf"],
  // The browser tests read them to tell whose bytes a page loads.
  productionBrowserSourceMaps: true,
  // `pnpm typecheck` does it.
  typescript: { ignoreBuildErrors: true },
  // Keeps Next from writing files of its own into the app.
  agentRules: false,
  experimental: { agentUpgrade: false },
} satisfies NextConfig;
