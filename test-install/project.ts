import { cpSync, mkdirSync, mkdtempSync, readdirSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { type Emulator, startEmulator } from "cda-emulator";
import { execa, type ResultPromise } from "execa";
import getPort, { portNumbers } from "get-port";
import { root } from "../scripts/processes.ts";
import { documented } from "./manual.ts";

type Source = "tarballs" | "git";

export const SDK = "@contentstack/delivery-sdk";

/** Shorter than a test's limit, so that a command that hangs is named with its output. */
const COMMAND_TIMEOUT_MS = 240_000;

const QUIET = {
  ASTRO_TELEMETRY_DISABLED: "1",
  ASTRO_DISABLE_UPDATE_CHECK: "true",
  NEXT_TELEMETRY_DISABLED: "1",
  NUXT_TELEMETRY_DISABLED: "1",
  npm_config_audit: "false",
  npm_config_fund: "false",
  npm_config_update_notifier: "false",
  npm_config_prefer_offline: "true",
  pnpm_config_update_notifier: "false",
};

/** A user's new project, outside the checkout. */
class Project {
  readonly folder = mkdtempSync(join(process.env.SCRATCH as string, "project-"));
  /** Where its server listens. Its commands find that in `SITE_URL`, and in `HOST` and `PORT`. */
  readonly url: string;
  readonly #env: Record<string, string | undefined>;
  #server?: ResultPromise;

  constructor({ stack }: Emulator, port: number) {
    this.url = `http://127.0.0.1:${port}`;
    // NODE_PATH would lend the project the checkout's modules, and real credentials must stay out.
    const inherited = Object.entries(process.env).filter(([name]) => !/^NODE_|CONTENTSTACK/.test(name));
    const variables = ["", "VITE_"].flatMap((prefix) => [
      [`${prefix}CONTENTSTACK_API_KEY`, stack.apiKey],
      [`${prefix}CONTENTSTACK_DELIVERY_TOKEN`, stack.deliveryToken],
      [`${prefix}CONTENTSTACK_ENVIRONMENT`, stack.environment],
      [`${prefix}CONTENTSTACK_ENDPOINT`, stack.endpoint],
    ]);
    const { NODE_EXTRA_CA_CERTS } = process.env;
    const address = { SITE_URL: this.url, HOST: "127.0.0.1", PORT: String(port) };
    this.#env = {
      ...Object.fromEntries([...inherited, ...variables]),
      ...QUIET,
      ...address,
      NODE_EXTRA_CA_CERTS,
    };
  }

  /** Copies a fixture in, and lists the site's own dependencies. */
  create(fixture: string, dependencies: Record<string, string> = {}): void {
    cpSync(join(root, "test-install/fixtures", fixture), this.folder, { recursive: true });
    // SDK 5.6 asks for a version of its core that not every registry has.
    const overrides = dependencies[SDK] === "5.6.0" ? { "@contentstack/core": "1.5.1" } : {};
    this.write("package.json", JSON.stringify({ private: true, type: "module", dependencies, overrides }));
  }

  write(path: string, text: string): void {
    mkdirSync(dirname(join(this.folder, path)), { recursive: true });
    writeFileSync(join(this.folder, path), text);
  }

  #shell(command: string, timeout?: number): ResultPromise<{ all: true; reject: false; stdin: "ignore" }> {
    const options = { cwd: this.folder, env: this.#env, extendEnv: false, stdin: "ignore" } as const;
    return execa("bash", ["-c", command], { ...options, timeout, all: true, reject: false });
  }

  /** The output of a command that must succeed. */
  async run(command: string): Promise<string> {
    const { exitCode, stdout, all } = await this.#shell(command, COMMAND_TIMEOUT_MS);
    expect(exitCode, `${command}\n${all}`).toBe(0);
    return stdout;
  }

  /** The output of a command that must fail. */
  async runFailing(command: string): Promise<string> {
    const { exitCode, all } = await this.#shell(command, COMMAND_TIMEOUT_MS);
    expect(exitCode ?? 0, `${command}\n${all}`).not.toBe(0);
    return all;
  }

  /** Installs a layer by the manual's command. */
  async install(source: Source, layer: string): Promise<void> {
    const folder = layer === "next" ? "{next,react}" : layer;
    const branch = `${layer === "cli" ? "--save-dev" : "install"} "git+$REPO#dist/${layer}"`;
    await this.run(documented(source === "git" ? branch : `/${folder}/*.tgz`));
  }

  /** The installed packages, at any depth. */
  installed(): string[] {
    return readdirSync(this.folder, { recursive: true, encoding: "utf8" })
      .filter((path) => basename(path) === "package.json")
      .flatMap((path) => /.*node_modules\/((?:@[^/]+\/)?[^/]+)\/package\.json$/.exec(path)?.[1] ?? []);
  }

  versionOf(name: string): Promise<string> {
    return this.run(`node -p 'require("./node_modules/${name}/package.json").version'`);
  }

  /** Starts a package's server, which takes `--port`, and gives its URL. */
  serve(command: string, variables = ""): Promise<string> {
    return this.start(`node_modules/.bin/${command} --port $PORT`, variables);
  }

  /** Starts a server in place of the last, with further `variables` such as `A=1`, and gives its URL. */
  async start(command: string, variables = ""): Promise<string> {
    await this.stopServer();
    this.#server = this.#shell(`${variables} exec ${command}`);
    await expect(() => fetch(this.url)).toPass({ timeout: 60_000, intervals: [200] });
    return this.url;
  }

  async stopServer(): Promise<void> {
    this.#server?.kill("SIGKILL");
    await this.#server;
  }
}

export const test = base.extend<{ cda: Emulator; project: Project }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  async cda({}, use) {
    const cda = await startEmulator();
    await use(cda);
    await cda.close();
  },
  async project({ cda }, use, { parallelIndex }) {
    // Below the ports that the system hands out, so that it is still free after the build.
    const first = 21_000 + parallelIndex * 100;
    const project = new Project(
      cda,
      await getPort({ host: "127.0.0.1", port: portNumbers(first, first + 99) }),
    );
    await use(project);
    await project.stopServer();
  },
});
