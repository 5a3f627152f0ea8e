/** Meetings that are put together from what one use spends or leaves, and what another restores or needs. */

import { ALICE, BOB, type Role } from "../staging.ts";
import { canAim, does, finish, isPermanent, type Meeting, perform, says } from "./meeting.ts";
import { occasionsOf } from "./occasions.ts";
import type { Use } from "./plays.ts";
import type { Stage } from "./stage.ts";

/** What a use does to its own card, after which it can't simply be made again. */
type Expense = "tapped" | "gone";

function expenseOf({ kind, zone, abilities, extended }: Use): Expense | undefined {
  if (extended) return undefined;
  if (kind === "attack") return "tapped";
  const cost = zone === "battlefield" ? abilities.find((one) => one.kind === "activated")?.cost : undefined;
  if (cost?.actions?.some((action) => action.do === "sacrifice" && action.what === "self")) return "gone";
  return cost?.tap ? "tapped" : undefined;
}

function restores(use: Use, expense: Expense): boolean {
  const returns = does(use, ["to: battlefield"]) && !does(use, ["do: search"]);
  return expense === "gone" ? returns : does(use, ["do: untap"]) || (returns && does(use, ["to: exile"]));
}

function isUntapStep({ kind, abilities }: Use): boolean {
  return (
    kind === "provoked" &&
    abilities.flatMap(occasionsOf).some(({ step, player }) => step === "untap" && player !== "each opponent")
  );
}

/** Whether its cost taps permanents other than its own. */
function tapsOthers({ abilities }: Use): boolean {
  return abilities.some((one) => one.kind === "activated" && one.cost.actions?.some((action) => action.do === "tap"));
}

/** Alice uses a card up, restores it with the other, and uses it again. */
function* again(first: Use, second: Use, expense: Expense): Generator<Meeting> {
  if (first.kind === "attack" || second.kind === "attack" || second.extended || !restores(second, expense)) return;
  const { role: actor } = first;
  const isAimed = canAim(second, actor, ALICE, expense === "gone" ? "graveyard" : "battlefield");
  const build = (stage: Stage): void => {
    stage.sparing = false;
    stage.place(actor, ALICE, first.zone, first.setting);
    if (second.zone === "battlefield") stage.place(second.role, ALICE, second.zone, second.setting);
    stage.preferred.push(actor.id);
    perform(stage, first, ALICE);
    perform(stage, second, ALICE, isAimed && second.kind !== "provoked" ? actor.id : undefined);
    stage.start.encore = stage.moves.length;
    perform(stage, first, ALICE);
  };
  yield { rank: 2.5, actor, build };
}

/** Something is tapped by being used, and then its untap step comes. */
function* throughUntapStep(first: Use, second: Use, tapped: Role): Generator<Meeting> {
  for (const side of tapped === first.role ? [ALICE, BOB] : [ALICE]) {
    const build = (stage: Stage): void => {
      stage.sparing = false;
      stage.place(second.role, side, "battlefield");
      stage.preferred.push(tapped.id);
      if (tapped === first.role) perform(stage, first, ALICE);
      else {
        for (let count = 0; count < 2; count += 1)
          stage.add({ types: ["land"] }, ALICE, "battlefield", { tapped: true });
        stage.outOfTurn(ALICE, () => perform(stage, first, ALICE));
      }
      stage.start.sequel = stage.moves.length;
      stage.advance("upkeep", ALICE, true);
      finish(stage, second, side);
    };
    yield { rank: 2.5, actor: second.role, build };
  }
}

export function* chains(first: Use, second: Use): Generator<Meeting> {
  const expense = expenseOf(first);
  if (expense) yield* again(first, second, expense);
  if (!isUntapStep(second) || !isPermanent(second.role)) return;
  if (expense === "tapped") yield* throughUntapStep(first, second, first.role);
  if (tapsOthers(first) && says(second.role, ["status: tapped"])) yield* throughUntapStep(first, second, second.role);
}
