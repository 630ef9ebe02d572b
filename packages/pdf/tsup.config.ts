import { library } from "../../tsup.base.ts";

// The shim gives CommonJS `import.meta.url`, by which the package finds `reader/`.
export default library(["index"], { shims: true });
