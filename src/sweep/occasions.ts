/** The things that can be made to happen around a card. */

import type { CardDefinition, Zone } from "../cards/index.ts";
import { advancing, type Play } from "../core/actions.ts";
import { isA } from "../core/characteristics.ts";
import type { Placement } from "../core/setup.ts";
import { isObject, type ObjectId, type PlayerId, type State } from "../core/state.ts";
import { View } from "../core/view.ts";
import { FIGHTING } from "../staging/mentions.ts";
import type { Term } from "../staging/terms.ts";
import { propOf } from "./board.ts";
import { ALICE, attack, BOB, block, idOf, make, type Placed, passTo, playNew, put, resolve } from "./moves.ts";
import {
  AMNESIA,
  BLADE,
  CHANGELING,
  CHRONICLE,
  CYCLER,
  DOOM,
  DRAKE,
  ECHO,
  GATE,
  HALO,
  KIN,
  MIMIC,
  MORPH,
  MYR,
  RUIN,
  SHRINE,
  SPARK,
  STIRS,
  STUDY,
  WALKER,
} from "./props.ts";
import type { Trial } from "./trial.ts";

/** The card, or what it is attached to. */
function fighter(state: State, key: number): ObjectId | undefined {
  const object = state.objects[idOf(state, key) ?? 0];
  const host = object?.attachedTo;
  return host !== undefined && isObject(host) ? host : object?.id;
}

/** Plays or casts a prop, at `target` if it takes one. */
function provoke(
  { referee }: Trial,
  { state, key }: Placed,
  player: PlayerId,
  card: CardDefinition,
  target = idOf(state, key),
): Placed {
  const [face] = card.faces;
  const aimed = face.abilities.some((ability) => ability.kind === "spell" && ability.targets);
  const play: Play = {
    kind: isA(face, "land") ? "play" : "cast",
    targets: aimed && target !== undefined ? [target] : undefined,
  };
  return { key, state: resolve(referee, playNew(referee, state, player, card, play)) ?? state };
}

/** A combat that the card joins if it can, with about these percentages of the other creatures. Ends at the end step. */
export function fight({ referee }: Trial, { state, key }: Placed, attackers: number, blockers: number): State {
  const declared = resolve(referee, attack(referee, state, attackers, fighter(state, key)));
  const blocked = declared && (blockers > 0 ? block(referee, declared, blockers, fighter(declared, key)) : declared);
  if (!blocked || blocked.result) return state;
  return resolve(referee, referee.insist(blocked, "combat", advancing("end"))) ?? state;
}

/** Something to try on abilities that use any term in `concerns` and, if `also` is given, one of its terms too. */
type Occasion = readonly [concerns: readonly Term[], run: () => void, also?: readonly Term[]];

const COMBAT: readonly Term[] = [
  ...FIGHTING,
  "event: attack",
  "event: block",
  "event: blocked",
  "event: unblocked",
  "event: damage",
  "event: tap",
  "test: step",
];
/** Other objects being cast or entering. */
const COMINGS: readonly Term[] = ["event: cast", "to: battlefield", "kind: spell"];
const STEPS: readonly Term[] = ["event: step", "event: remove counters"];

function tapEachForMana({ referee }: Trial, state: State): void {
  for (const id of state.zones.battlefield) {
    const object = state.objects[id];
    const characteristics = object && View.of(state).characteristics(object);
    if (characteristics && isA(characteristics, "land"))
      resolve(referee, make(referee, { state, key: object.key }, characteristics.controller, { kind: "activate" }));
  }
}

/** The card is on Alice's side, in her main phase. Those most likely to reach something come first. */
export function occasions(trial: Trial, placed: Placed): Occasion[] {
  const { referee, fitted } = trial;
  const { state, key } = placed;
  const at = (now: State): Placed => ({ key, state: now });
  const mine = (card: CardDefinition, target?: ObjectId): Placed => provoke(trial, placed, ALICE, card, target);
  /** One after another, for abilities that count a turn's spells. */
  const parade = (from: () => Placed | undefined, player: PlayerId, cards: readonly CardDefinition[]): Occasion[] => {
    let now: Placed | undefined;
    return cards.map((card) => [
      COMINGS,
      (): void => {
        now ??= from();
        now &&= provoke(trial, now, player, card);
      },
    ]);
  };
  const using = (
    zone: Exclude<Zone, "stack">,
    card: CardDefinition,
    play: Play,
    how?: Placement,
    player = ALICE,
  ): unknown => {
    const prop = put(referee, state, [player, zone, card, how]);
    return prop && resolve(referee, make(referee, prop, player, play));
  };
  let passed: State | undefined;
  const theirs = (): Placed | undefined => {
    passed ??= passTo(referee, state, BOB) ?? state;
    return passed === state || passed.result ? undefined : at(passed);
  };
  const later = (run: (now: Placed) => unknown) => (): unknown => {
    const now = theirs();
    return now && run(now);
  };
  const props = [...fitted, GATE, STUDY, DRAKE, MYR, SPARK, BLADE, SHRINE, CHANGELING, MIMIC];
  return [
    // Destroy other permanents first, so that the card is still there when its ability resolves.
    [["from: battlefield"], () => mine(DOOM, propOf(state, ALICE, KIN)), ["filter: types"]],
    [["from: battlefield"], () => mine(DOOM, propOf(state, BOB, MYR)), ["filter: types"]],
    [["from: battlefield", "event: destroy"], () => mine(DOOM, fighter(state, key))],
    [
      ["trigger: chapters"],
      () =>
        [2, 3, 4, 5, 6].reduce(
          (now) => (idOf(now.state, key) === idOf(state, key) ? provoke(trial, now, ALICE, CHRONICLE) : now),
          placed,
        ),
    ],
    [["event: block", "event: blocked", "filter: history"], () => fight(trial, placed, 0, 100)],
    [["event: attack", "event: unblocked", "event: damage", "event: tap"], () => fight(trial, placed, 100, 0)],
    [COMBAT, () => fight(trial, placed, 100, 100)],
    [COMBAT, () => fight(trial, placed, 0, 0)],
    ...parade(() => placed, ALICE, props),
    ...STIRS.map(([card, concerns]): Occasion => [concerns, () => mine(card)]),
    [["event: target", "event: damage"], () => mine(SPARK, fighter(state, key))],
    [["event: target", "named: commit a crime"], () => mine(SPARK, propOf(state, BOB, DRAKE))],
    [
      ["event: step"],
      () => passTo(referee, fitted.reduce((now, card) => provoke(trial, now, ALICE, card), placed).state, BOB),
      ["amount: history"],
    ],
    [["filter: history"], () => provoke(trial, at(fight(trial, placed, 0, 100)), ALICE, RUIN)],
    [["event: target", "event: cast", "event: destroy", "filter: targeting"], () => provoke(trial, placed, BOB, DOOM)],
    [["how: discard"], () => provoke(trial, placed, BOB, AMNESIA)],
    [["event: mana"], () => tapEachForMana(trial, state)],
    [["event: activate"], () => using("hand", CYCLER, { kind: "activate" })],
    [["event: activate"], () => using("battlefield", WALKER, { kind: "activate" })],
    [["event: activate"], () => using("battlefield", MYR, { kind: "activate" }, {}, BOB)],
    [["event: activate", "event: attach"], () => using("battlefield", BLADE, { kind: "activate" })],
    [["event: attach"], () => mine(HALO)],
    [["filter: castFrom"], () => using("graveyard", ECHO, { kind: "cast" })],
    [["event: turn face up"], () => using("battlefield", MORPH, { kind: "turn face up" }, { faceDown: true })],
    [STEPS, () => resolve(referee, referee.insist(state, "passing the turn", advancing("end")))],
    [[...STEPS, "ref: active player"], later((now) => passTo(referee, now.state, ALICE))],
    [["event: step"], () => passTo(referee, fight(trial, placed, 100, 0), ALICE), ["any condition"]],
    [COMBAT, later((now) => fight(trial, now, 100, 100))],
    [COMBAT, later((now) => fight(trial, now, 100, 0))],
    ...parade(theirs, BOB, [...fitted, GATE, MIMIC, MYR, STUDY]),
    [["event: cast"], later((now) => provoke(trial, now, ALICE, SPARK))],
  ];
}
