/** One board at the several moments that different cards need. Each is worked out when it is first asked for. */

import type { CardDefinition } from "../cards/index.ts";
import { advancing } from "../core/actions.ts";
import { isA } from "../core/characteristics.ts";
import type { PlayerId, State } from "../core/state.ts";
import { propOf } from "./board.ts";
import { ALICE, attack, BOB, block, make, playNew, put } from "./moves.ts";
import { BLADE, DOOM, DRAKE, ECHO, MIMIC, MYR, SHRINE, SPARK, STUDY } from "./props.ts";
import type { Referee } from "./referee.ts";

type Moment = () => State | undefined;

export interface Moments {
  /** Alice's main phase, with an empty stack. */
  readonly main: State;
  /** She has attacked with everything, and Bob has blocked. */
  readonly inCombat: Moment;
  /** Her second main phase, after she has attacked. */
  readonly afterCombat: Moment;
  /** The main phase comes first. */
  readonly all: readonly Moment[];
}

/** Each moment has a referee of its own, so that it doesn't matter which is asked for first. */
export function momentsOf(
  main: State,
  refereeFor: (moment: number) => Referee,
  spells: readonly CardDefinition[] = [],
): Moments {
  let count = 0;
  const after = (earlier: Moment, next: (referee: Referee, state: State) => State | undefined): Moment => {
    const index = count++;
    let known: { readonly state: State | undefined } | undefined;
    return () => {
      const from = known ? undefined : earlier();
      known ??= { state: from && !from.result ? next(refereeFor(index), from) : undefined };
      return known.state;
    };
  };
  const casting = (
    earlier: Moment,
    player: PlayerId,
    card: CardDefinition,
    target?: CardDefinition | PlayerId,
  ): Moment =>
    after(earlier, (referee, state) => {
      const id = typeof target === "object" ? propOf(state, ALICE, target) : target;
      return playNew(referee, state, player, card, { kind: "cast", targets: id === undefined ? undefined : [id] });
    });
  const passing = (earlier: Moment, ...until: Parameters<typeof advancing>): Moment =>
    after(earlier, (referee, state) => referee.insist(state, "passing the turn", advancing(...until)));
  const fighting = (earlier: Moment): [Moment, Moment] => {
    const declared = after(earlier, (referee, state) => attack(referee, state, 100));
    return [declared, after(declared, (referee, state) => block(referee, state, 70))];
  };
  const mine = (): State => main;
  const theirs = passing(mine, "precombat main", BOB);
  const attacks = fighting(mine);
  const afterCombat = passing(attacks[0], "postcombat main");
  const activating = after(casting(theirs, BOB, MYR), (referee, state) => {
    const myr = state.objects[propOf(state, BOB, MYR) ?? 0];
    return myr && make(referee, { state, key: myr.key }, BOB, { kind: "activate" });
  });
  const using = (zone: "battlefield" | "graveyard", card: CardDefinition, kind: "activate" | "cast"): Moment =>
    after(theirs, (referee, state) => {
      const placed = put(referee, state, [BOB, zone, card]);
      return placed && make(referee, placed, BOB, { kind });
    });
  const attacked = fighting(theirs);
  const all = [
    mine,
    casting(casting(theirs, BOB, MIMIC), BOB, SPARK, MIMIC),
    casting(casting(mine, ALICE, STUDY), ALICE, SPARK),
    ...attacked,
    ...attacks,
    activating,
    casting(mine, ALICE, DRAKE),
    ...spells
      .filter(({ faces }) => !isA(faces[0], "land"))
      .flatMap((card) => [casting(theirs, BOB, card), casting(mine, ALICE, card)]),
    casting(theirs, BOB, SPARK, ALICE),
    casting(theirs, BOB, DOOM, SHRINE),
    afterCombat,
    passing(theirs, "upkeep", ALICE),
    passing(mine, "upkeep", BOB),
    passing(mine, "beginning of combat"),
    passing(mine, "end"),
    passing(attacked[0], "end"),
    using("battlefield", BLADE, "activate"),
    using("graveyard", ECHO, "cast"),
    theirs,
    passing(theirs, "draw", ALICE),
  ];
  return { main, inCombat: attacks[1], afterCombat, all };
}
