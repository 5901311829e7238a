import type { Objection } from "../endings/cause.ts";
import * as change from "./change-gates.ts";
import { claimsAreTrue } from "./claim-gates.ts";
import * as damage from "./damage-gates.ts";
import type { Facts, Gate } from "./facts.ts";
import * as reply from "./reply-gates.ts";

/** While one of these objects, running the user's check would be a waste of time. */
export const BEFORE_CHECK: Gate[] = [
  change.projectIsThere,
  reply.replyIsFinal,
  change.editsLanded,
  reply.verdictWasGiven,
];

/** These apply even if the check passes. The first that objects is the one that the model and the user hear of. */
export const AFTER_CHECK: Gate[] = [
  reply.lostCallWasSentAgain,
  damage.contentWasKept,
  damage.noConflictsRemain,
  damage.noSyntaxErrorsRemain,
  damage.testsAreIntact,
  damage.protectedTestsStayed,
  change.everyPartWasDone,
  change.askedFilesAreInPlace,
  change.askedChangeWasMade,
  change.askedCommandRan,
  reply.modelDidNotGiveUp,
  damage.testsPass,
  claimsAreTrue,
  change.namedFilesWereEdited,
  change.oldNameIsGone,
  reply.ownListIsClosed,
  reply.replyIsWhole,
];

export function firstObjection(gates: Gate[], facts: Facts): Objection | undefined {
  for (const gate of gates) {
    const objection = gate(facts);
    if (objection) return objection;
  }
  return undefined;
}
