import { afterEach, expect } from "vitest";

// The product visits `site.url`, so a test that names a made-up host must give it a `site.fetch`.

const strays = [];
const send = globalThis.fetch;

globalThis.fetch = (input, init) => {
  const { hostname, href } = new URL(input instanceof Request ? input.url : input);
  if (["127.0.0.1", "localhost", "[::1]", ""].includes(hostname)) return send(input, init);
  strays.push(href);
  return Promise.reject(new Error(`A test may not request ${href}.`));
};

afterEach(() => expect(strays.splice(0), "requests off loopback").toEqual([]));
