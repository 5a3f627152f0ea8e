/** Invented cards that give a card something to target, count, sacrifice and trigger on. */

import { type CardDefinition, colorsOfCost, type EventKind } from "../cards/index.ts";
import { compileCard } from "../oracle/compile.ts";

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

/** Instants that make things happen, each with the kinds of event that it brings about. */
export const STIRS: readonly (readonly [CardDefinition, readonly EventKind[]])[] = (
  [
    ["Each player draws two cards.", "draw"],
    ["Each player gains 3 life. Each player loses 1 life.", "gain life", "lose life"],
    ["Each player discards two cards. Each player mills three cards.", "move", "mill"],
    ["Each player sacrifices an artifact. Each player sacrifices a creature.", "move"],
    ["Destroy all permanents.", "move", "destroy"],
    ["Exile all graveyards. Return all creatures to their owners' hands.", "move"],
    ["Each player creates a 1/1 white Soldier creature token. Create a Treasure token.", "create"],
    ["Prop Stir deals 2 damage to each creature and each player.", "damage"],
    ["Put a +1/+1 counter on each creature. Put a -1/-1 counter on each creature.", "add counters", "remove counters"],
    ["Tap all permanents. Untap all permanents.", "tap", "untap"],
    ["Target permanent gains haste until end of turn.", "target", "cast"],
    ["Scry 1. Surveil 1. Investigate. Proliferate. Roll a d20.", "action"],
    ["Search your library for a card, put it into your hand, then shuffle.", "action"],
    ["Transform target permanent.", "transform"],
    ["Each player loses 30 life.", "lose game"],
  ] as const
).map(([text, ...events]) => [prop("Prop Stir", "{W}{U}{B}{R}{G}", "Instant", text), events]);
