import type { Topic } from "./topic.ts";

/** Rules that bear on many cards, and are listed only while there is room. */
export const BASICS: readonly Topic[] = [
  {
    rule: ["Mana Abilities", /^An activated ability is a mana/, "Mana abilities"],
    reason: "It has a mana ability, which doesn't use the stack.",
    signs: [{ manaAbilities: /^[^.]*:/im }, { typeLine: /Land — .*\b(Plains|Island|Swamp|Mountain|Forest)\b/ }],
  },
  {
    rule: ["Replacement Effects", /modify how a permanent enters/, "Changing how a permanent enters"],
    reason: "It changes how a permanent enters, which is not a trigger.",
    signs: [{ text: /^As [^.,]* enters\b|\benters? (tapped|with|as)\b/im }],
  },
  {
    rule: ["Linked Abilities", /choose a \[value\]/, "The chosen value"],
    reason: "One of its abilities uses the choice made for another.",
    signs: [{ text: /\bchoose [^\n]*\n[\s\S]*\bthe chosen\b/im }],
  },
  {
    rule: ["Linked Abilities", /instructs a player to exile/, "Cards exiled with it"],
    reason: "One of its abilities refers only to the cards that another exiled.",
    signs: [{ text: /\bexiled with (~|this|it)|\bexile [^\n]*\n[\s\S]*\bthe exiled card/im }],
  },
  {
    rule: ["Numbers and Symbols", /^Many objects use the letter X/, "The value of X"],
    reason: "It has X in a cost.",
    signs: [{ manaCost: /\{X\}/ }, { text: /\{X\}/im }],
  },
  {
    rule: ["Numbers and Symbols", /^A hybrid mana symbol/, "Hybrid mana"],
    reason: "It has a symbol that can be paid in either of two ways.",
    signs: [{ manaCost: /\{\w\/[WUBRG]/ }, { text: /\{\w\/[WUBRG]/im }],
  },
  {
    rule: ["Numbers and Symbols", /^The colorless mana symbol/, "Colorless mana in a cost"],
    reason: "Only colorless mana can pay its {C}.",
    signs: [{ manaCost: /\{C\}/ }, { text: /^[^.:\n]*\{C\}[^.:\n]*:/im }],
  },
  {
    rule: ["Handling Triggered Abilities", /^An effect may create a delayed/, "Delayed triggers"],
    reason: "It sets up a trigger for later.",
    signs: [
      { compiled: { effect: (effect) => effect.do === "delay" } },
      { text: /\bat the beginning of (the|your|their) next\b/im },
    ],
  },
  {
    rule: ["Handling Triggered Abilities", /^Some zone-change triggers look back/, "Triggers that look back"],
    reason: "Its trigger sees the game as it was just before something left.",
    signs: [{ text: /\bWhen(ever)? [^.,]*\b(dies|die|leaves? the battlefield)\b/im }],
  },
  {
    rule: ["General", /is modal if/, "Modes"],
    reason: "It has modes, chosen as it goes on the stack.",
    signs: [{ ownText: /^• /im }],
  },
  {
    rule: ["Casting Spells", /divide or distribute/, "Dividing"],
    reason: "How it is divided is announced with its targets.",
    signs: [{ text: /\b(divided|distribute)\b[^.]*\btargets?\b/im }],
  },
  {
    rule: ["Casting Spells", /determines the total cost/, "Total cost"],
    reason: "It raises or lowers what a spell costs.",
    signs: [{ text: /\bcosts? [^.]{0,20} (more|less) to cast/im }],
  },
  {
    rule: ["Costs", /^Some spells have alternative/, "Alternative costs"],
    reason: "It lets a spell be cast for something other than its mana cost.",
    signs: [{ text: /rather than pay (this spell's|its|the|their) mana cost|without paying (its|their) mana cost/im }],
  },
  {
    rule: ["Costs", /^Some spells and abilities have additional/, "Additional costs"],
    reason: "It has an additional cost.",
    signs: [{ text: /as an additional cost/im }],
  },
  {
    rule: ["Costs", /something\] unless/, "“Unless” a player pays"],
    reason: "A player may pay to avoid its effect.",
    signs: [{ text: /\bunless [^.]{0,40}\bpays?\b/im }],
  },
  {
    rule: ["Continuous Effects", /for as long as/, "“For as long as”"],
    reason: "Its effect ends for good once its condition fails, and may never start.",
    signs: [{ text: /\bfor as long as\b/im }],
  },
  {
    rule: ["Face-Down Spells and Permanents"],
    reason: "It deals with face-down spells or permanents.",
    signs: [{ text: /\bface-down (creature|permanent|spell)|\bturn(ed)? [^.]{0,30}face up\b/im }],
  },
  {
    rule: ["Declare Attackers Step", /^If a creature is put onto/, "Entering attacking"],
    reason: "A creature that enters attacking was never declared as an attacker.",
    signs: [{ text: /\btapped and attacking\b/im }],
  },
  {
    rule: ["Declare Attackers Step", /affected by any requirements/, "Having to attack"],
    reason: "It makes a creature attack if able.",
    signs: [{ text: /\battacks? [^.]{0,30}if able/im }],
  },
  {
    rule: ["Declare Blockers Step", /affected by any requirements/, "Having to block"],
    reason: "It makes a creature block if able.",
    signs: [{ text: /\b(blocks?|blocked) [^.]{0,30}if able|\bable to block [^.]* do so/im }],
  },
  {
    rule: ["The Magic Golden Rules", /can.t happen/, "“Can't” wins"],
    reason: "It says that something can't happen, which beats any effect saying that it does.",
    signs: [{ text: /\bcan't (be countered|gain life|lose the game|win the game|cast|be cast|draw|search)/im }],
  },
  { rule: ["Emblems"], reason: "It makes an emblem.", signs: [{ text: /\ban emblem\b/im }] },
  {
    rule: ["Tokens", /create a predefined token/, "Predefined tokens"],
    reason: "It makes a token that the rules define.",
    signs: [
      { text: /\bcreates? [^.]*\b(Treasure|Food|Gold|Clue|Blood|Powerstone|Map|Junk|Role|Lander|Shard) tokens?/im },
    ],
  },
  {
    rule: ["Creatures", /tap symbol or the untap/, "Summoning sickness"],
    reason: "It is a creature with {T} or {Q} in a cost.",
    signs: [{ typeLine: /Creature/, ownText: /^[^.:\n]*\{[TQ]\}[^.:\n]*:/im }],
  },
  { rule: ["Enchantments", /subtype .Aura/, "Auras"], reason: "It is an Aura.", signs: [{ typeLine: /\bAura\b/ }] },
  {
    rule: ["Resolving Spells and Abilities", /checks whether the targets/, "Illegal targets"],
    reason: "Its targets are checked again as it resolves.",
    signs: [{ ownText: /(?<!the |a )\btarget\b/im }],
  },
  {
    rule: ["Interaction of Continuous Effects", /^Layer 7c/, "Power and toughness bonuses"],
    reason: "It raises or lowers power or toughness, after any effect that sets them.",
    signs: [{ text: /\bgets? [+-][\dX]+\//im }],
  },
  {
    rule: ["Tokens", /^Some effects put tokens/, "Tokens"],
    reason: "It creates a token.",
    signs: [{ text: /\bcreates? [^.]*\btokens?\b/im }],
  },
  {
    rule: ["Handling Triggered Abilities", /^Enters-the-battlefield abilities/, "“Enters” triggers"],
    reason: "It triggers on a permanent entering.",
    signs: [{ ownText: /\bWhen(ever)? [^.,]*\benters?\b/im }],
  },
];
