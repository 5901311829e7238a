/** In tokens. Below this, the agents' own output limits leave no room for a prompt or a reply. */
export const SMALL_WINDOW = 32_768;
