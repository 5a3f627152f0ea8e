/** The dungeon that the initiative leads into (727.2). It is printed on a token, so no card data holds it. */

import type { Body, TriggeredAbility } from "../ability.ts";
import type { CardDefinition } from "../definition.ts";
import type { Effect } from "../effect.ts";
import type { Ref } from "../selection.ts";
import {
  addCounters,
  all,
  BLANK_FACE,
  CREATURE,
  creatureToken,
  DRAW,
  gain,
  keyword,
  SELF,
  saved,
  TARGET,
} from "./shorthand.ts";

/** 309.4c: a room's ability triggers when the venture marker moves into it. */
export function roomAbility(room: string, leadsTo: readonly string[], body: Body): TriggeredAbility {
  const trigger = { on: [{ event: "action", name: `venture into ${room}`, object: SELF }] } as const;
  return { ...body, kind: "triggered", room, zone: "command", trigger, leadsTo };
}

const onCreature = (effect: Effect): Body => ({ targets: [{ objects: CREATURE }], effects: [effect] });

const FETCH: readonly Effect[] = [
  { do: "search", filter: { kind: "card", supertypes: ["basic"], types: ["land"] }, count: 1, as: "land" },
  { do: "reveal", what: saved("land") },
  { do: "move", what: saved("land"), to: "hand" },
  { do: "shuffle" },
];

const CHAMPION: Ref = { ref: "chosen", from: all({ ...CREATURE, is: saved("ten") }), count: 1 };

const THRONE: readonly Effect[] = [
  { do: "reveal", what: { ref: "top", count: 10 }, as: "ten" },
  { do: "move", what: CHAMPION, to: "battlefield", counters: [{ counter: "+1/+1", amount: 3 }], as: "creature" },
  { do: "apply", to: saved("creature"), changes: [gain(keyword("hexproof"))], until: "your next turn" },
  { do: "shuffle" },
];

const SKELETON = creatureToken(4, ["B"], ["Skeleton"], { toughness: 1, abilities: [keyword("menace")] });

const ROOMS = [
  roomAbility("Secret Entrance", ["Forge", "Lost Well"], { effects: FETCH }),
  roomAbility("Forge", ["Trap!", "Arena"], onCreature(addCounters(TARGET, 2))),
  roomAbility("Lost Well", ["Arena", "Stash"], { effects: [{ do: "action", action: "scry", amount: 2 }] }),
  roomAbility("Trap!", ["Archives"], {
    targets: [{ players: "each player" }],
    effects: [{ do: "lose life", who: TARGET, amount: 5 }],
  }),
  roomAbility("Arena", ["Archives", "Catacombs"], onCreature({ do: "action", action: "goad", what: TARGET })),
  roomAbility("Stash", ["Catacombs"], {
    effects: [{ do: "create", token: { token: "predefined", name: "Treasure" } }],
  }),
  roomAbility("Archives", ["Throne of the Dead Three"], { effects: [DRAW] }),
  roomAbility("Catacombs", ["Throne of the Dead Three"], { effects: [{ do: "create", token: SKELETON }] }),
  roomAbility("Throne of the Dead Three", [], { effects: THRONE }),
];

export const UNDERCITY: CardDefinition = {
  name: "Undercity",
  layout: "dungeon",
  faces: [{ ...BLANK_FACE, name: "Undercity", subtypes: ["Undercity"], abilities: ROOMS }],
};
