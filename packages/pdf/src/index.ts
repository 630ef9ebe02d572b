import type { FileText } from "@contentstack-webmcp/cda-queries";
import { LIMITS } from "./limits.ts";
import { extractInProcess } from "./process.ts";

/**
 * Reads the text of PDFs in a child process, one file at a time. It needs Node.
 *
 * @example
 * const config = { stack, contentTypes: "pages", fileText: pdfText() };
 */
export function pdfText(): FileText {
  const maxBytes = LIMITS.fileMb * 2 ** 20;
  return {
    mediaTypes: ["application/pdf"],
    maxBytes,
    extract: async (bytes) =>
      bytes.length > maxBytes
        ? { problem: `it is larger than ${LIMITS.fileMb} MB` }
        : extractInProcess(bytes),
  };
}
