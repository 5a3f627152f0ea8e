/** Meetings in which one or two activations are made over and over, which shows a loop. */

import { type Aim, ALICE, BOB, ROUNDS, type Role } from "../staging.ts";
import { arrange } from "./alongside.ts";
import { aimsIn, canAim, does, grantedTo, isPermanent, type Meeting } from "./meeting.ts";
import { activationsOf, castsOf, copies, type Use, worksOnArrival } from "./plays.ts";
import { abilitiesOfCard, NoProp, type Stage } from "./stage.ts";

/** An activation, and what it is aimed at. */
type Beat = readonly [use: Use, aim: Aim | undefined];

const FRESH_PROP = "a fresh prop";

/** Whether it uses up something other than mana, so that being able to repeat it is news. */
function isSpent({ abilities }: Use): boolean {
  return abilities.some(
    (one) => one.kind === "activated" && (one.cost.tap || one.cost.untap || one.cost.actions || one.cost.loyalty),
  );
}

function beatsOf(use: Use, cards: readonly Role[]): Beat[] {
  const own = cards.filter((role) => canAim(use, role, ALICE, "battlefield")).map(({ id }): Beat => [use, id]);
  const isAnyTarget = use.aims.some(({ players }) => players) && aimsIn(use, "battlefield").length > 0;
  if (isAnyTarget) return [[use, undefined], [use, FRESH_PROP], ...own.filter(([, id]) => id === use.role.id)];
  return own.length > 0 ? own : [[use, undefined]];
}

function goRound(stage: Stage, beats: readonly Beat[]): void {
  for (let round = 0; round < ROUNDS; round += 1) {
    for (const [use, aim] of beats) {
      const target = aim === FRESH_PROP ? stage.add({ types: ["creature"] }, BOB, "battlefield").id : aim;
      const from = stage.moves.length;
      use.begin(stage, ALICE, target);
      const [move, ...rest] = stage.moves.splice(from);
      if ((move?.do !== "activate" && move?.do !== "cast") || rest.length > 0) throw new NoProp();
      stage.moves.push({ ...move, round }, { do: "resolve all" });
    }
  }
}

export function* loops(actor: Role, other: Role): Generator<Meeting> {
  if (!isPermanent(actor)) return;
  const cards = [actor, other].filter(isPermanent);
  const inPlay = (uses: readonly Use[]): Use[] =>
    uses.filter((use) => use.zone === "battlefield" && (use.instant || copies(use)));
  const own = inPlay([...activationsOf(actor), ...grantedTo(actor, other)]);
  const theirs = isPermanent(other) ? inPlay(activationsOf(other)) : [];
  const meeting = (rank: number, beats: readonly [Beat, ...Beat[]], prelude?: Beat): Meeting => ({
    rank,
    actor,
    build(stage): void {
      const [[first]] = beats;
      stage.sparing = false;
      if (isPermanent(other)) arrange(stage, first, other, ALICE);
      stage.place(actor, ALICE, "battlefield", first.setting);
      stage.preferred.push(actor.id, other.id, ...stage.pieces.flatMap(({ id, asked }) => (asked ? [id] : [])));
      if (beats.some(([use]) => use.role === other)) stage.preferred.unshift(other.id);
      if (prelude) {
        prelude[0].begin(stage, ALICE, prelude[1]);
        stage.resolveAll();
      }
      if (beats.some(([use]) => does(use, ["to: battlefield", "to: hand"])))
        for (const role of cards) stage.furnishTriggers(role, ALICE, true);
      goRound(stage, beats);
    },
  });
  const aimedAt = (use: Use, role: Role): Beat => [
    use,
    isPermanent(role) && canAim(use, role, ALICE, "battlefield") ? role.id : undefined,
  ];
  const lasting = (uses: readonly Use[]): Use[] => uses.filter((use) => does(use, ["do: apply"]));
  const preludes = [
    ...lasting(isPermanent(other) ? activationsOf(other) : castsOf(other)).map((use) => aimedAt(use, actor)),
    ...lasting(own)
      .filter((use) => canAim(use, other, ALICE, "battlefield"))
      .map((use) => aimedAt(use, other)),
  ];
  const recasts = [
    ...castsOf(other).filter(({ zone, kind }) => kind === "permanent" && zone !== "hand"),
    ...activationsOf(other).filter((use) => use.zone === "graveyard" && does(use, ["to: battlefield"])),
  ];
  const restores = (use: Use): boolean =>
    does(use, ["do: untap", "do: add counters", "to: battlefield"]) || use.setting?.tapped === true;
  const [cast] = castsOf(other);
  const arriving = (role: Role): boolean => isPermanent(role) && abilitiesOfCard(role.card).some(worksOnArrival);
  for (const use of own) {
    if (!does(use, ["to: hand", "to: battlefield"])) continue;
    const beat = aimedAt(use, other);
    if (arriving(other) && cast && does(use, ["to: hand"])) yield meeting(2.5, [beat, [cast, undefined]]);
    else if (!isSpent(use) && isPermanent(other) && [actor, other].some(arriving)) yield meeting(2.5, [beat]);
  }
  for (const use of own.filter(isSpent)) {
    for (const beat of beatsOf(use, cards)) {
      if (isPermanent(other)) yield meeting(0.9, [beat]);
      for (const prelude of preludes) yield meeting(2.5, [beat], prelude);
      if (!isPermanent(other) || beat[1] === FRESH_PROP) continue;
      for (const helper of [...[...own, ...theirs].filter((one) => one !== use && restores(one)), ...recasts]) {
        yield meeting(2.5, [beat, aimedAt(helper, actor)]);
        for (const prelude of preludes) yield meeting(3.5, [beat, aimedAt(helper, actor)], prelude);
      }
    }
  }
}
