/** Meetings in which both cards are used: one after the other, or one in response to the other. */

import type { Filter } from "../../cards/index.ts";
import { partsOf } from "../../cards/visit.ts";
import { isA } from "../../core/characteristics.ts";
import { looksSuited } from "../../staging/filters.ts";
import { type Aim, ALICE, BOB, MADE_TOKEN, type StartingZone, TOP_OF_STACK } from "../staging.ts";
import { aimsIn, canAim, does, finish, isPermanent, type Meeting, perform, RETYPES, SIDES, says } from "./meeting.ts";
import { whoseAre } from "./needs.ts";
import { needsOfUse, type Use, worksOnArrival } from "./plays.ts";
import { NoProp, type Stage, sideFor } from "./stage.ts";

/** Whether doing it first can leave more behind than its card's being on the battlefield does. */
export function leavesMark(use: Use): boolean {
  if (use.kind === "permanent") return use.abilities.some(worksOnArrival) || use.aims.length > 0;
  const isSpecial = partsOf("abilities", use.abilities, "effect").some(
    (effect) => effect.do === "add mana" && (effect.uncounterable || effect.rider),
  );
  return use.kind === "spell" || use.kind === "ability" || (use.kind === "mana" && isSpecial);
}

/** `first` resolves, and then Alice makes `second`. */
export function* inTurn(first: Use, second: Use): Generator<Meeting> {
  const makesTokens = !first.extended && first.kind !== "attack" && does(first, ["do: create"]);
  if (!(leavesMark(first) || makesTokens) || (second.kind === "attack" && second.extended)) return;
  const actor = second.role;
  const waits = second.zone === "battlefield";
  const late = second.extended ? 0.5 : does(first, ["do: apply", "do: replace", "do: emblem"]) ? -1 : 0;
  for (const side of [ALICE, BOB]) {
    const meeting = (
      rank: number,
      firstAim: Aim | Filter | undefined,
      aimOf: (hit: Aim | undefined, stage: Stage) => Aim | undefined,
    ): Meeting => ({
      rank: rank + late,
      actor,
      build(stage): void {
        // An effect that lasts for a turn has to be made in the turn in which it is tried.
        if (first.instant && !second.instant && second.kind !== "provoked") stage.turnOf(ALICE);
        if (second.kind === "spell" || second.kind === "permanent") stage.spell = actor;
        if (waits) stage.place(actor, ALICE, second.zone, second.setting);
        const aim = typeof firstAim === "object" ? stage.fit(firstAim, BOB, "battlefield").id : firstAim;
        const hit = first.begin(stage, side, aim);
        stage.preferred.push(...(hit === undefined ? [] : [hit]), first.role.id, actor.id);
        stage.resolveAll();
        if (first.kind === "provoked") stage.reachMainPhase();
        stage.start.sequel = stage.moves.length;
        stage.sparing = false;
        perform(stage, second, ALICE, aimOf(hit, stage));
        finish(stage, first, side);
      },
    });
    const takesToken = aimsIn(second, "battlefield").some(
      (filter) => sideFor(whoseAre(filter), ALICE, second.hostile ? BOB : ALICE) === side,
    );
    const awaitsLeaving =
      second.kind === "provoked" &&
      !second.extended &&
      does(second, ["event: move"]) &&
      !does(second, ["event: attack"]);
    if (
      makesTokens &&
      takesToken &&
      (second.kind === "spell" || second.kind === "permanent" || second.kind === "ability" || awaitsLeaving)
    )
      yield meeting(3, undefined, () => MADE_TOKEN);
    if (!leavesMark(first)) continue;
    const aimsBack = waits && aimsIn(first, "battlefield").some((filter) => looksSuited(actor.card.faces[0], filter));
    if (aimsBack) yield meeting(3, actor.id, () => undefined);
    // A card that works from the graveyard is put there by the other.
    if (side === ALICE && second.zone === "graveyard" && isPermanent(actor) && does(first, ["do: sacrifice"])) {
      const build = (stage: Stage): void => {
        stage.place(actor, ALICE, "battlefield");
        meeting(0, undefined, () => undefined).build(stage);
      };
      yield { rank: 2, actor, build };
    }
    if (isPermanent(first.role) && canAim(second, first.role, side, "battlefield", does(first, RETYPES)))
      yield meeting(3, undefined, () => first.role.id);
    if (second.kind !== "attack" && aimsIn(first, "battlefield").length > 0 && aimsIn(second, "battlefield").length > 0)
      yield meeting(3, undefined, (hit) => hit);
    if (
      first.kind !== "permanent" &&
      does(first, ["to: battlefield"]) &&
      second.kind !== "attack" &&
      aimsIn(first, "battlefield").length === 0 &&
      aimsIn(second, "battlefield").length > 0
    )
      yield meeting(
        2.5,
        undefined,
        (hit, { pieces }) => hit ?? pieces.find(({ asked, zone }) => !asked && zone !== "battlefield")?.id,
      );
    const takesLand = aimsIn(first, "battlefield").some((filter) => looksSuited({ types: ["land"] }, filter));
    if (takesLand && does(first, RETYPES) && second.kind !== "attack" && aimsIn(second, "battlefield").length > 0)
      yield meeting(3, { types: ["land"] }, (hit) => hit);
    yield meeting(4, undefined, () => undefined);
  }
}

function lastCast({ moves }: Stage): Aim {
  const last = moves.at(-1);
  if (last?.do !== "cast") throw new NoProp();
  return last.card;
}

/** Makes the response, and marks its first play as one. */
function respond(stage: Stage, begin: () => void): void {
  const from = stage.moves.length;
  begin();
  const [move, ...rest] = stage.moves.splice(from);
  if (!move || !("card" in move) || move.do === "attack" || move.do === "block") throw new NoProp();
  stage.moves.push({ ...move, responds: true }, ...rest);
}

/** Alice begins `first`, and either player makes `second` in response to it, or to the trigger that it leaves. */
export function* inResponse(first: Use, second: Use): Generator<Meeting> {
  if (first.kind === "mana" || first.kind === "attack") return;
  const isShutOut = says(first.role, ["keyword: split second"]);
  if (!second.instant || (second.kind === "mana" && !isShutOut && !does(second, ["do: sacrifice"]))) return;
  if (
    second.kind === "permanent" &&
    !leavesMark(second) &&
    !says(second.role, ["change: rule", "event: draw", "event: move"])
  )
    return;
  const actor = first.role;
  const isCast = first.kind === "spell" || first.kind === "permanent";
  const triggers = first.kind === "provoked" || (first.kind === "permanent" && first.abilities.some(worksOnArrival));
  const onStack = aimsIn(second, "stack");
  const hitsAbilities = onStack.some((filter) =>
    partsOf("filter", filter, "filter").some(({ kind }) => kind && kind !== "spell"),
  );
  for (const side of SIDES) {
    const meeting = (
      rank: number,
      late: boolean,
      aimOf: (hit: Aim | undefined, stage: Stage) => Aim | undefined,
      firstAim?: Aim,
    ): Meeting => ({
      rank,
      actor,
      build(stage): void {
        if (isCast) stage.spell = actor;
        if (second.zone === "battlefield") stage.place(second.role, side, second.zone, second.setting);
        const hit = first.begin(stage, ALICE, firstAim);
        if (first.kind === "provoked") stage.pauseCombat(does(first, ["event: damage"]));
        // What triggers on a prop's being cast is on the stack already.
        const isWaiting = first.kind === "provoked" && !first.extended && does(first, ["event: cast", "event: target"]);
        if (late && !isWaiting && stage.moves.at(-1)?.do === "cast") stage.moves.push({ do: "resolve" });
        // A copy, or a spell that is turned aside, needs something else to be aimed at.
        if (side === BOB && does(second, ["do: copy", "do: retarget"])) {
          for (const filter of aimsIn(first, "battlefield").slice(0, 1)) stage.fit(filter, ALICE, "battlefield");
          if (first.aims.length === 0) stage.furnish(actor, needsOfUse(first), BOB);
        }
        stage.sparing = false;
        respond(stage, () => second.begin(stage, side, aimOf(hit, stage)));
        stage.preferred.push(...(hit === undefined ? [] : [hit]), actor.id);
        finish(stage, first);
        finish(stage, second, side);
      },
    });
    const suited = (zone: StartingZone | "stack"): boolean =>
      aimsIn(second, zone).some((filter) => actor.card.faces.some((face) => looksSuited(face, filter)));
    if (isCast && !isA(actor.card.faces[0], "land") && suited("stack")) yield meeting(0, false, () => actor.id);
    if (onStack.length > 0 && first.kind === "provoked") yield meeting(2, false, (_, stage) => lastCast(stage));
    if (hitsAbilities && first.kind !== "permanent") yield meeting(1, first.kind === "provoked", () => TOP_OF_STACK);
    if (
      onStack.length > 0 &&
      !hitsAbilities &&
      first.kind === "ability" &&
      first.zone === "hand" &&
      second.kind === "spell"
    )
      yield { ...meeting(1, false, () => TOP_OF_STACK), actor: second.role };
    if (hitsAbilities && isCast) yield meeting(1, triggers, () => TOP_OF_STACK);
    if (hitsAbilities && first.kind === "permanent") yield meeting(1.5, false, () => TOP_OF_STACK);
    if (onStack.length > 0 && onStack.length === second.aims.length) continue;
    const isThere = first.zone === "battlefield" || (first.kind === "permanent" && triggers);
    if (isThere && suited("battlefield")) yield meeting(2, triggers, () => actor.id);
    const sharedZone = (["battlefield", "graveyard"] as const).some(
      (zone) => aimsIn(first, zone).length > 0 && aimsIn(second, zone).length > 0,
    );
    if (sharedZone) yield meeting(2, triggers, (hit) => hit);
    const [filter] = aimsIn(first, "battlefield");
    if (filter && first.aims.some(({ players }) => players)) {
      const build = (stage: Stage): void =>
        meeting(2, triggers, (hit) => (sharedZone ? hit : undefined), stage.fit(filter, BOB, "battlefield").id).build(
          stage,
        );
      yield { rank: 2, actor, build };
    }
    if (second.zone === "battlefield" && canAim(first, second.role, side, "battlefield", does(second, RETYPES))) {
      yield meeting(2, triggers, () => undefined, second.role.id);
      if (aimsIn(second, "battlefield").length > 0) yield meeting(2, triggers, () => second.role.id, second.role.id);
    }
    if (first.kind !== "permanent" || triggers) yield meeting(3, triggers, () => undefined);
    if (first.kind === "permanent" && (second.kind === "permanent" || does(first, ["event: cast"])))
      yield meeting(3, false, () => undefined);
  }
}
