// For the sibling packages. Apart from `page`, so that a tab loads the code of units only when it needs them.

export { offeredFields } from "./pages/facts.ts";
