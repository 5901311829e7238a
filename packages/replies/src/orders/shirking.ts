import { anyOf } from "../dialects/cursor.ts";
import { OPENERS } from "../dialects/tokens.ts";
import { introducesExample } from "../examples.ts";
import { CLAIMED_WORK, SHOWN_WORK } from "../faults.ts";
import type { Fault } from "../types.ts";

const DONE =
  "created|written|wrote|deleted|removed|added|appended|changed|copied|edited|fixed|implemented|moved|renamed|replaced|ran|saved|sorted|updated";
const CLAIM = new RegExp(
  String.raw`\b(?:(?:I|we|you)(?:['’]ve| have)?|(?:has|have)(?: now)? been)(?: now| just| successfully)? (?:${DONE})\b`,
  "i",
);
const FENCE = /^ *(?:```|~~~)/m;
const EARLIER = /\b(?:already|earlier|previous(?:ly)?)\b/i;
const CALL_MARKUP = anyOf(OPENERS, "");
const BARE_CALL = /["'](?:arguments|parameters)["']\s*:|\b(?:read|write|edit|bash)\(\w+=/;

/** How a reply with no call stands in for work that was ordered: it claims the work, or shows it as code. */
export function shirking(reply: string): Fault | undefined {
  // A quoted call is an example of the format, which the reply's reader has let pass.
  if (EARLIER.test(reply) || CALL_MARKUP.test(reply) || BARE_CALL.test(reply)) return undefined;
  if (CLAIM.test(reply)) return CLAIMED_WORK;
  const fence = reply.search(FENCE);
  return fence < 0 || introducesExample(reply.slice(0, fence)) ? undefined : SHOWN_WORK;
}
