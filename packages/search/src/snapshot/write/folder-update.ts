import { fingerprint } from "@contentstack-webmcp/cda-queries/internal";
import { nodeFileSystem } from "../server/location.ts";

/** The folder in which a run prepares its files, named by its host and process. It is also the run's lock. */
const STAGE = /^\.contentstack-webmcp-run-(\w+)-(\d+)-[\da-f-]+$/;
const HEARTBEAT_MS = 5000;
/** For a run on another host, whose process we cannot see. */
const MAX_SILENCE_MS = 60_000;
const MAX_RETRY_MS = 500;

const hostId = (): string => fingerprint(process.getBuiltinModule("node:os").hostname());

export const ifExists = <Result>(reading: Promise<Result>): Promise<Result | undefined> =>
  reading.catch((error: NodeJS.ErrnoException) =>
    error.code === "ENOENT" ? undefined : Promise.reject(error),
  );

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** Changes to a folder's files, which show only once all of them are on the disk. One run makes them at a time. */
export class FolderUpdate {
  readonly #fs = nodeFileSystem();
  readonly #stage: string;
  /** In their order. One without a staged file is a removal. */
  readonly #steps: { path: string; staged?: string }[] = [];
  readonly #latest = new Map<string, string>();
  #heartbeat?: ReturnType<typeof setInterval>;
  #isNewFolder = false;

  constructor(readonly folder: string) {
    this.#stage = `${folder}/.contentstack-webmcp-run-${hostId()}-${process.pid}-${crypto.randomUUID()}`;
  }

  /** The paths that it will write. */
  get paths(): string[] {
    return [...this.#latest.keys()];
  }

  /** Waits until no other run works on the folder. Two that start together both step back, and try again. */
  async begin(): Promise<void> {
    this.#isNewFolder = (await this.#fs.mkdir(this.folder, { recursive: true })) !== undefined;
    for (;;) {
      await this.#fs.mkdir(this.#stage, { recursive: true });
      if (!(await this.#hasRival())) break;
      await this.#fs.rmdir(this.#stage);
      await new Promise((resolve) => setTimeout(resolve, Math.random() * MAX_RETRY_MS));
    }
    const touch = (): unknown => this.#fs.mkdtemp(`${this.#stage}/alive-`).catch(() => {});
    this.#heartbeat = setInterval(touch, HEARTBEAT_MS);
  }

  async write(path: string, text: string): Promise<void> {
    const staged = `${this.#stage}/${this.#steps.length}`;
    this.#steps.push({ path, staged });
    this.#latest.set(path, staged);
    await this.#fs.writeFile(staged, text);
  }

  /** Gives a file as it will be. */
  read = (path: string): Promise<string> =>
    this.#fs.readFile(this.#latest.get(path) ?? `${this.folder}/${path}`, "utf8");

  remove(path: string): void {
    this.#steps.push({ path });
  }

  /** Takes no more room on the disk. A reader gets each file's old text or its new one, never a part. */
  async commit(): Promise<void> {
    for (const { path, staged } of this.#steps) {
      const file = `${this.folder}/${path}`;
      if (staged) {
        await this.#fs.mkdir(file.slice(0, file.lastIndexOf("/")), { recursive: true });
        await this.#fs.rename(staged, file);
      } else {
        await this.#fs.rm(file, { force: true });
        await this.#removeEmptyParents(path);
      }
    }
  }

  async end(): Promise<void> {
    clearInterval(this.#heartbeat);
    await this.#fs.rm(this.#stage, { recursive: true, force: true });
    if (this.#isNewFolder) await this.#fs.rmdir(this.folder).catch(() => {});
  }

  /** Their names may come from a page's URL. `rmdir` refuses a folder that holds anything. */
  async #removeEmptyParents(path: string): Promise<void> {
    const names = path.split("/");
    for (let depth = names.length - 1; depth > 0; depth--) {
      await this.#fs.rmdir([this.folder, ...names.slice(0, depth)].join("/")).catch(() => {});
    }
  }

  /** Whether another run is under way. It removes what killed ones left, which may be hidden by now. */
  async #hasRival(): Promise<boolean> {
    // The disk's clock, which may differ from ours.
    const now = (await this.#fs.stat(this.#stage)).mtimeMs;
    for (const name of await this.#fs.readdir(this.folder)) {
      const [, host, pid] = STAGE.exec(name) ?? [];
      const stage = `${this.folder}/${name}`;
      const stats = host && stage !== this.#stage && (await ifExists(this.#fs.stat(stage)));
      if (!stats) continue;
      const isGone = host === hostId() && !isRunning(Number(pid));
      if (!isGone && now - stats.mtimeMs < MAX_SILENCE_MS) return true;
      await this.#fs.rm(stage, { recursive: true, force: true });
    }
    return false;
  }
}

/** Runs `work` on an update of each folder, and commits them unless it throws. */
export async function updateFolders<Result>(
  folders: string[],
  work: (updates: FolderUpdate[]) => Promise<Result>,
): Promise<Result> {
  const paths = folders.map((folder) => process.getBuiltinModule("node:path").resolve(folder));
  const byPath = new Map(paths.map((path) => [path, new FolderUpdate(path)]));
  try {
    for (const update of byPath.values()) await update.begin();
    const result = await work(paths.map((path) => byPath.get(path) as FolderUpdate));
    for (const update of byPath.values()) await update.commit();
    return result;
  } finally {
    for (const update of byPath.values()) await update.end();
  }
}
