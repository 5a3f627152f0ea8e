/** Bounds on what is read, each far above real use. */

export const MEGABYTE = 1024 * 1024;

/** An edition of the rules is 1 MB, or 2 MB as UTF-16. */
export const LARGEST_RULES_FILE = 32 * MEGABYTE;

/** An edition has under 10,000 lines. */
export const MOST_RULES_LINES = 200_000;

/** In characters. The longest paragraph, which lists the creature types, has about 3,000. */
export const LONGEST_RULES_LINE = 100_000;

/** In characters. A card is about 5,000; a page of Scryfall's search results, one million. */
export const LARGEST_RECORD = 8 * MEGABYTE;

/** A card's JSON is nested five deep. */
export const DEEPEST_RECORD = 64;

/** In characters, for a card's name, a face's text or a ruling. The longest ruling has under 2,000. */
export const LONGEST_TEXT = 20_000;

/** For any list in a card, such as its keywords. */
export const LONGEST_LIST = 1000;

export const MOST_FACES = 16;

/** The Oracle cards are a download of 24 MB. */
export const LARGEST_DOWNLOAD = 2048 * MEGABYTE;

/** For Scryfall's list of files and Wizards' page of links. */
export const LARGEST_PAGE = 16 * MEGABYTE;

/** The largest tournament document is a PDF of 0.5 MB. */
export const LARGEST_POLICY_FILE = 32 * MEGABYTE;

/** The text of the largest tournament document is 140 kB. */
export const LONGEST_POLICY_TEXT = 2 * MEGABYTE;

/** The largest tournament document has 56 pages. */
export const MOST_POLICY_PAGES = 500;

/** The largest tournament document has about 1,300 paragraphs, items and rows. */
export const MOST_POLICY_PASSAGES = 10_000;
