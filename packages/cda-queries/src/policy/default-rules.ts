import { type Leaf, leafFields, valuesAt } from "../schema.ts";
import type { Entry, Field } from "../types.ts";

// The rules read a field's UID and its label, each as lower-case words.

const PASSWORD =
  /\b(pass ?(word|code|phrase)s?|passwd|pwd|access code|passwort|kennwort|mot de passe|contrasena|wachtwoord|senha)\b/;
/** At the end of a name, or before a word for an environment: `secret_ingredient` and `token_price` are content. */
const OTHER_CREDENTIAL =
  /\b(secret|token|(api|access|secret|private|licen[cs]e|signing|encryption|subscription|auth|admin|app|ssh|aws|stripe|sendgrid|mailchimp|algolia|openai) ?key|(api|login|account|service) credential|connection string|(smtp|ftp|db) pass|webhook( url)?)s?( (prod|production|live|test|staging|dev|sandbox|value|hash))?$/;
/** Text about a credential, as on a sign-in form. */
const WORDING =
  /\b(hint|label|placeholder|help|text|title|heading|description|message|error|reset|forgot|policy|requirements?|rules?|instructions?|tips?|link|button|manager|strength|length)\b/;
const EDITORS_NOTE =
  /\b(internal|private|editors?|editorial|admin|staff|reviewers?|developers?|dev|cms|translators?)( only)? (note|comment|remark|memo|instruction)s?\b|\b(note|comment)s? (internal|(for|to) (the |content )?(editor|author|staff|reviewer|translator|developer)s?)\b|\binternal (use|only|description|info\w*)\b|\b(not|never) (be )?(publish|published|public)\b/;
/** The words beside which a password is the page's own. */
const OF_THIS_PAGE =
  /\b(page|entry|post|content|access|view|protect\w*|gated?|preview|unlock|required?s?|is|to|for|this|the)\b/g;
const ACCESS_GROUP =
  /\b(access|protect\w*|security|privacy|visibility|gat(e|ed|ing)|restrict\w*|permissions?|auth|authentication|settings?|options|config)\b/;
const MEMBERS = "(members?|subscribers?|(logged|signed) ?in|authenticated|registered)( users?)?";
const SIGN_IN = "((log|sign) ?in|auth|authentication)";
/** A whole name, once the words for the page are gone: a `gated_community` or a `private` room is content. */
const SIGN_IN_SWITCH = new RegExp(
  `^(${MEMBERS} only|only ${MEMBERS}|(requires?|needs?|behind) ${SIGN_IN}|${SIGN_IN} (required|only|needed|wall)|gated|(behind )?paywall(ed)?)$`,
);
const WORDS_FOR_PAGE = /\b(is|this|the|a|for|to|page|entry|post|article|content|access|view|visible)\b/g;
const ACCESS_CHOICE =
  /^(access|visibility|visible|restrict(ed|ions?)?|gating|who can (view|see|read))( (level|type|to|control))?$/;
const CLOSED_CHOICE = new RegExp(`^(only )?${MEMBERS}( only)?$|${SIGN_IN_SWITCH.source}`);
const HIDING_FLAG =
  /\b(no ?index|unlisted|(do not|don t|dont) index|(block|disable|prevent) (\w+ ){0,2}indexing|(hide|hidden|exclude|excluded|omit|remove) (\w+ ){0,2}(from|in) (\w+ )?(search|indexing|google))\b/;
const SHOWING_FLAG =
  /^(is )?(searchable|indexable|index|indexed)$|\b(enable|allow) (\w+ ){0,2}indexing$|\b(show|include|visible) (\w+ ){0,2}in (\w+ )?search\b/;
const ROBOTS = /\b(robots|meta robot|robot meta|indexing)\b/;

const toWords = (name: string): string =>
  name
    .normalize("NFD")
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .replace(/\p{M}|['’](?=s\b)/gu, "")
    .replace(/[^a-z]+/g, " ")
    .trim();

/** The UID, and the label without any remark in brackets. */
const namesOf = ({ uid, display_name = uid }: Field): string[] =>
  [uid, display_name.replace(/\(.*/, "")].map(toWords);

const isNamed = (field: Field, pattern: RegExp): boolean =>
  [...namesOf(field), toWords(field.display_name ?? "")].some((name) => pattern.test(name));

function isCredential(field: Field): boolean {
  if (["link", "reference", "taxonomy", "isodate"].includes(field.data_type)) return false;
  // An author's `credentials` are a line of text, and a service's a group.
  if (isNamed(field, OTHER_CREDENTIAL) || (field.schema && isNamed(field, /^credentials$/))) return true;
  return isNamed(field, PASSWORD) && !namesOf(field).some((name) => WORDING.test(name));
}

/** Why the defaults withhold a field, if they do. */
export function withholdingReason(field: Field): "a credential" | "a note for editors" | undefined {
  if (field.data_type === "boolean" || field.uid === "title") return undefined;
  if (isNamed(field, EDITORS_NOTE)) return "a note for editors";
  return isCredential(field) ? "a credential" : undefined;
}

/** A field whose value can change where its whole entry shows. */
export interface Flag {
  path: string;
  effect: "hidden" | "unlisted" | "noindex";
  isSet(values: unknown[]): boolean;
}

type ValueTest = (value: unknown) => boolean;

function passwordFlag({ field, path, parents }: Leaf): Flag | undefined {
  const names = namesOf(field).filter((name) => PASSWORD.test(name));
  // A "Zoom passcode", or the `password` in a group such as `wifi`, opens something else than the page.
  const isOwn = names.every((name) => name.replace(PASSWORD, "").replace(OF_THIS_PAGE, "").trim() === "");
  if (names.length === 0 || !isOwn || !parents.every((parent) => isNamed(parent, ACCESS_GROUP)))
    return undefined;
  return {
    path,
    effect: "hidden",
    isSet: (values) => values.some((value) => value !== false && String(value).trim() !== ""),
  };
}

function signInFlag({ field, path, parents }: Leaf): Flag | undefined {
  // `members_only` in a group such as `discount` is about that group.
  if (
    !parents.every((parent) => isNamed(parent, ACCESS_GROUP) || isNamed(parent, /^(meta(data)?|publishing)$/))
  )
    return undefined;
  const bareNames = namesOf(field).map((name) => name.replace(WORDS_FOR_PAGE, "").replace(/ +/g, " ").trim());
  if (field.data_type === "boolean" && bareNames.some((name) => SIGN_IN_SWITCH.test(name))) {
    return { path, effect: "hidden", isSet: (values) => values.includes(true) };
  }
  const isClosed: ValueTest = (value) => CLOSED_CHOICE.test(toWords(String(value)));
  const isChoice = namesOf(field).some((name) =>
    ACCESS_CHOICE.test(name.replace(/^(page|content|entry) /, "")),
  );
  const canClose =
    field.data_type === "text" && (field.enum?.choices.some(({ value }) => isClosed(value)) ?? true);
  if (!isChoice || !canClose) return undefined;
  // Of several audiences, one that needs no sign-in opens the page.
  return { path, effect: "hidden", isSet: (values) => values.length > 0 && values.every(isClosed) };
}

function noindexTest(field: Field): ValueTest | undefined {
  if (field.data_type === "boolean") {
    if (isNamed(field, HIDING_FLAG)) return (value) => value === true;
    return isNamed(field, SHOWING_FLAG) ? (value) => value === false : undefined;
  }
  const saysNoindex = (value: unknown): boolean => /\bno[ _-]?index/i.test(String(value));
  if (field.data_type !== "text") return undefined;
  if (isNamed(field, ROBOTS)) return (value) => saysNoindex(value) || /^none$/i.test(String(value));
  return field.enum?.choices.some(({ value }) => saysNoindex(value)) ? saysNoindex : undefined;
}

function noindexFlag({ field, path }: Leaf): Flag | undefined {
  const isSet = noindexTest(field);
  // A value that an editor only left at its default says nothing of this page.
  const isDefault = isSet?.(field.field_metadata?.default_value || false);
  return isSet && { path, effect: isDefault ? "noindex" : "unlisted", isSet: (values) => values.some(isSet) };
}

/** The flags of a schema. One in a block or a repeated group is about that part, not the entry. */
export function findFlags(schema: Field[]): Flag[] {
  return leafFields(schema)
    .filter(({ parents }) => parents.every(({ blocks, multiple }) => !blocks && !multiple))
    .flatMap((leaf) => passwordFlag(leaf) ?? signInFlag(leaf) ?? noindexFlag(leaf) ?? []);
}

export const raisedFlags = (flags: Flag[], entry: Entry): Flag[] =>
  flags.filter(({ path, isSet }) => isSet(valuesAt(entry, path)));
