/** Single spells and abilities that take over permanents, keep them tapped, or work as a named set. */

import { type CardType, type Condition, type Duration, type Effect, type Ref, STEPS } from "../../../../cards/index.ts";
import {
  activated,
  addCounters,
  boost,
  CREATURE,
  creatureToken,
  DRAW,
  keyword,
  TARGET,
  YOUR_CREATURE,
} from "../../../../cards/keywords/shorthand.ts";
import { both, inStep, matches, negated, YOUR_TURN } from "../../../terms/conditions.ts";
import { all, anyOf, merge, not } from "../../../terms/filters.ts";
import { AN_OPPONENT, saved } from "../../../terms/references.ts";
import type { Effects } from "../../../tree/meanings.ts";
import { rule } from "../../changes/subject.ts";
import { does, means, type WrittenOut } from "../written-out.ts";
import { A_CREATURE, A_PLAYER, AN_OPPONENT_TARGET, drawing, gaining, heldBy, PERMANENT } from "./common-steps.ts";
import { dealing, isAmong, lastingChange, ownerOf, playersWhere } from "./short-effects.ts";
import {
  ANY_TARGET,
  allOf,
  exists,
  gainsUntilEndOfTurn,
  LAND,
  onlyIf,
  pick,
  ruleFor,
  SECOND_TARGET,
  select,
} from "./shorthand.ts";

const controlsNamed = (type: CardType, ...names: [string, string]): Condition =>
  both(
    exists(heldBy("you", { types: [type], name: names[0] })),
    exists(heldBy("you", { types: [type], name: names[1] })),
  );
const controlBy = (to: Ref, by: Ref, until: Duration = "forever"): Effect =>
  lastingChange(to, until, { change: "control", by });
const SWAP_CREATURES: Effects = [select(all(YOUR_CREATURE), "mine"), select(heldBy(TARGET, CREATURE), "theirs")];
const BOTH_SIDES: Ref = allOf(saved("mine"), saved("theirs"));
const SWAPPING: Effect = {
  do: "at once",
  effects: [controlBy(saved("theirs"), "you", "end of turn"), controlBy(saved("mine"), TARGET, "end of turn")],
};

/** Keeps these permanents tapped in that player's next untap step, along with any like them that arrive before then. */
function frozen(to: Ref, turnOf: Ref): Effect {
  return { do: "apply", to, turnOf, changes: [rule({ rule: "doesn't untap for you" })], until: "your next untap step" };
}

export const HOLD_CARDS: readonly WrittenOut[] = [
  does("Throne of Empires", "1h2zytu", [
    {
      do: "create",
      token: creatureToken(1, ["W"], ["Soldier"]),
      count: {
        amount: "if",
        condition: controlsNamed("artifact", "Crown of Empires", "Scepter of Empires"),
        then: 5,
        otherwise: 1,
      },
    },
  ]),
  does(
    "Crown of Empires",
    "0zt0zgi",
    [
      onlyIf(
        controlsNamed("artifact", "Scepter of Empires", "Throne of Empires"),
        [controlBy(TARGET, "you")],
        [{ do: "tap", what: TARGET }],
      ),
    ],
    A_CREATURE,
  ),
  does(
    "Scepter of Empires",
    "097g4l2",
    [
      dealing(
        {
          amount: "if",
          condition: controlsNamed("artifact", "Crown of Empires", "Throne of Empires"),
          then: 3,
          otherwise: 1,
        },
        TARGET,
      ),
    ],
    { objects: { types: ["planeswalker"] }, players: "each player" },
  ),
  does("Tower Worker", "1wq7wej", [
    {
      do: "add mana",
      mana: { mana: "listed", options: [["C"]] },
      times: {
        amount: "if",
        condition: controlsNamed("creature", "Mine Worker", "Power Plant Worker"),
        then: 3,
        otherwise: 1,
      },
    },
  ]),
  does("Mine Worker", "0ssva71", [
    gaining({
      amount: "if",
      condition: controlsNamed("creature", "Power Plant Worker", "Tower Worker"),
      then: 3,
      otherwise: 1,
    }),
  ]),
  means(
    "Power Plant Worker",
    "11qx9d4",
    activated(
      { mana: "{3}" },
      {
        effects: [
          onlyIf(
            controlsNamed("creature", "Mine Worker", "Tower Worker"),
            [addCounters("self", 2)],
            [boost("self", 2)],
          ),
        ],
      },
      { limit: { times: 1, per: "turn" } },
    ),
  ),
  does("Exhaustion", "1rxc82e", [frozen(heldBy(TARGET, anyOf([CREATURE, LAND])), TARGET)], AN_OPPONENT_TARGET),
  does("Mana Vapors", "0bitrt9", [frozen(heldBy(TARGET, LAND), TARGET)], A_PLAYER),
  does("Misstep", "1q9yo8h", [frozen(heldBy(TARGET, CREATURE), TARGET)], A_PLAYER),
  does(
    "Sleep",
    "02zjl16",
    [
      select(heldBy(TARGET, CREATURE), "sleepers"),
      { do: "tap", what: saved("sleepers") },
      frozen(saved("sleepers"), TARGET),
    ],
    A_PLAYER,
  ),
  does(
    "Imaginary Threats",
    "0uiihsw",
    [ruleFor(heldBy(TARGET, CREATURE), { rule: "must attack" }), frozen(heldBy(TARGET, CREATURE), TARGET)],
    AN_OPPONENT_TARGET,
  ),
  {
    card: "Blinding Beam",
    hash: "064utus",
    body: {
      effects: [],
      modes: {
        min: 1,
        max: 1,
        options: [
          { targets: [{ objects: CREATURE, count: 2 }], effects: [{ do: "tap", what: TARGET }] },
          { targets: [A_PLAYER], effects: [frozen(all(CREATURE), TARGET)] },
        ],
      },
    },
  },
  does(
    "Reins of Power",
    "113uu21",
    [...SWAP_CREATURES, { do: "untap", what: BOTH_SIDES }, SWAPPING, gainsUntilEndOfTurn(BOTH_SIDES, keyword("haste"))],
    AN_OPPONENT_TARGET,
  ),
  does(
    "Twist Allegiance",
    "11gn5rx",
    [...SWAP_CREATURES, SWAPPING, { do: "untap", what: BOTH_SIDES }, gainsUntilEndOfTurn(BOTH_SIDES, keyword("haste"))],
    AN_OPPONENT_TARGET,
  ),
  does(
    "Call for Aid",
    "1ud111c",
    [
      select(heldBy(TARGET, CREATURE), "lent"),
      controlBy(saved("lent"), "you", "end of turn"),
      { do: "untap", what: saved("lent") },
      gainsUntilEndOfTurn(saved("lent"), keyword("haste")),
      ruleFor(all(YOUR_CREATURE), { rule: "can't attack", whom: TARGET }),
      ruleFor(all({ is: saved("lent"), controller: "you" }), { rule: "can't be sacrificed" }),
    ],
    AN_OPPONENT_TARGET,
  ),
  does(
    "Modify Memory",
    "1xuqmn1",
    [
      { do: "exchange control", what: TARGET, with: TARGET },
      onlyIf(negated(matches(TARGET, { controller: "you" })), [drawing(3)]),
    ],
    { objects: CREATURE, count: 2, group: "different controllers" },
  ),
  means(
    "Djinn of Infinite Deceits",
    "1ws6m5x",
    activated(
      { tap: true },
      {
        targets: [{ objects: merge(CREATURE, not({ supertypes: ["legendary"] })), count: 2 }],
        effects: [{ do: "exchange control", what: TARGET, with: TARGET }],
      },
      { if: negated(inStep(...STEPS.slice(STEPS.indexOf("beginning of combat"), STEPS.indexOf("postcombat main")))) },
    ),
  ),
  does(
    "Stiltzkin, Moogle Merchant",
    "1kkc2vr",
    [controlBy(SECOND_TARGET, TARGET), onlyIf(matches(SECOND_TARGET, { controller: TARGET }), [DRAW])],
    AN_OPPONENT_TARGET,
    { objects: { ...PERMANENT, controller: "you", other: true } },
  ),
  means(
    "Crown of Doom",
    "0n6g1dk",
    activated(
      { mana: "{2}" },
      {
        targets: [{ players: playersWhere("each player", negated(isAmong("each", ownerOf("self")))) }],
        effects: [controlBy("self", TARGET)],
      },
      { if: YOUR_TURN },
    ),
  ),
  does(
    "Discerning Financier",
    "099x4zp",
    [select(pick("each other player"), "payee"), controlBy(TARGET, saved("payee")), DRAW],
    { objects: { subtypes: ["Treasure"], controller: "you" } },
  ),
  does(
    "Goblin Festival",
    "1ifrp1t",
    [dealing(1, TARGET), { do: "flip", otherwise: [select(AN_OPPONENT, "heir"), controlBy("self", saved("heir"))] }],
    ANY_TARGET,
  ),
];
