import { expect, it } from "vitest";
import { setUp } from "./fixture.ts";

const BYTES = Uint8Array.of(37, 80, 0, 255, 200);
const guide = { uid: "guide", filename: "gear guide (1).pdf", content_type: "application/pdf" };
const download = async (url = "") => new Uint8Array(await (await fetch(url)).arrayBuffer());

it("serves a published file, logs the request, and leaves other assets' URLs alone", async () => {
  const { cda, sdk } = await setUp();
  const { url } = cda.publishFile(guide, BYTES);
  expect(await sdk.asset("guide").fetch()).toMatchObject({ url, file_size: "5" });
  expect(await sdk.asset("pic").fetch()).toMatchObject({ url: "https://assets.example/pic.png" });
  expect(await download(url)).toEqual(BYTES);
  expect(cda.requests.at(-1)).toMatchObject({ path: expect.stringMatching(/^\/files\/guide\//), bytes: 5 });

  cda.publishFile(guide, "new");
  cda.publishAsset({ ...guide, title: "Renamed" });
  expect(await sdk.asset("guide").fetch()).toMatchObject({ url, _version: 3 });
  expect(await download(url)).toEqual(new TextEncoder().encode("new"));
  cda.unpublishAsset("guide");
  expect((await fetch(`${url}`)).status).toBe(404);
});

it("serves the bytes of a stack in memory, and fails only when a failure names the files", async () => {
  const content = { masterLocale: "en-us", contentTypes: [], entries: {} };
  const { cda, sdk } = await setUp({ stack: { ...content, assets: [guide], assetFiles: { guide: BYTES } } });
  const { url } = await sdk.asset("guide").fetch();
  cda.fail(500);
  cda.fail(503, { path: "/files", times: 1 });
  expect((await fetch(url)).status).toBe(503);
  expect(await download(url)).toEqual(BYTES);
});
