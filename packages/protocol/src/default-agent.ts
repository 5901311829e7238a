/** A new session's agent, unless the user names another or only another can run the model. */
export const DEFAULT_AGENT = "pi";
