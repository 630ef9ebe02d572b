import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";
import { binary } from "./processes.ts";

/** The tests drive WebMCP as this version has it. */
const MIN_VERSION = 156;
const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome.exe"];

function findInstalled(): string | undefined {
  const { PATH = "", PROGRAMFILES, LOCALAPPDATA } = process.env;
  const onPath = PATH.split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  const usualPlaces = [
    "/usr/bin/chromium",
    "/opt/google/chrome/chrome",
    "/snap/bin/chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    ...[PROGRAMFILES, LOCALAPPDATA].flatMap((folder) =>
      folder ? [join(folder, "Google/Chrome/Application/chrome.exe")] : [],
    ),
    chromium.executablePath(),
  ];
  return [...onPath, ...usualPlaces].find((path) => existsSync(path));
}

function install(): void {
  const run = (command: string, ...args: string[]): unknown =>
    execFileSync(command, args, {
      stdio: "inherit",
      env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" },
    });
  // Ubuntu has this file too, but its `chromium` package only points to a snap.
  const isDebian = existsSync("/etc/debian_version") && !existsSync("/etc/lsb-release");
  if (isDebian && process.getuid?.() === 0) {
    run("apt-get", "update");
    run("apt-get", "install", "-y", "--no-install-recommends", "chromium");
  } else {
    run(process.execPath, binary("@playwright/test"), "install", "--no-shell", "chromium");
  }
}

function findOrInstall(): string {
  const { CHROMIUM_PATH } = process.env;
  if (CHROMIUM_PATH && !existsSync(CHROMIUM_PATH)) {
    throw new Error(`CHROMIUM_PATH is ${CHROMIUM_PATH}, but there is no such file.`);
  }
  if (CHROMIUM_PATH) return CHROMIUM_PATH;
  if (!findInstalled()) install();
  const path = findInstalled();
  if (path) return path;
  throw new Error("Found no Chromium or Chrome. Install one, or set CHROMIUM_PATH to its executable.");
}

function checkVersion(path: string): void {
  // On Windows, `--version` opens a window and prints nothing.
  if (process.platform === "win32") return;
  const printed = execFileSync(path, ["--version"], { encoding: "utf8", stdio: "pipe" });
  const version = Number(/(\d+)\.\d/.exec(printed)?.[1]);
  if (version >= MIN_VERSION) return;
  throw new Error(
    `The browser tests need Chromium or Chrome ${MIN_VERSION} or later, but ${path} is ${printed.trim()}. Upgrade it, or set CHROMIUM_PATH to a newer one.`,
  );
}

/** The path of Chromium or Chrome: `CHROMIUM_PATH`, then PATH, then the usual places, else newly installed. */
export function findChromium(): string {
  const path = findOrInstall();
  checkVersion(path);
  return path;
}
