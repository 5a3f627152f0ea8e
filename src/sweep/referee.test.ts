import { expect, test } from "vitest";
import { createObject, removeObject } from "../core/events/zones.ts";
import { LimitReached, Refusal, Unsupported } from "../core/refusal.ts";
import type { Action } from "../core/stages.ts";
import type { ObjectId } from "../core/state.ts";
import { emptyTable } from "./board.ts";
import { Chance } from "./chance.ts";
import { ALICE } from "./moves.ts";
import { MYR } from "./props.ts";
import { Referee } from "./referee.ts";

const { state } = emptyTable(new Chance(1, "table"), 2);
const card = state.zones.library[0] as ObjectId;
const throwing = (error: Error) => () => {
  throw error;
};
let runs = 0;

const WRONG: [string, Action, RegExp][] = [
  ["a card in two zones", (game) => game.update({ zones: { ...state.zones, hand: [card] } }), /listed twice/],
  ["a card in no zone", (game) => void createObject(game, { kind: "card", card: MYR, owner: ALICE }), /in no zone/],
  ["a lost card", (game) => removeObject(game, card, game.view), /vanished/],
  ["a player left alive at 0 life", (game) => game.updatePlayer(ALICE, { life: 0 }), /state-based action is pending/],
  ["a life total that is no number", (game) => game.updatePlayer(ALICE, { life: Number.NaN }), /whole number/],
  ["a step without a rule", (game) => game.log("event", undefined, () => "So."), /cites no rule/],
  ["a step with a false rule", (game) => game.log("event", "999.9", () => "So."), /999\.9/],
  ["a replay that differs", (game) => game.updatePlayer(ALICE, { life: 20 + runs++ }), /replay/],
  ["a change in place", (game) => void Object.assign(game.player(ALICE), { life: 1 }), /^crash/],
  ["a refusal of what can't be illegal", throwing(new Refusal("No.", "117.1")), /can't go on/],
  ["a limit", throwing(new LimitReached("Too many.")), /^limit/],
  ["an unsupported ending", throwing(new Unsupported("Can't tell.")), /^unsupported/],
];

test.each(WRONG)("the referee notices %s", (_, action, finding) => {
  const referee = new Referee(new Chance(1, "referee"), new Set(["117.1"]));
  referee.insist(state, "testing", action);
  expect(referee.findings.map(({ kind, message }) => `${kind}: ${message}`)).toEqual([expect.stringMatching(finding)]);
});

test.each([
  [true, []],
  [false, [expect.stringMatching(/cached layers and a fresh run/)]],
])("the referee compares the layers with a fresh run (the cache is told of a change: %s)", (told, findings) => {
  const referee = new Referee(new Chance(1, "referee"), new Set(), { layers: true });
  referee.setUp(state, (game) => {
    const id = createObject(game, { kind: "card", card: MYR, owner: ALICE, zone: "battlefield" });
    expect(game.view.derived.reusable).toBe(true);
    const { layerInputs } = game.state;
    game.updateObject(id, { counters: { "+1/+1": 1 } });
    if (!told) game.update({ layerInputs });
  });
  expect(referee.findings.map(({ message }) => message)).toEqual(findings);
});
