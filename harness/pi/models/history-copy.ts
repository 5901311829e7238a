/* oxlint-disable typescript/unbound-method */
import { type Harness, isAtGateway } from "../harness.ts";

/** The events that hand an extension the history, which it may change for one request. */
const HISTORY_EVENTS = ["context", "context_with_system", "before_provider_request"];

/**
 * Pi makes a deep copy of the history before each request, also when no extension is there to change it. In a long turn
 * that is half of a step's time. Pi's own code for the gateway's protocols only reads the history.
 */
export function skipNeedlessHistoryCopy(harness: Harness): void {
  const { prototype } = harness.pi.ExtensionRunner;
  const { emitContext } = prototype;
  prototype.emitContext = async function (messages) {
    const isOnlyRead =
      isAtGateway(harness, harness.session?.model) && !HISTORY_EVENTS.some((event) => this.hasHandlers(event));
    return isOnlyRead ? [...messages] : emitContext.call(this, messages);
  };
}
