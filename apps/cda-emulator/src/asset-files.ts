import { readFile } from "node:fs/promises";
import { Hono } from "hono";
import { respond } from "./json.ts";
import type { Store } from "./store.ts";
import type { Asset, StackData } from "./types.ts";

/** The bytes of assets, and the URLs at which the emulator serves them. */
export class AssetFiles {
  /** By asset UID: the bytes, or their path on disk. */
  readonly #files: Map<string, Uint8Array | string>;

  constructor(
    readonly origin: string,
    files: StackData["assetFiles"] = {},
  ) {
    this.#files = new Map(Object.entries(files));
  }

  /** Points each asset whose file is at hand to the emulator, also where rich text repeats its URL. */
  withLocalUrls({ assetFiles: _files, ...data }: StackData): StackData {
    const served = (data.assets ?? []).filter(({ uid }) => this.#files.has(uid));
    if (served.length === 0) return data;
    const local = new Map(served.map((asset) => [asset.url, this.#urlOf(asset)]));
    const assets = data.assets?.map((asset) => this.withLocalUrl(asset));
    const json = JSON.stringify(data).replace(/https?:\/\/[^\s"'\\<>)?]+/g, (url) => local.get(url) ?? url);
    return { ...JSON.parse(json), assets };
  }

  withLocalUrl(asset: Asset): Asset {
    return this.#files.has(asset.uid) ? { ...asset, url: this.#urlOf(asset) } : asset;
  }

  /** Keeps an asset's bytes, and gives the asset with their size. */
  add(asset: Asset, content: Uint8Array | string): Asset {
    if (typeof content !== "string" && !ArrayBuffer.isView(content))
      throw new Error("Give the file's content as text or bytes.");
    const bytes = Buffer.from(content);
    this.#files.set(asset.uid, bytes);
    return { file_size: String(bytes.length), ...asset };
  }

  /** The routes under `/files`. Like Contentstack's asset hosts, they need no credentials. */
  api(store: Store): Hono {
    return new Hono().get("/:uid/:filename", async (c) => {
      const asset = store.findAsset(c.req.param("uid"));
      const file = asset && this.#files.get(asset.uid);
      if (!file) return c.notFound();
      const bytes = typeof file === "string" ? await readFile(file) : file;
      return respond(new Uint8Array(bytes), String(asset.content_type ?? "application/octet-stream"));
    });
  }

  #urlOf({ uid, filename = uid }: Asset): string {
    return `${this.origin}/files/${encodeURIComponent(uid)}/${encodeURIComponent(filename)}`;
  }
}
