/** Stands between the gateway and an agent that has no harness of ours to shape its requests. */
export interface GatewayAdapter {
  /** Both are in the agent's own protocol. */
  adaptRequest(body: Record<string, unknown>, headers: Record<string, unknown>): AdaptedRequest;
  /** Gives the arguments with which the agent is to get one of the model's calls. */
  prepareCall(call: PreparedCall): Promise<Record<string, unknown>>;
}

export interface AdaptedRequest {
  body: Record<string, unknown>;
  /** Names the conversation, unless it is the session's own. */
  subagent: string | undefined;
  /** The agent is compacting. */
  isSummary: boolean;
}

export interface PreparedCall {
  id: string;
  name: string;
  input: Record<string, unknown>;
  subagent: string | undefined;
}
