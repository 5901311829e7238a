/** Of an HTTP body, or an MCP or ACP message. The longest prompt fits, even with every character escaped. */
export const MAX_MESSAGE_MEBIBYTES = 32;
export const MAX_MESSAGE_BYTES = MAX_MESSAGE_MEBIBYTES * 2 ** 20;
