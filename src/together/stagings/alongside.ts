/** Meetings in which one card is used while the other is simply there. */

import { isA } from "../../core/characteristics.ts";
import type { PlayerId } from "../../core/state.ts";
import { looksSuited } from "../../staging/filters.ts";
import { type Term, termsIn } from "../../staging/terms.ts";
import { type Aim, ALICE, BOB, pieceOf, type Role } from "../staging.ts";
import { attackOf } from "./combat.ts";
import {
  acrossFrom,
  aimsIn,
  canAim,
  does,
  finish,
  goesOn,
  grantedTo,
  isPermanent,
  type Meeting,
  perform,
  RETYPES,
  SIDES,
  says,
  usesOf,
} from "./meeting.ts";
import { CREATURE, targetsAsNeeds, zonesOf } from "./needs.ts";
import { letsPlay } from "./occasions.ts";
import { activationsOf, castsOf, needsOfUse, type Use, useProp, worksOnArrival } from "./plays.ts";
import { abilitiesOfCard, hostFilter, type Stage, sideFor } from "./stage.ts";

const ALTERS: readonly Term[] = [...RETYPES, "change: set colors", "change: add colors"];

/** Both are on the battlefield, and nothing is done. */
export function* standing(actor: Role, other: Role): Generator<Meeting> {
  if (!isPermanent(actor) || !isPermanent(other)) return;
  const wears = goesOn(actor, other);
  for (const side of wears ? [acrossFrom(actor, ALICE)] : [ALICE, BOB]) {
    const build = (stage: Stage): void => {
      stage.place(other, side, "battlefield");
      stage.place(actor, ALICE, "battlefield", wears ? { attachedTo: other.id } : {});
      stage.furnishStatics(actor, ALICE);
      stage.furnishStatics(other, side);
      stage.resolveAll();
    };
    yield { rank: 0, actor, build };
    if (!says(other, ALTERS)) continue;
    // In this variant the props don't qualify for the acting card's effect unless the other card changes them.
    const amiss = (stage: Stage): void => {
      stage.amiss = true;
      build(stage);
    };
    yield { rank: 0.4, actor, build: amiss };
  }
}

interface Arrangement {
  /** What the use is aimed at, in place of its usual prop. */
  aim?(stage: Stage): Aim | undefined;
  /** The other card is picked wherever the use has a choice. */
  readonly chosen?: boolean;
  readonly amiss?: boolean;
  /** Another spell has been cast this turn. */
  readonly second?: boolean;
  /** The other card's X suits a prop that the use casts, and not the actor. */
  readonly unmatched?: boolean;
  /** The other card begins with a counter of this kind. */
  readonly counter?: string;
  /** The other card has its back face up. */
  readonly transformed?: boolean;
  /** The game goes on to the step that a delayed trigger of the other card waits for. */
  readonly patient?: boolean;
  /** An Aura or Equipment is on a prop, although it could be on the other asked card. */
  readonly apart?: boolean;
}

/** The counter that the creature has once it has come back from dying. */
function returningCounter(role: Role): string | undefined {
  if (!isA(role.card.faces[0], "creature")) return undefined;
  return says(role, ["keyword: undying"]) ? "+1/+1" : says(role, ["keyword: persist"]) ? "-1/-1" : undefined;
}

/** Sets both cards up for Alice's use of one, with an Aura or Equipment on the other where it fits. */
export function arrange(
  stage: Stage,
  use: Use,
  other: Role,
  side: PlayerId,
  { apart = false, tapped = false } = {},
): void {
  const actor = use.role;
  const isThere = use.zone === "battlefield" && !apart;
  if (use.kind === "spell" || use.kind === "permanent") stage.spell = actor;
  const isWorn = isThere && goesOn(other, actor) && side === acrossFrom(other, ALICE);
  if (isWorn) stage.place(actor, ALICE, use.zone, use.setting);
  // Soulbond pairs creatures only as one of them enters.
  const [bonding] = isThere && side === ALICE && says(other, ["keyword: soulbond"]) ? castsOf(other) : [];
  if (bonding && isA(actor.card.faces[0], "creature")) {
    stage.place(actor, ALICE, use.zone, use.setting);
    stage.preferred.push(actor.id);
    perform(stage, bonding, ALICE);
  }
  const isTapped = tapped && !isWorn;
  stage.place(other, side, "battlefield", isWorn ? { attachedTo: actor.id } : isTapped ? { tapped } : {});
  if (isThere && goesOn(actor, other) && side === acrossFrom(actor, ALICE))
    stage.place(actor, ALICE, use.zone, { attachedTo: other.id, ...use.setting });
}

/** One card is used while the other is on the battlefield, on either side. */
export function* beside(use: Use, other: Role): Generator<Meeting> {
  if (!isPermanent(other)) return;
  const actor = use.role;
  const [filter] = aimsIn(use, "battlefield");
  // A plain attack or a creature that does nothing as it arrives seldom shows anything, and is tried later.
  const isPlain =
    use.kind === "attack"
      ? use.abilities.length === 0
      : use.kind === "permanent" && !use.abilities.some(worksOnArrival);
  const late = (use.extended ? 1 : 0) + (isPlain ? 0.3 : 0);
  const limitsDraws = does(use, ["do: draw"]) && says(other, ["rule: draw limit"]);
  const lingering = abilitiesOfCard(other.card).filter(
    (one) => one.kind === "triggered" && !worksOnArrival(one) && termsIn("ability", one).includes("do: delay"),
  );
  for (const side of SIDES) {
    const meeting = (
      rank: number,
      { aim, chosen = false, amiss = false, apart, second, counter, unmatched, transformed, patient }: Arrangement,
    ): Meeting => ({
      rank: rank + late,
      actor,
      build(stage): void {
        Object.assign(stage, { amiss, sparing: !chosen });
        if (unmatched) stage.place(other, side, "battlefield");
        if (transformed) stage.place(other, side, "battlefield", { transformed });
        if (counter) stage.place(other, side, "battlefield", { counters: { [counter]: 1 } });
        arrange(stage, use, other, side, {
          apart,
          tapped: chosen && does(use, ["do: untap"]) && !does(use, ["do: tap", "status: attacking"]),
        });
        if (chosen) stage.preferred.push(other.id);
        if (second) {
          useProp(stage, stage.role(stage.props.spell(limitsDraws ? "scry" : "gainLife")), ALICE);
          stage.resolveAll();
        }
        use.begin(stage, ALICE, aim?.(stage));
        if (says(other, ["event: cast"])) stage.matchLastSpell(other);
        stage.furnishStatics(other, side);
        stage.furnishTriggers(other, side, chosen && does(use, ["to: battlefield", "do: create"]));
        finish(stage, use);
        if (patient) finish(stage, { ...use, abilities: lingering }, side);
      },
    });
    const isSelfHarm =
      side === ALICE && use.kind === "permanent" && use.hostile && canAim(use, other, BOB, "battlefield");
    if (canAim(use, other, side, "battlefield") && !isSelfHarm)
      yield meeting(use.kind === "attack" ? 1 : use.kind === "provoked" ? 0.6 : 0, {
        aim: () => other.id,
        chosen: true,
      });
    yield meeting(0.5, {});
    const aim = (): Aim | undefined => (canAim(use, other, side, "battlefield") ? other.id : undefined);
    if (lingering.length > 0 && !use.extended) yield meeting(1, { aim, patient: true });
    if (other.card.layout === "transform" && does(use, ["stat: mana value", "filter: compare"]))
      yield meeting(1, { aim, chosen: true, transformed: true });
    const isWanted = [
      ...needsOfUse(use),
      ...(use.kind === "provoked" ? use.abilities.flatMap(targetsAsNeeds) : []),
    ].some(
      (need) =>
        need.zone === "battlefield" &&
        looksSuited(other.card.faces[0], need.filter) &&
        sideFor(need.whose, ALICE, side) === side,
    );
    if (isWanted) yield meeting(0.5, { chosen: true });
    if (filter && typeof hostFilter(other.card) === "object")
      yield meeting(1, { aim: (stage) => pieceOf(stage, other.id)?.attachedTo, apart: true });
    if (filter && (use.kind === "attack" || use.aims.some(({ players }) => players)))
      yield meeting(2, { aim: (stage) => stage.fit(filter, BOB, "battlefield").id });
    if (filter && side === ALICE && use.kind !== "attack")
      yield meeting(3, { aim: (stage) => stage.fit(filter, ALICE, "battlefield").id });
    if (
      (use.kind === "spell" || use.kind === "permanent") &&
      (limitsDraws || says(other, ["rule: spell limit", "pattern: nth", "amount: history"]))
    )
      yield meeting(1, { second: true });
    if (does(use, ["do: cast"]) && says(other, ["event: cast"])) yield meeting(1, { unmatched: true });
    if (says(other, ALTERS)) yield meeting(2, { amiss: true });
    const counter = returningCounter(other);
    if (counter && does(use, ["do: add counters"]))
      yield meeting(1, {
        counter,
        chosen: true,
        aim,
      });
  }
}

/** The other card is what the use finds in a hand, library, graveyard or exile, and may then be cast from there. */
export function* asMaterial(use: Use, other: Role): Generator<Meeting> {
  for (const zone of ["graveyard", "library", "hand", "exile"] as const) {
    for (const owner of [ALICE, BOB]) {
      const aimed = canAim(use, other, owner, zone);
      const need = needsOfUse(use).find(
        (one) =>
          one.zone === zone &&
          other.card.faces.some((face) => looksSuited(face, one.filter)) &&
          sideFor(one.whose, ALICE, owner) === owner,
      );
      const drawn =
        zone === "graveyard" && owner === ALICE && does(use, ["do: draw"]) && says(other, ["in: graveyard"]);
      if (!aimed && !need && !drawn) continue;
      const build = (stage: Stage): void => {
        stage.sparing = false;
        stage.spell = other;
        stage.place(other, owner, zone);
        stage.preferred.push(other.id);
        perform(stage, use, ALICE, aimed ? other.id : undefined);
        if (!isPermanent(other) || !does(use, ["to: battlefield"])) return;
        // It needs something to work on once it has been put onto the battlefield.
        stage.furnishTriggers(other, ALICE, true);
        const host = hostFilter(other.card);
        if (typeof host === "object" && zonesOf(host).includes("graveyard")) stage.fit(host, owner, "graveyard");
      };
      yield { rank: aimed ? 1 : 2, actor: use.role, build };
      const [cast] = castsOf(other);
      if (!cast || use.extended || !does(use, ["rule: may play", "change: gain"])) continue;
      const thenCast = (stage: Stage): void => {
        build(stage);
        stage.start.sequel = stage.moves.length;
        perform(stage, cast, ALICE);
      };
      yield { rank: 1, actor: other, build: thenCast };
    }
  }
}

/** What a permanent's text lets a player do with the other card that they otherwise couldn't, or the reverse. */
export function* permitted(actor: Role, other: Role): Generator<Meeting> {
  if (!isPermanent(other)) return;
  const [face] = actor.card.faces;
  const animated = says(other, RETYPES) && isPermanent(actor) && !isA(face, "creature") ? [attackOf(actor)] : [];

  for (const use of [...grantedTo(actor, other), ...animated]) yield* beside(use, other);
  if (isA(face, "planeswalker") && says(other, ["rule: attack cost", "rule: can't attack"])) {
    const build = (stage: Stage): void => {
      stage.place(actor, BOB, "battlefield");
      stage.place(other, BOB, "battlefield");
      stage.moves.push({ do: "attack", by: ALICE, card: stage.fit(CREATURE, ALICE, "battlefield").id, at: actor.id });
      stage.advance("end of combat");
    };
    yield { rank: 1, actor, build };
  }
  const isFree = says(other, ["rule: alternative cost"]);
  const [cast] = castsOf(actor, isFree);
  if (!cast) return;
  const statics = abilitiesOfCard(other.card).filter((ability) => ability.kind === "static");
  const meeting = (side: PlayerId, build: (stage: Stage) => void): Meeting => ({
    rank: 1,
    actor,
    build(stage): void {
      stage.place(other, side, "battlefield");
      build(stage);
      stage.furnishTriggers(other, side, false);
    },
  });
  if (isFree && face.manaCost === "") yield meeting(ALICE, (stage) => perform(stage, cast, ALICE));
  const permissions = statics.filter(({ changes }) => changes.some(letsPlay));
  for (const zone of new Set(needsOfUse({ abilities: permissions }).map((need) => need.zone))) {
    if (zone === "battlefield") continue;
    yield meeting(ALICE, (stage) => {
      stage.place(actor, ALICE, zone);
      for (let count = 0; count < 3 && says(other, ["keyword: escape"]); count += 1)
        stage.add({ types: ["land"] }, ALICE, zone);
      perform(stage, cast, ALICE);
    });
  }
  if (
    face.supertypes.includes("legendary") &&
    isA(face, "creature") &&
    says(other, ["filter: castFrom", "status: commander"])
  ) {
    for (const side of SIDES) {
      yield meeting(side, (stage) => {
        stage.place(actor, ALICE, "command", { commander: true });
        perform(stage, cast, ALICE);
      });
    }
  }
  const timed = { ...cast, abilities: statics };
  const isByTurn =
    does(timed, ["rule: can't activate", "rule: ability cost", "rule: costs more"]) && statics.some((one) => one.if);
  if (
    isByTurn ||
    does(timed, ["rule: as though flash", "keyword: flash", "rule: sorcery timing only", "rule: can't be cast"])
  ) {
    for (const use of [
      cast,
      ...activationsOf(actor).filter(({ zone, instant }) => zone === "hand" || (isByTurn && instant)),
    ])
      for (const side of SIDES)
        yield meeting(side, (stage) => stage.outOfTurn(ALICE, () => perform(stage, use, ALICE)));
  }
  const fresh = usesOf(actor).filter(({ kind, zone }) => zone === "battlefield" && kind !== "provoked");
  for (const use of does(timed, ["keyword: haste", "rule: activates as though hasty", ...RETYPES]) ? fresh : []) {
    yield meeting(ALICE, (stage) => {
      perform(stage, cast, ALICE);
      perform(stage, use, ALICE);
    });
  }
}
