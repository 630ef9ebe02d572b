// For the sibling packages. An entry of its own, so that a tab can show pages without the code that makes them.

export { factsToShow } from "./pages/page.ts";
