/** The playground cuts a longer name, claim or message. */
export const MAX_TEXT = 2000;
