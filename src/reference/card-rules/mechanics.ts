import type { Topic } from "./topic.ts";

/** Rules written for a wording that few cards have, the most particular first. */
export const MECHANICS: readonly Topic[] = [
  {
    rule: ["Lands", /^If an effect sets a land/, "Setting a land's type"],
    reason: "It sets a basic land type, which takes away the land's own abilities.",
    signs: [
      {
        text: /\blands?\b[^.]* (is|are|becomes?) (an? )?(Plains|Islands?|Swamps?|Mountains?|Forests?|the basic land type)\b(?![^.]*in addition)/im,
      },
    ],
  },
  {
    rule: ["Lands", /^The basic land types/, "Basic land types"],
    reason: "Its basic land type gives it a mana ability.",
    signs: [{ typeLine: /Land — .*\b(Plains|Island|Swamp|Mountain|Forest)\b/ }],
  },
  {
    rule: ["Copying Objects", /^To copy a spell/, "Copying a spell or ability"],
    reason: "It copies a spell or an ability.",
    signs: [
      { ownText: /\bcop(y|ies) (target|that|this|each) [^.,]*(spell|ability)|\bspell[^.]*, (you may )?copy it/im },
    ],
  },
  {
    rule: ["Copying Objects", /^When copying an object/, "What a copy copies"],
    reason: "It makes something a copy, which takes only the copiable values.",
    signs: [{ text: /\b(as|becomes?|that's|that are) (a copy|copies) of/im }],
  },
  {
    rule: ["Text-Changing Effects"],
    reason: "It changes words on another object.",
    signs: [{ text: /change the text/im }],
  },
  {
    rule: ["Controlling Another Player"],
    reason: "It lets one player control another.",
    signs: [{ text: /control (of )?target (player|opponent) during/im }],
  },
  {
    rule: ["Ending Turns and Phases"],
    reason: "It ends the turn or a phase.",
    signs: [{ text: /\bends? the (turn|combat phase)/im }],
  },
  { rule: ["The Monarch"], reason: "It refers to the monarch.", signs: [{ text: /\bthe monarch/im }] },
  { rule: ["The Initiative"], reason: "It refers to the initiative.", signs: [{ text: /\bthe initiative/im }] },
  {
    rule: ["Day and Night"],
    reason: "It cares whether it is day or night.",
    signs: [{ text: /\b(it's|becomes) (day|night)\b/im }],
  },
  { rule: ["Rad Counters"], reason: "It uses rad counters.", signs: [{ text: /\brad counter/im }] },
  { rule: ["Flipping a Coin"], reason: "It has a coin flipped.", signs: [{ text: /\bflips? [^.]{0,15}coins?\b/im }] },
  {
    rule: ["Rolling a Die"],
    reason: "It has a die rolled.",
    signs: [{ text: /\brolls? [^.]{0,25}\b(d\d+|die|dice)\b/im }],
  },
  {
    rule: ["Targets", /change the target/, "Changing targets"],
    reason: "It can change the targets of a spell or ability.",
    signs: [{ text: /change (the|a|any) targets?|new targets for (?!the cop|that cop)/im }],
  },
  {
    rule: ["General", /player.s devotion/, "Devotion"],
    reason: "It counts devotion.",
    signs: [{ text: /\bdevotion to/im }],
  },
  {
    rule: ["General", /player.s party/, "Party"],
    reason: "It counts your party.",
    signs: [{ text: /\b(your|full) party/im }],
  },
  {
    rule: ["General", /term historic/, "Historic"],
    reason: "It refers to historic cards.",
    signs: [{ text: /\bhistoric\b/im }],
  },
  {
    rule: ["General", /modified permanents/, "Modified"],
    reason: "It refers to modified permanents.",
    signs: [{ text: /\bmodified\b/im }],
  },
  {
    rule: ["General", /committing a crime/, "Crimes"],
    reason: "It cares about crimes.",
    signs: [{ text: /\bcommit\w* a crime/im }],
  },
  { rule: ["General", /term outlaw/, "Outlaws"], reason: "It refers to outlaws.", signs: [{ text: /\boutlaws?\b/im }] },
  {
    rule: ["General", /expend N/, "Expend"],
    reason: "It cares how much mana you spend on spells in a turn.",
    signs: [{ text: /\bexpend \d/im }],
  },
  {
    rule: ["General", /into piles/, "Piles"],
    reason: "It has cards put into piles.",
    signs: [{ text: /\bpiles\b/im }],
  },
  {
    rule: ["General", /extra turns/, "Extra turns"],
    reason: "It gives an extra turn.",
    signs: [{ text: /\btakes? [^.]{0,10}extra turn/im }],
  },
  {
    rule: ["General", /add phases/, "Extra phases"],
    reason: "It adds a phase to the turn.",
    signs: [{ text: /\badditional \w+ phase/im }],
  },
  {
    rule: ["Counters", /^One or more shield/, "Shield counters"],
    reason: "It uses shield counters.",
    signs: [{ text: /\bshield counter/im }],
  },
  {
    rule: ["Counters", /^One or more stun/, "Stun counters"],
    reason: "It uses stun counters.",
    signs: [{ text: /\bstun counter/im }],
  },
  {
    rule: ["Counters", /^One or more finality/, "Finality counters"],
    reason: "It uses finality counters.",
    signs: [{ text: /\bfinality counter/im }],
  },
  {
    rule: ["Counters", /poison counters/, "Poison counters"],
    reason: "It uses poison counters.",
    signs: [{ text: /\bpoison counter/im }],
  },
  {
    rule: ["One-Shot Effects", /change zones .until/, "Exiled “until”"],
    reason: "What it exiles comes back without a trigger.",
    signs: [{ text: /\bexile [^.]* until [^.]* leaves the battlefield/im }],
  },
  {
    rule: ["Handling Triggered Abilities", /if \[condition\]/, "Intervening “if”"],
    reason: "Its trigger has a condition that is checked both as it triggers and as it resolves.",
    signs: [{ text: /(^|— )(When|Whenever|At) [^.,]*, if\b/im }],
  },
  {
    rule: ["Handling Triggered Abilities", /trigger when a game state/, "State triggers"],
    reason: "It triggers on something being true, not on something happening.",
    signs: [
      { compiled: { trigger: (trigger) => "state" in trigger } },
      { text: /^When (you control no|there are|~ has|this \w+ has) /im },
    ],
  },
  {
    rule: ["Handling Triggered Abilities", /^A resolving spell.*reflexive/, "“When you do”"],
    reason: "Part of its effect is a trigger of its own, which players can respond to.",
    signs: [{ text: /\. When you do\b/im }, { compiled: { effect: (effect) => effect.do === "reflexive" } }],
  },
  {
    rule: [
      "Handling Static Abilities",
      /^Some static abilities are characteristic/,
      "Characteristic-defining abilities",
    ],
    reason: "An ability defines one of its characteristics, in every zone.",
    signs: [
      { compiled: { ability: (ability) => ability.kind === "static" && ability.defining === true } },
      { ownText: /^~'s (power|toughness)[^.]* equal to/im },
    ],
  },
  {
    rule: ["Interaction of Continuous Effects", /^Layer 7d/, "Switching power and toughness"],
    reason: "A switch applies after every other change to them.",
    signs: [{ text: /\bswitch[^.]* power and toughness/im }],
  },
  {
    rule: ["Interaction of Continuous Effects", /^Layer 7b/, "Base power and toughness"],
    reason: "It sets base power or toughness, which other bonuses then change.",
    signs: [
      {
        text: /\b(has|have|with) base (power|toughness)|\bbase (power|toughness)[^.]* becomes?\b|\bbecomes? an? [\dX]+\/[\dX]+/im,
      },
    ],
  },
  {
    rule: ["Interaction of Continuous Effects", /^Layer 6/, "Losing abilities"],
    reason: "It takes abilities away, in the sixth layer.",
    signs: [{ text: /\bloses? all (other )?abilities/im }],
  },
  {
    rule: ["Interaction of Continuous Effects", /^Layer 4/, "Changing types"],
    reason: "It changes types, in the fourth layer.",
    signs: [
      { text: /in addition to (its|their) other (\w+ )?types/im },
      {
        compiled: {
          change: ({ change }) => change === "add types" || change === "set types" || change === "remove types",
        },
      },
    ],
  },
  {
    rule: ["Interaction of Continuous Effects", /^Layer 2/, "Changing control"],
    reason: "It changes who controls something, in the second layer.",
    signs: [{ text: /\bgains? control of|^You control enchanted/im }],
  },
  {
    rule: ["Prevention Effects", /can.t be prevented/, "Damage that can't be prevented"],
    reason: "It stops damage from being prevented.",
    signs: [{ text: /can't be prevented/im }],
  },
  { rule: ["Prevention Effects"], reason: "It prevents damage.", signs: [{ text: /\bprevent\b/im }] },
  {
    rule: ["Replacement Effects", /^An effect that causes a player to skip/, "Skipping"],
    reason: "It has something skipped.",
    signs: [{ text: /\bskips?\b/im }],
  },
  {
    rule: ["Replacement Effects", /^Some effects replace card draws/, "Replacing a draw"],
    reason: "It replaces the drawing of a card.",
    signs: [{ text: /\bwould draw\b/im }],
  },
  {
    rule: ["Interaction of Replacement and/or Prevention Effects"],
    reason: "It replaces an event, and a player picks the order if other effects do too.",
    signs: [{ text: /\bwould\b[^.]*\binstead\b/im }],
  },
];
