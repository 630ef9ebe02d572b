import { library } from "../../tsup.base.ts";

export default library(["index", "text", "numbers", "lazy", "internal"]);
