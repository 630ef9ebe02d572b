import { WebMcpError } from "@contentstack-webmcp/cda-queries/internal";

/** Runs a dynamic import, and turns a failed download into an error that an agent can act on. */
export async function loadCode<Module>(load: () => Promise<Module>): Promise<Module> {
  try {
    return await load();
  } catch (cause) {
    const message =
      "The tool's code could not be loaded. Check the connection and try again, or reload the page.";
    throw new WebMcpError("internal", message, { cause });
  }
}
