/** Lists the ways in which the cards can meet, the most promising first. */

import { partsOf } from "../../cards/visit.ts";
import { termsIn } from "../../staging/terms.ts";
import { ALICE, BOB, keyOf, type Role, type Staging } from "../staging.ts";
import { asMaterial, beside, permitted, standing } from "./alongside.ts";
import { chains } from "./chains.ts";
import { loops } from "./loops.ts";
import { isPermanent, type Meeting, perform, says, usesOf } from "./meeting.ts";
import { castsOf, type Use } from "./plays.ts";
import type { Props } from "./props.ts";
import { inResponse, inTurn } from "./sequences.ts";
import { abilitiesOfCard, NoProp, Stage } from "./stage.ts";

function* meetingsOf(actor: Role, other: Role, uses: ReadonlyMap<Role, readonly Use[]>): Generator<Meeting> {
  yield* standing(actor, other);
  yield* permitted(actor, other);
  yield* loops(actor, other);
  for (const use of uses.get(actor) ?? []) {
    yield* beside(use, other);
    yield* asMaterial(use, other);
    for (const theirs of uses.get(other) ?? []) {
      yield* inResponse(use, theirs);
      yield* inTurn(theirs, use);
      yield* chains(use, theirs);
    }
  }
}

/** With more than two cards, the rest join a meeting: permanents on the battlefield, and spells cast beforehand. */
function joined(meeting: Meeting, rest: readonly Role[]): Meeting[] {
  if (rest.length === 0) return [meeting];
  const all = [ALICE, BOB].map((side): Meeting => {
    const build = (stage: Stage): void => {
      for (const role of rest.filter(isPermanent)) stage.place(role, side, "battlefield");
      for (const cast of rest.flatMap((role) => (isPermanent(role) ? [] : castsOf(role).slice(0, 1))))
        perform(stage, cast, side);
      meeting.build(stage);
    };
    return { ...meeting, rank: meeting.rank + 2 * side, build };
  });
  return [...all, meeting];
}

function savesLife(role: Role): boolean {
  const floors = partsOf("abilities", abilitiesOfCard(role.card), "modification").some(
    ({ mod }) => mod === "life floor",
  );
  return floors || says(role, ["rule: can't lose", "rule: survives without life", "event: lose game"]);
}

function readsLife({ card }: Role): boolean {
  return abilitiesOfCard(card).some((one) => one.kind === "static" && termsIn("ability", one).includes("stat: life"));
}

function shrinks({ card }: Role): boolean {
  return partsOf("card", card, "change").some(
    (one) => one.change === "boost" && typeof one.toughness === "number" && one.toughness < 0,
  );
}

/** Low enough for a card that wants little life, and high enough to survive a spell. */
const LOW_LIFE = 8;

/**
 * Adds variants of the meeting: with a player close to losing, if a card prevents that or reads life totals, and with
 * optional payments decided the other way.
 */
function varied(meeting: Meeting, asked: readonly Role[]): Meeting[] {
  const variant = (vary: (stage: Stage) => void): Meeting => ({
    ...meeting,
    rank: meeting.rank + 0.25,
    build(stage): void {
      meeting.build(stage);
      vary(stage);
    },
  });
  const lifeLeft = asked.some(savesLife) ? undefined : LOW_LIFE;
  const brinks = asked.some((role) => savesLife(role) || readsLife(role))
    ? [ALICE, BOB].map((nearlyDead) => variant((stage) => Object.assign(stage.start, { nearlyDead, lifeLeft })))
    : [];
  const contrary = says(meeting.actor, ["do: pay"])
    ? [variant((stage) => Object.assign(stage.start, { contrary: true }))]
    : [];
  const decked =
    says(meeting.actor, ["do: win"]) && says(meeting.actor, ["in: library"])
      ? [variant((stage) => Object.assign(stage.start, { decked: ALICE }))]
      : [];
  const lifeless = says(meeting.actor, ["rule: survives without life"])
    ? [variant((stage) => Object.assign(stage.start, { nearlyDead: ALICE, lifeLeft: 0 }))]
    : [];
  // Whether a creature survives two changes to its size shows only on a small one.
  const isClose =
    meeting.rank < 1 && asked.some(shrinks) && asked.filter((role) => says(role, ["change: boost"])).length > 1;
  const frail = (stage: Stage): void => {
    stage.frail = true;
    meeting.build(stage);
  };
  return [
    meeting,
    ...brinks,
    ...lifeless,
    ...contrary,
    ...decked,
    ...(isClose ? [{ ...meeting, rank: meeting.rank + 0.25, build: frail }] : []),
  ];
}

/** A coin is never left to chance, since two games couldn't then be compared. It falls each way in turn. */
function flipped(meeting: Meeting, asked: readonly Role[]): Meeting[] {
  if (!asked.some((role) => says(role, ["do: flip"]))) return [meeting];
  return (["win", "lose"] as const).map((flips) => ({
    ...meeting,
    build(stage): void {
      meeting.build(stage);
      stage.start.flips = flips;
    },
  }));
}

/** Each staging once. They are built as they are asked for, so that the first can be played at once. */
export function stagingsOf(asked: readonly Role[], props: Props): (() => Staging | undefined)[] {
  const uses = new Map(asked.map((role) => [role, usesOf(role)]));
  const meetings = asked.flatMap((actor) =>
    asked.flatMap((other) => {
      const rest = asked.filter((role) => role !== actor && role !== other);
      return other === actor ? [] : [...meetingsOf(actor, other, uses)].flatMap((meeting) => joined(meeting, rest));
    }),
  );
  const seen = new Set<string>();
  return meetings
    .flatMap((meeting) => varied(meeting, asked))
    .flatMap((meeting) => flipped(meeting, asked))
    .toSorted((first, second) => first.rank - second.rank)
    .map(({ actor, build }) => (): Staging | undefined => {
      const stage = new Stage(props, asked);
      try {
        build(stage);
      } catch (error) {
        if (error instanceof NoProp) return undefined;
        throw error;
      }
      const staging = stage.finished(actor);
      const key = keyOf(staging);
      return seen.has(key) ? undefined : seen.add(key) && staging;
    });
}
