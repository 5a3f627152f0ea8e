/** Invented cards that give a card something to target, count, sacrifice and trigger on. */

import { type CardDefinition, colorsOfCost } from "../cards/index.ts";
import { compileCard } from "../oracle/compile.ts";
import type { Term } from "../staging/terms.ts";

/** `size` is a creature's power and toughness, or a planeswalker's loyalty. */
export function prop(name: string, manaCost: string, typeLine: string, text = "", size?: number): CardDefinition {
  const number = size?.toString();
  const stats = typeLine.includes("Planeswalker") ? { loyalty: number } : { power: number, toughness: number };
  const face = { name, manaCost, typeLine, text, colors: colorsOfCost(manaCost), ...stats };
  const result = compileCard({ name, layout: "normal", faces: [face] });
  if (!result.ok) throw new Error(`The compiler can't read the invented card ${name}: ${result.unread.join(", ")}`);
  return result.card;
}

const COMMON_TYPES = "Human Elf Goblin Zombie Vampire Merfolk Dragon Spirit Sliver Ally Wizard Warrior Soldier";

export const MIMIC = prop("Prop Mimic", "{W}{U}{B}{R}{G}", `Legendary Creature — ${COMMON_TYPES}`, "", 2);
export const DRAKE = prop("Prop Drake", "{3}{U}", "Creature — Drake", "Flying", 4);
export const MYR = prop("Prop Myr", "{1}", "Artifact Creature — Myr", "{1}: You gain 1 life.", 1);
export const KIN = prop("Prop Kin", "{G/W}", "Creature — Cat Knight", "", 2);
export const CHANGELING = prop("Prop Changeling", "{2}", "Creature — Shapeshifter", "Changeling", 3);
export const BLADE = prop("Prop Blade", "{2}", "Artifact — Equipment", "Equipped creature gets +1/+0.\nEquip {1}");
export const SHRINE = prop("Prop Shrine", "{1}{W}{B}", "Enchantment — Shrine");
export const WALKER = prop("Prop Walker", "{2}{R}", "Legendary Planeswalker — Jace", "+1: You gain 1 life.", 4);
export const SPARK = prop("Prop Spark", "{U}{R}", "Instant — Arcane", "Prop Spark deals 1 damage to any target.");
export const STUDY = prop("Prop Study", "{W}{B}{G}", "Sorcery", "Draw a card.");
export const TRINKET = prop("Prop Trinket", "{1}", "Artifact — Treasure Food Clue Blood");
export const GATE = prop("Prop Gate", "", "Snow Land — Gate Desert", "{T}: Add {C}.");
export const LANDS = ["Plains", "Island", "Swamp", "Mountain", "Forest"].map((type) =>
  prop(`Prop ${type}`, "", `Basic Land — ${type}`),
);

export const PERMANENTS = [MIMIC, DRAKE, MYR, KIN, BLADE, SHRINE, WALKER, GATE, TRINKET];
export const CARDS = [MIMIC, DRAKE, MYR, KIN, BLADE, SHRINE, WALKER, GATE, SPARK, STUDY];

export const DUNGEON = prop("Prop Dungeon", "", "Dungeon", "Door — Scry 1. (Leads to: Vault)\nVault — Draw a card.");
export const DOOM = prop("Prop Doom", "{B}", "Instant", "Destroy target permanent.");

export const HALO = prop("Prop Halo", "{W}", "Enchantment — Aura", "Enchant creature");

/** Makes a turn in which much has happened. */
export const BUSTLE = prop(
  "Prop Bustle",
  "{R}",
  "Instant",
  "You gain 24 life. Prop Bustle deals 3 damage to each player and 1 damage to each Drake. Draw two cards, then discard a card. Create a 0/0 white Soldier creature token. Sacrifice a Treasure. You become the monarch.",
);

/** Instants that make things happen, each with what it brings about, as a pattern for an ability's JSON. */
export const STIRS: readonly (readonly [CardDefinition, readonly Term[]])[] = (
  [
    ["Each player draws three cards.", ["event: draw", "rule: draw limit"]],
    ["Each player draws a card. Mill 30 cards. Draw a card.", ["event: draw", "in: library"]],
    [
      "Each player gains 5 life. Each player loses 4 life.",
      ["event: gain life", "event: lose life", "rule: can't gain life"],
    ],
    [
      "Each player discards two cards. Each player mills three cards.",
      ["how: discard", "how: mill", "event: mill", "to: graveyard"],
    ],
    ["Each player sacrifices an artifact. Each player sacrifices a creature.", ["how: sacrifice"]],
    ["Destroy all permanents.", ["event: destroy", "from: battlefield", "to: graveyard"]],
    ["Each player sacrifices all permanents they control.", ["how: sacrifice", "trigger: state", "to: graveyard"]],
    [
      "Exile all graveyards. Return all creatures to their owners' hands.",
      ["from: graveyard", "to: exile", "to: hand"],
    ],
    ["Exile all creatures.", ["to: exile", "pattern: notTo"]],
    [
      "Return all creature cards from your graveyard to the battlefield.",
      ["from: graveyard", "pattern: notFrom", "status: was cast"],
    ],
    [
      "Each player creates a 1/1 white Soldier creature token. Create a Treasure token.",
      ["event: create", "kind: token"],
    ],
    ["Prop Stir deals 1 damage to each creature and each player.", ["event: damage"]],
    [
      "Put a +1/+1 counter on each creature. Put a -1/-1 counter on each creature.",
      ["event: add counters", "event: remove counters"],
    ],
    ["Tap all permanents. Untap all permanents.", ["event: tap", "event: untap"]],
    ["Target permanent gains haste until end of turn.", ["event: target", "event: cast"]],
    ["Scry 1. Surveil 1. Investigate. Proliferate. Roll a d20.", ["event: action"]],
    ["Search your library for a card, put it into your hand, then shuffle.", ["event: action"]],
    ["Target creature explores. Venture into the dungeon. Venture into the dungeon.", ["event: action"]],
    ["Transform target permanent.", ["event: transform"]],
    ["You get {E}{E}.", ["counter: energy"]],
    ["Each player discards their hand.", ["how: discard", "trigger: state"]],
    ["Prop Stir deals 50 damage to each player.", ["event: lose life"]],
    ["Each player loses 30 life.", ["event: lose game", "rule: can't lose"]],
  ] as const
).map(([text, concerns]) => [prop("Prop Stir", "{W}{U}{B}{R}{G}", "Instant", text), concerns]);

/** Plays that only some abilities watch for. */
export const CYCLER = prop("Prop Cycler", "{R}", "Sorcery", "Cycling {1}");
export const ECHO = prop("Prop Echo", "{R}", "Instant", "You gain 1 life.\nFlashback {4}");
export const AMNESIA = prop("Prop Amnesia", "{B}", "Instant", "Each player discards their hand.");
export const RUIN = prop("Prop Ruin", "{W}", "Instant", "Destroy all creatures.");
export const MORPH = prop("Prop Morph", "{G}", "Creature — Beast", "Morph {1}", 3);
export const CHRONICLE = prop("Prop Chronicle", "{W}", "Instant", "Put a lore counter on target permanent.");
