/** The most characters in a name, claim or message. The playground cuts off the rest. */
export const MAX_TEXT = 2000;
