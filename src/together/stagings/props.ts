/** The plain, well-known cards that give an asked card something to target, count, sacrifice and trigger on. */

import { type CardDefinition, type CardSource, type Filter, PREDEFINED_TOKENS } from "../../cards/index.ts";
import { predefinedToken } from "../../cards/keywords/tokens.ts";
import { partsOf } from "../../cards/visit.ts";
import { isA, isPermanentCard } from "../../core/characteristics.ts";
import type { PlayerId } from "../../core/state.ts";
import { fitsClosely, looksSuited, suits } from "../../staging/filters.ts";
import { termsIn } from "../../staging/terms.ts";
import { ALICE, type StartingZone } from "../staging.ts";

/** The plainest come first. Each row has Alice's and then Bob's. */
const MATERIAL: readonly (readonly string[])[] = [
  ["Grizzly Bears", "Gray Ogre"],
  ["Savannah Lions", "Squire"],
  ["Hill Giant", "Centaur Courser"],
  ["Coral Merfolk", "Walking Corpse"],
  ["Forest", "Island"],
  ["Mountain", "Swamp"],
  ["Plains"],
  ["Badlands", "Tundra"],
  ["Lightning Bolt", "Shock"],
  ["Divination", "Night's Whisper"],
  ["Mind Stone", "Sol Ring"],
  ["Spellbook", "Manalith"],
  ["Telepathy", "Exploration"],
  ["Alpha Myr", "Ornithopter"],
  ["Goblin Piker"],
  ["Elvish Warrior"],
  ["Wind Drake"],
  ["Child of Night"],
  ["Craw Wurm", "Colossal Dreadmaw"],
  ["Isamaru, Hound of Konda", "Jedit Ojanen"],
  ["Watchwolf"],
  ["Wall of Wood"],
  ["Universal Automaton"],
  ["Jace Beleren", "Garruk Wildspeaker"],
  ["Bonesplitter"],
  ["Holy Strength"],
  ["Opt"],
  ["Elvish Visionary"],
  ["Doomed Traveler"],
];

/** The spells that make something happen. */
export const SPELLS = {
  bounce: "Boomerang",
  burn: "Lightning Bolt",
  counter: "Cancel",
  destroyArtifactOrEnchantment: "Disenchant",
  destroyCreature: "Murder",
  destroyPermanent: "Vindicate",
  discard: "Mind Rot",
  edict: "Diabolic Edict",
  draw: "Divination",
  exile: "Swords to Plowshares",
  gainLife: "Whitesun's Passage",
  loseLife: "Night's Whisper",
  mill: "Tome Scour",
  minusCounter: "Scar",
  plusCounter: "Battlegrowth",
  proliferate: "Steady Progress",
  pump: "Giant Growth",
  reanimate: "Zombify",
  sacrifice: "Village Rites",
  scry: "Opt",
  search: "Rampant Growth",
  tap: "Pressure Point",
  tokens: "Raise the Alarm",
  treasure: "Strike It Rich",
  untap: "Vitalize",
} as const;

const UNDERSTUDIES: Partial<Record<keyof typeof SPELLS, string>> = {
  burn: "Shock",
  destroyCreature: "Vindicate",
  draw: "Night's Whisper",
};

/** The permanents whose own abilities make something happen. */
export const WORKERS = {
  activates: "Prodigal Sorcerer",
  enters: "Elvish Visionary",
  dies: "Doomed Traveler",
  attacks: "Audacious Thief",
} as const;

/** Every card that a staging can use besides those asked about. One that the card source lacks is done without. */
export const PROP_NAMES: readonly string[] = [
  ...new Set([...MATERIAL.flat(), ...Object.values(SPELLS), ...Object.values(WORKERS)]),
];

export interface Wish {
  readonly filter: Filter;
  readonly owner: PlayerId;
  readonly zone: StartingZone | "stack";
  /** Asks for a prop that has the right card type but otherwise fails the filter, if there is one. */
  readonly amiss?: boolean;
  /** The cards that are in the game already. Another is better, since a sentence can then tell them apart. */
  readonly used?: readonly CardDefinition[];
}

/** The kinds of card that a card's abilities pick out, other than by card type alone. */
function interestsOf(card: CardDefinition): Filter[] {
  // Switching power and toughness shows only on a creature whose two differ.
  if (termsIn("card", card).includes("change: switch stats"))
    return [
      {
        compare: [
          { stat: "power", op: "=", to: 1 },
          { stat: "toughness", op: "=", to: 2 },
        ],
      },
    ];
  // A card that doubles or stops triggers needs a prop that has one.
  const [watched] = partsOf("card", card, "change").flatMap((change) =>
    change.change === "rule" && (change.rule === "triggers again" || change.rule === "doesn't trigger")
      ? (change.on ?? [])
      : [],
  );
  const worker =
    watched?.to === "battlefield" ? WORKERS.enters : watched?.to === "graveyard" ? WORKERS.dies : undefined;
  if (worker) return [{ name: worker }];
  return partsOf("abilities", card.faces[0].abilities, "filter").filter(
    ({ is, subtypes, colors, supertypes, compare, noneOf, anyOf, types }) =>
      !is && (subtypes ?? colors ?? supertypes ?? compare ?? noneOf ?? anyOf ?? types?.find((type) => type !== "land")),
  );
}

/** How much a prop would get in the way of a story. */
function awkwardness(card: CardDefinition, used: readonly CardDefinition[]): number {
  const [face] = card.faces;
  const { subtypes, abilities } = face;
  const isTwin = used.includes(card);
  const isOdd =
    isA(face, "planeswalker") || ["Aura", "Equipment", "Shapeshifter"].some((type) => subtypes.includes(type));

  return (isTwin ? 1.1 : 0) + (isOdd ? 4 : 0) + (abilities.length > 0 && isPermanentCard(face) ? 0.4 : 0);
}

export class Props {
  readonly #source: CardSource;
  readonly #asked: readonly CardDefinition[];
  readonly #interests: readonly (readonly Filter[])[];
  readonly #addedTypes: readonly string[];
  readonly #known = new Map<string, CardDefinition | undefined>();

  constructor(source: CardSource, asked: readonly CardDefinition[]) {
    this.#source = source;
    this.#asked = asked;
    this.#interests = asked.map(interestsOf);
    this.#addedTypes = asked.flatMap((card) =>
      partsOf("card", card, "change").flatMap((change) => (change.change === "add types" && change.types) || []),
    );
  }

  /** A card that was asked about is never a prop too, since no sentence could tell the two apart. */
  named(name: string): CardDefinition | undefined {
    if (!this.#known.has(name)) {
      const found = this.#asked.some((card) => card.name === name) ? undefined : this.#source(name);
      this.#known.set(name, found?.kind === "found" ? found.card : undefined);
    }
    return this.#known.get(name);
  }

  /** The spell for the job, or its understudy if it is one of the asked cards. */
  spell(job: keyof typeof SPELLS): CardDefinition | undefined {
    const understudy = UNDERSTUDIES[job];
    return this.named(SPELLS[job]) ?? (understudy === undefined ? undefined : this.named(understudy));
  }

  /** How many of the asked cards pick it out. */
  #interest({ faces: [face] }: CardDefinition): number {
    return this.#interests.reduce(
      (sum, filters) => sum + Math.min(2, filters.filter((one) => fitsClosely(face, one)).length),
      0,
    );
  }

  /** A prop that suits the wish. It prefers those that the asked cards' abilities pick out, and then the plainest. */
  suiting({ filter, owner, zone, amiss, used = [] }: Wish): CardDefinition | undefined {
    const token = PREDEFINED_TOKENS.find((name) => filter.subtypes?.includes(name));
    if (token && zone === "battlefield") return predefinedToken(token);
    const cards = MATERIAL.flatMap((row) => (owner === ALICE ? row : row.toReversed()))
      .flatMap((name) => this.named(name) ?? [])
      .filter(({ faces: [face] }) =>
        zone === "battlefield" ? isPermanentCard(face) : zone !== "stack" || !isA(face, "land"),
      );
    const near = amiss
      ? cards.find(({ faces: [face] }) => looksSuited(face, filter) && !suits(face, filter))
      : undefined;
    // Where an asked card adds the card type that is wanted, a land shows that best.
    const retyped =
      amiss &&
      zone === "battlefield" &&
      !filter.types?.includes("land") &&
      filter.types?.every((type) => this.#addedTypes.includes(type))
        ? cards.find(({ faces: [face] }) => isA(face, "land"))
        : undefined;
    const fitness = (card: CardDefinition): number => this.#interest(card) - awkwardness(card, used);
    const suited = cards
      .filter(
        (card) =>
          suits(card.faces[0], filter) && !(used.includes(card) && card.faces[0].supertypes.includes("legendary")),
      )
      .map((card) => ({ card, fitness: fitness(card) }));
    return near ?? retyped ?? suited.toSorted((first, second) => second.fitness - first.fitness)[0]?.card;
  }
}
