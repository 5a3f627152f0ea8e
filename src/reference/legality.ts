/** Where a card may be played, as Scryfall lists it. */

/**
 * By Scryfall's key. A card's `legalities` has a letter for each of these, in this order, so a new format goes last.
 * Old School is left out because its legality differs from printing to printing.
 */
const FORMATS = [
  { key: "standard", name: "Standard", major: true },
  { key: "pioneer", name: "Pioneer", major: true },
  { key: "modern", name: "Modern", major: true },
  { key: "legacy", name: "Legacy", major: true },
  { key: "vintage", name: "Vintage", major: true },
  { key: "pauper", name: "Pauper", major: true },
  { key: "commander", name: "Commander", major: true },
  { key: "oathbreaker", name: "Oathbreaker" },
  { key: "duel", name: "Duel Commander", restricted: "Banned as a commander" },
  { key: "paupercommander", name: "Pauper Commander", restricted: "Legal only as a commander" },
  { key: "predh", name: "PreDH" },
  { key: "premodern", name: "Premodern" },
  { key: "alchemy", name: "Alchemy" },
  { key: "historic", name: "Historic" },
  { key: "timeless", name: "Timeless" },
  { key: "brawl", name: "Brawl" },
  { key: "standardbrawl", name: "Standard Brawl" },
  { key: "gladiator", name: "Gladiator" },
  { key: "penny", name: "Penny Dreadful" },
] as const satisfies readonly Format[];

interface Format {
  readonly key: string;
  readonly name: string;
  /** Whether it is one of the seven that most paper tournaments use. */
  readonly major?: boolean;
  /** What Scryfall's "restricted" means here, where it doesn't mean one copy. */
  readonly restricted?: string;
}

/** By Scryfall's word, with what a player most needs to know first. */
const STATUSES = [
  { key: "banned", letter: "b", label: "Banned" },
  { key: "restricted", letter: "r", label: "Restricted" },
  { key: "legal", letter: "l", label: "Legal" },
  { key: "not_legal", letter: "n", label: "Not legal" },
] as const;
type Status = (typeof STATUSES)[number];

const UNSTATED = "-";

/** The formats in which a card has one status. */
export interface Legality {
  readonly status: Status["key"];
  readonly label: string;
  readonly formats: readonly string[];
}

/** Scryfall's `legalities` in the form in which a card keeps them. */
export function packLegalities(stated: Readonly<Record<string, string | null>>): string {
  const letterFor = ({ key }: Format): string =>
    STATUSES.find((status: Status): boolean => status.key === stated[key])?.letter ?? UNSTATED;
  return FORMATS.map(letterFor).join("");
}

/** Among the major formats, or among the others. A format that the data doesn't mention is left out. */
export function legalitiesIn(packed: string, among: "major" | "other"): Legality[] {
  return STATUSES.flatMap(({ key, letter, label }: Status): Legality[] => {
    const formats: readonly Format[] = FORMATS.filter(
      (format: Format, index: number): boolean => packed[index] === letter && !!format.major === (among === "major"),
    );
    const names = new Map<string, string[]>();
    for (const { name, restricted = label } of formats) {
      const said = key === "restricted" ? restricted : label;
      names.set(said, [...(names.get(said) ?? []), name]);
    }
    return [...names].map(
      ([said, named]: [string, string[]]): Legality => ({ status: key, label: said, formats: named }),
    );
  });
}
