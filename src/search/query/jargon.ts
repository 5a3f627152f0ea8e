/** Players' words, and what the rules and rulings say instead. */
import { termsOf, wordsOf } from "../words.ts";

type Row = readonly [said: string, written: string, definedBy?: string];

/** Alternatives are separated by commas. The third column is the glossary term or rule that explains the word. */
const ROWS: readonly Row[] = [
  ["{T}", "", "Tap Symbol"],
  ["{Q}", "", "Untap Symbol"],
  ["{E}", "energy", "Energy Symbol"],
  ["{S}", "snow mana", "107.4h"],
  ["{C}", "colorless mana", "107.4c"],
  ["{X}", "X", "107.3"],
  ["+1/+1, -1/-1", "", "122.1a"],
  ["ETB, ETBs, comes into play, come into play, CIP, enters the battlefield", "enters", "603.6a"],
  ["LTB, leaves play", "leaves the battlefield", "603.6c"],
  ["fizzle", "illegal target, target is illegal, targets are illegal", "608.2b"],
  ["blink, flicker", "exile return, new object", "400.7"],
  ["CMC, converted mana cost, MV", "mana value", "Mana Value"],
  ["tribal, typal", "kindred, creature type", "Kindred"],
  ["legend rule, legendary rule", "legendary same name", "Legend Rule"],
  ["summoning sickness, summoning sick", "continuously", "302.6"],
  ["commander tax", "additional {2} previous, {2} each time command zone", "903.8"],
  ["commander damage", "21 combat damage", "903.10a"],
  ["SBA, SBAs", "state-based action", "State-Based Actions"],
  ["LKI", "last known information", "Last Known Information"],
  ["APNAP", "active player nonactive player order", "101.4"],
  ["DFC, MDFC, TDFC", "double-faced", "Double-Faced Cards"],
  ["EDH", "commander", "Commander"],
  ["2HG", "two-headed giant", "Two-Headed Giant Variant"],
  ["EOT", "end of turn, end step", "End Step"],
  ["P/T", "power and toughness"],
  ["GY, yard", "graveyard", "Graveyard"],
  ["deck out, decking, decked, empty library", "library no cards", "704.5b"],
  ["deck", "library"],
  ["bounce", "return owner's hand"],
  ["tutor", "search library"],
  ["wrath, board wipe, sweeper", "destroy all creatures"],
  ["scoop", "concede", "Concede"],
  ["unequip", "unattach", "701.3d"],
  ["swing", "attack"],
  ["chump", "block"],
  ["opp", "opponent"],
  ["flyer, flier", "flying"],
  ["pro", "protection"],
  ["ult, ultimate", "loyalty ability"],
  ["edict", "player sacrifices"],
  ["fetchland, fetch land", "search library land"],
  ["sac", "sacrifice", "Sacrifice"],
  ["kill", "destroy, dies, lethal"],
  ["steal", "gain control, change control"],
  ["reanimate", "return from graveyard"],
  ["clone", "enters as a copy, copy"],
  ["anthem, lord", "other get +1/+1"],
  ["pump, buff", "gets +1/+1, increase power"],
  ["manland, man land, creature land", "land becomes creature, still a land"],
  ["mana dork, mana rock", "{T} add mana"],
  ["floating mana, float mana", "unspent mana, mana pool"],
  ["walker, PW", "planeswalker", "Planeswalker"],
  ["lifegain", "gain life"],
  ["unblockable", "can't be blocked"],
  ["uncounterable", "can't be countered"],
  ["in play", "on the battlefield"],
  ["removed from the game, RFG", "exile", "Exile"],
  ["instant speed", "any time could cast an instant"],
  ["sorcery speed", "only as a sorcery, could cast a sorcery", "307.5"],
  ["for free", "without paying mana cost"],
  ["at the same time, at once", "simultaneously"],
  ["respond, in response", "response, respond"],
  ["infinite, infinite combo", "loop"],
  ["go first, goes first", "starting player, plays first"],
  ["twice", "two times, multiple instances"],
];

export interface Jargon {
  /** The terms that a player types, stop words included, so that "in play" is not "play". */
  readonly said: readonly string[];
  /** Each is a list of terms that means the same when they stand close together. */
  readonly written: readonly (readonly string[])[];
  readonly definedBy: string | undefined;
}

function split(list: string): string[] {
  return list.split(", ").filter((item) => item !== "");
}

/** Longest first. */
export const JARGON: readonly Jargon[] = ROWS.flatMap(([said, written, definedBy]) =>
  split(said).map((spelling) => ({
    said: wordsOf(spelling).map((word) => word.term),
    written: split(written).map(termsOf),
    definedBy,
  })),
).sort((a, b) => b.said.length - a.said.length);
