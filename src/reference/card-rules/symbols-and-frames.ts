import type { Topic } from "./topic.ts";

/** Rules for a card's mana abilities, unusual symbols and kind of frame. */
export const SYMBOLS_AND_FRAMES: readonly Topic[] = [
  {
    rule: ["Mana", /could produce/, "“Could produce”"],
    reason: "Its mana depends on what something else could produce.",
    signs: [{ manaAbilities: /could produce/im }],
  },
  {
    rule: ["Mana", /restrict how/, "Mana with strings attached"],
    reason: "Its mana can be spent only in some ways, or does something when spent.",
    signs: [{ manaAbilities: /spend this mana|this mana can't|mana is spent|spend that mana/im }],
  },
  {
    rule: ["Mana", /for mana.? is to/, "Tapping for mana"],
    reason: "It cares about a permanent being tapped for mana.",
    signs: [{ manaAbilities: /for mana/im }],
  },
  {
    rule: ["Mana Abilities", /^A triggered ability is a mana/, "Triggered mana abilities"],
    reason: "Its trigger adds mana at once, without using the stack.",
    signs: [{ manaAbilities: /^[^.:]*whenever/im }],
  },
  {
    rule: ["Numbers and Symbols", /^The untap symbol/, "The untap symbol"],
    reason: "It has {Q} in a cost.",
    signs: [{ text: /\{Q\}/im }],
  },
  {
    rule: ["Numbers and Symbols", /enters.*replacement effect refers to X/, "X as a permanent enters"],
    reason: "It uses the X that it was cast with as it enters, or just after.",
    signs: [{ manaCost: /\{X\}/, ownText: /^(?!.*where X is)(?:[^.:\n]*\benters\b|.*\benters with).*\bX\b/im }],
  },
  {
    rule: ["Numbers and Symbols", /^Phyrexian mana/, "Phyrexian mana"],
    reason: "It has a symbol that can be paid with life.",
    signs: [{ manaCost: /\/P\}/ }, { text: /\/P\}/im }],
  },
  {
    rule: ["Numbers and Symbols", /^The energy symbol/, "Energy"],
    reason: "It uses {E}.",
    signs: [{ text: /\{E\}/im }],
  },
  {
    rule: ["Numbers and Symbols", /^When used in a cost, the snow/, "Snow mana"],
    reason: "It has {S}.",
    signs: [{ manaCost: /\{S\}/ }, { text: /\{S\}/im }],
  },
  {
    rule: ["Stickers"],
    reason: "It works with stickers.",
    signs: [{ text: /\bsticker|\{TK\}/im }, { typeLine: /^Stickers/ }],
  },
  { rule: ["Split Cards"], reason: "It has two halves on one face.", signs: [{ layout: /^split$/ }] },
  { rule: ["Flip Cards"], reason: "It can flip.", signs: [{ layout: /^flip$/ }] },
  { rule: ["Leveler Cards"], reason: "Its level counters decide what it is.", signs: [{ layout: /^leveler$/ }] },
  {
    rule: ["Double-Faced Cards"],
    reason: "It has a face on each side.",
    signs: [{ layout: /^(transform|modal_dfc|meld)$/ }],
  },
  { rule: ["Saga Cards"], reason: "It is a Saga.", signs: [{ typeLine: /\bSaga\b/ }] },
  { rule: ["Adventurer Cards"], reason: "It can be cast as an Adventure.", signs: [{ typeLine: /\bAdventure\b/ }] },
  { rule: ["Omen Cards"], reason: "It can be cast as an Omen.", signs: [{ typeLine: /\bOmen\b/ }] },
  { rule: ["Class Cards"], reason: "It is a Class.", signs: [{ typeLine: /\bClass\b/ }] },
  { rule: ["Case Cards"], reason: "It is a Case.", signs: [{ typeLine: /\bCase\b/ }] },
  { rule: ["Attraction Cards"], reason: "It is an Attraction.", signs: [{ typeLine: /\bAttraction\b/ }] },
  { rule: ["Battles"], reason: "It is a battle.", signs: [{ typeLine: /\bBattle\b/ }] },
  { rule: ["Dungeons"], reason: "It is a dungeon.", signs: [{ typeLine: /^Dungeon/ }] },
  { rule: ["Planes"], reason: "It is a plane.", signs: [{ typeLine: /^Plane\b/ }] },
  { rule: ["Phenomena"], reason: "It is a phenomenon.", signs: [{ typeLine: /^Phenomenon/ }] },
  { rule: ["Schemes"], reason: "It is a scheme.", signs: [{ typeLine: /\bScheme\b/ }] },
  { rule: ["Vanguards"], reason: "It is a vanguard.", signs: [{ typeLine: /^Vanguard/ }] },
  { rule: ["Conspiracies"], reason: "It is a conspiracy.", signs: [{ typeLine: /^Conspiracy/ }] },
  { rule: ["Loyalty Abilities"], reason: "It has loyalty abilities.", signs: [{ ownText: /^\[?[+−]?(\d+|X)\]?:/im }] },
];
