/** No sandbox can start. The message says why, and what to do about it. */
export class SandboxError extends Error {}
