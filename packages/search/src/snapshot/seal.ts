import { fromBase64, toBase64 } from "../base64.ts";
import { SnapshotError, sha256 } from "./format.ts";

const IV_BYTES = 12;
/** Encrypts a file's text for the holders of the delivery token, who can read the whole stack anyway. */
export interface Seal {
  /** Gives a JSON string, and always the same one for a text, so that its file keeps its name. */
  close(text: string): Promise<string>;
  open(sealed: string): Promise<string>;
}

export async function createSeal(deliveryToken = ""): Promise<Seal> {
  const secret = deliveryToken.trim();
  const raw = await sha256(`snapshot key\n${secret}`);
  const key = await crypto.subtle.importKey("raw", raw, "AES-GCM", false, ["encrypt", "decrypt"]);
  return {
    async close(text) {
      // The IV comes from the text and the token: two texts never share one, and nobody can test a guess against it.
      const iv = (await sha256(`snapshot iv\n${secret}\n${text}`)).slice(0, IV_BYTES);
      const encrypted = await crypto.subtle.encrypt(
        { name: "AES-GCM", iv },
        key,
        new TextEncoder().encode(text),
      );
      return JSON.stringify(toBase64(iv) + toBase64(new Uint8Array(encrypted)));
    },
    async open(sealed) {
      try {
        const bytes = fromBase64(JSON.parse(sealed));
        const iv = bytes.subarray(0, IV_BYTES);
        const text = await crypto.subtle.decrypt({ name: "AES-GCM", iv }, key, bytes.subarray(IV_BYTES));
        return new TextDecoder().decode(text);
      } catch (cause) {
        throw new SnapshotError("it was made with another delivery token", { cause });
      }
    },
  };
}
