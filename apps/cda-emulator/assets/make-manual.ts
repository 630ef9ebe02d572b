// Writes the demo's made-up manual into its stack. Run it with `pnpm tsx` after an edit.
import { writeFileSync } from "node:fs";
import { drawLines, writePdf } from "../../../test-support/write-pdf.ts";

const page = (title: string, text: string): string =>
  drawLines([title], { size: 18 }) + drawLines(["", "", "", ...text.split("\n")], { size: 11 });

const pages = [
  page(
    "Kettlewick stove: owner's manual",
    `Use the stove outdoors only, on level ground, and at least 1.2 metres from any tent wall.
The pot supports carry up to 3.4 kg, and pots up to 19 cm across.

To light it:

1. Close the valve, and screw the canister on by hand.
2. Fold out the pot supports until each one clicks.
3. Open the valve a quarter turn, and light the burner within three seconds.`,
  ),
  page(
    "Care and spare parts",
    `Clean the jet after every 25 canisters. Unscrew it with the 6 mm spanner in the pouch,
and push the brass needle through it from below.

Replace the O-ring every 18 months, or as soon as it shows a crack. Grease it with
silicone only, as petroleum jelly makes it swell.

- O-ring, pack of three: part KW-417
- Jet, 0.28 mm: part KW-552
- Brass needle: part KW-903`,
  ),
  page(
    "Troubleshooting",
    `A yellow, sooty flame means that the air holes under the burner are blocked. Let the
stove cool for twelve minutes, then clear them with a dry toothbrush.

A whistling sound means that the jet is loose. Tighten it by an eighth of a turn.

If you smell gas while the valve is closed, take the canister off and replace the O-ring.
If the smell stays, stop using the stove and quote service code PLOVER-62 to Fernway.`,
  ),
];

const path = "../stack/assets/files/blt5d0c7e41a9b36f28/kettlewick-stove-manual.pdf";
writeFileSync(new URL(path, import.meta.url), writePdf(pages));
