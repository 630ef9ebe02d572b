import { library } from "../../tsup.base.ts";

export default library(["index", "edge", "internal"]);
