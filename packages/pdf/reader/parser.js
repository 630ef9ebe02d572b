// The thread that runs PDF.js. It gets bytes and no URL, and asks only for text, so no script runs.
import { parentPort, workerData } from "node:worker_threads";
import { getDocumentProxy } from "unpdf";
import { layOut } from "./layout.js";

/** @typedef {import("../src/process.ts").Extracted} Extracted */
/** @typedef {Awaited<ReturnType<typeof getDocumentProxy>>} Pdf */

/** @type {typeof import("../src/limits.ts").LIMITS} */
const limits = workerData;

/**
 * @param {Pdf} pdf
 * @returns {Promise<Extracted>}
 */
async function readPages(pdf) {
  if (pdf.numPages > limits.pages) return { problem: `it has more than ${limits.pages} pages` };
  const pages = [];
  let characters = 0;
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number);
    const { items } = await page.getTextContent();
    page.cleanup();
    const text = layOut(items.filter((item) => "str" in item));
    characters += text.length;
    if (characters > limits.characters) {
      return { problem: `it has more than ${limits.characters.toLocaleString("en")} characters` };
    }
    pages.push(text);
  }
  return characters > 0 ? { pages } : { problem: "it holds only pictures of text, or no text" };
}

/**
 * @param {Uint8Array} bytes
 * @returns {Promise<Extracted>}
 */
async function extract(bytes) {
  /** @type {Pdf | undefined} */
  let pdf;
  try {
    pdf = await getDocumentProxy(bytes, { verbosity: 0, useSystemFonts: false, useWasm: false });
    return await readPages(pdf);
  } catch (error) {
    const isEncrypted = error instanceof Error && error.name === "PasswordException";
    return { problem: isEncrypted ? "it is encrypted" : "it is damaged" };
  } finally {
    await pdf?.loadingTask.destroy();
  }
}

parentPort?.on("message", async (bytes) => parentPort?.postMessage(await extract(bytes)));
// PDF.js leaves promises behind that reject when a file is damaged. `extract` has reported that.
process.on("unhandledRejection", () => {});
