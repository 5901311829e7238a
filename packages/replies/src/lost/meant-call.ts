import { retractsCall, introducesExample, stopsInSentence, withoutColon } from "../examples.ts";
import { promisesAction } from "../promises/promises-action.ts";

const CONTEXT_LENGTH = 300;
const RESULT_TAG = /^[<[][|｜]?(?:tool|function)?[ _▁]?(?:response|result|output|observation)/i;
const RESULT_LABEL = /^(?:(?:tool )?(?:result|output|observation):|done[.!]|success)/i;
const CLAIM =
  /^(?:i(?:['’]ve| have)?|the file (?:\S+ )?(?:has been|was)) (?:successfully |now )?(?:created|written|wrote|updated|edited|fixed|added|deleted|removed|ran|run)\b/i;

/**
 * Whether a call that cannot run was meant, going by the prose on each side of it. When in doubt, it was: a needless
 * follow-up costs one request, and a call that passes for an answer loses the work.
 */
export function wasMeant(before: string, after: string): boolean {
  if (introducesExample(before)) return false;
  if (promisesAction(withoutColon(before))) return true;
  return !stopsInSentence(before) && (reportsResult(after) || !retractsCall(after));
}

/** The model takes its call to have run: it goes on with a result of its own making, or a report of success. */
export function reportsResult(after: string): boolean {
  const start = after.trimStart().slice(0, CONTEXT_LENGTH);
  return RESULT_TAG.test(start) || RESULT_LABEL.test(start) || CLAIM.test(start);
}
