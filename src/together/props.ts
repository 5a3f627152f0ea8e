/** The plain, well-known cards that give an asked card something to target, count, sacrifice and trigger on. */

import { type CardDefinition, type CardSource, type Filter, PREDEFINED_TOKENS } from "../cards/index.ts";
import { predefinedToken } from "../cards/keywords/tokens.ts";
import { isPermanentCard } from "../core/characteristics.ts";
import type { PlayerId } from "../core/state.ts";
import { looksSuited, suits } from "../staging/filters.ts";
import { ALICE, type StartingZone } from "./staging.ts";

/** The first that suits is used. Each row has Alice's and then Bob's, so that a sentence can tell them apart. */
const MATERIAL: readonly (readonly string[])[] = [
  ["Grizzly Bears", "Gray Ogre"],
  ["Savannah Lions", "Squire"],
  ["Hill Giant", "Centaur Courser"],
  ["Forest", "Island"],
  ["Mountain", "Swamp"],
  ["Plains"],
  ["Badlands", "Tundra"],
  ["Lightning Bolt", "Shock"],
  ["Divination", "Night's Whisper"],
  ["Bonesplitter", "Mind Stone"],
  ["Alpha Myr", "Ornithopter"],
  ["Fervor", "Honor of the Pure"],
  ["Goblin Piker"],
  ["Elvish Warrior"],
  ["Wind Drake"],
  ["Child of Night"],
  ["Craw Wurm", "Colossal Dreadmaw"],
  ["Isamaru, Hound of Konda"],
  ["Watchwolf"],
  ["Wall of Wood"],
  ["Universal Automaton"],
  ["Jace Beleren", "Garruk Wildspeaker"],
  ["Holy Strength"],
  ["Sol Ring"],
  ["Opt"],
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

/** The permanents whose own abilities make something happen. */
export const WORKERS = { activates: "Prodigal Sorcerer", enters: "Elvish Visionary", dies: "Doomed Traveler" } as const;

/** Every card that a staging can use besides those asked about. One that the card source lacks is done without. */
export const PROP_NAMES: readonly string[] = [
  ...new Set([...MATERIAL.flat(), ...Object.values(SPELLS), ...Object.values(WORKERS)]),
];

export class Props {
  readonly #source: CardSource;
  readonly #asked: readonly string[];

  constructor(source: CardSource, asked: readonly CardDefinition[]) {
    this.#source = source;
    this.#asked = asked.map(({ name }) => name);
  }

  /** A card that was asked about is never a prop too, since no sentence could tell the two apart. */
  named(name: string): CardDefinition | undefined {
    const found = this.#asked.includes(name) ? undefined : this.#source(name);
    return found?.kind === "found" ? found.card : undefined;
  }

  /** With `amiss`, one of the right card type that doesn't suit otherwise, if there is such a prop. */
  suiting(filter: Filter, owner: PlayerId, zone: StartingZone | "stack", amiss = false): CardDefinition | undefined {
    const token = PREDEFINED_TOKENS.find((name) => filter.subtypes?.includes(name));
    if (token && zone === "battlefield") return predefinedToken(token);
    const first = (wanted: (card: CardDefinition) => boolean): CardDefinition | undefined => {
      for (const name of MATERIAL.flatMap((row) => (owner === ALICE ? row : row.toReversed()))) {
        const card = this.named(name);
        if (!card || (zone === "battlefield" && !isPermanentCard(card.faces[0]))) continue;
        if (!(zone === "stack" && card.faces[0].types.includes("land")) && wanted(card)) return card;
      }
      return undefined;
    };
    const near = amiss ? first(({ faces: [face] }) => looksSuited(face, filter) && !suits(face, filter)) : undefined;
    return near ?? first(({ faces: [face] }) => suits(face, filter));
  }
}
