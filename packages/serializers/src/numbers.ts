export { fieldLabel, formatNumber, isMinorUnit, unitOf, withSiblingUnit } from "./fields/units.ts";

// An entry of its own, so that a tab loads the patterns of units only to render or describe a number.
