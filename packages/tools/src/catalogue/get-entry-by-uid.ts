import * as v from "valibot";
import { contentTool } from "../define.ts";
import { cursor, locale, section, trimmedText } from "../parameters.ts";
import { answerWithPage } from "../reading.ts";

export const getEntryByUid = contentTool({
  name: "contentstack_get_entry_by_uid",
  title: "Read an entry",
  description: "Read a search or list result that has no URL, as markdown.",
  route: "/entry",
  input: v.object({ contentType: trimmedText(), uid: trimmedText(), locale, section, cursor }),
  async run(input, { source, visitor, maxReadChars }) {
    return answerWithPage(await source.byUid({ ...input, ...visitor }), input, maxReadChars);
  },
});
