/** Reasons that add up what a line of play spends and gives: mana, and land plays. */

import { isA } from "../../core/characteristics.ts";
import { currentOrLastKnown } from "../../core/information.ts";
import { isManaAbility } from "../../core/mana/abilities.ts";
import { counted } from "../../core/wording/events.ts";
import { type Contrast, matters, type Trial } from "../games/contrast.ts";
import type { Record } from "../games/record.ts";
import { ALICE, playerName } from "../staging.ts";
import type { Maybe } from "./reason.ts";

function ofLandPlays({ events, played }: Record, contrasts: readonly Contrast[]): Maybe {
  const plays = events.filter(({ what }) => what.kind === "move" && what.how === "play" && what.to === "battlefield");
  const [first] = plays;
  const isOneTurn = plays.every(({ before }) => before.turn.number === first?.before.turn.number);
  if (!first || plays.length < 2 || !isOneTurn || played.refused) return false;
  const addsUp = contrasts.some(({ allows }) => allows?.do === "play");
  const text = `${playerName(first.before.turn.active)} plays ${plays.length} lands in one turn${addsUp && plays.length > 2 ? ": additional land plays add up" : ""}.`;
  return { text, rules: ["305.2"], point: "land plays", weight: addsUp ? 8.5 : 0 };
}

/**
 * Counts the mana spent and made. Staged games supply any mana needed, so only a count shows that a line of play pays
 * for itself. Loops are counted elsewhere.
 */
function ofBalance(record: Record, contrasts: readonly Contrast[]): Maybe {
  const { deeds, staging } = record.played;
  const second = deeds.find(({ what }) => "round" in what && what.round === 1)?.at ?? Number.POSITIVE_INFINITY;
  const isLoop = Number.isFinite(second);
  const begun = deeds.find(({ what }) => "round" in what)?.at ?? 0;
  const events = record.events.flatMap(({ what, at }) => (at >= begun && at < second ? [what] : []));
  const made = events.reduce((sum, one) => sum + (one.kind === "mana" && !isLoop ? one.amount : 0), 0);
  const lands = events.filter(
    (one) =>
      one.kind === "untap" && one.byEffect && isA(currentOrLastKnown(record.view, one.object).characteristics, "land"),
  ).length;
  // The price of a mana ability, or one paid as something resolves, isn't kept with what was on the stack.
  const isCountable =
    staging.moves.every((move) => !("by" in move) || move.by === ALICE) &&
    !staging.moves.some(
      (move) => "activating" in move && move.activating?.cost.mana && isManaAbility(move.activating),
    ) &&
    !deeds.some(({ choices }) => choices.some(({ question }) => question.topic === "payment"));
  const spent = [...record.stacked.values()]
    .filter(({ what, at }) => at >= begun && at < second && (what.kind === "card" || what.kind === "activated"))
    .reduce((sum, { what }) => sum + (what.announced?.manaSpent.length ?? 0), 0);
  const isLine =
    staging.encore !== undefined ? made > 0 : lands > 1 && made === 0 && (isLoop || contrasts.some(matters));
  if (!isCountable || !isLine) return false;
  const gain = made > 0 ? `makes ${made}` : `untaps ${counted(lands, "land")}`;
  const text = `${isLoop ? "The first round" : "In all, that"} costs ${spent || "no"} mana and ${gain}.`;
  return { text, rules: [], point: "balance", weight: 0 };
}

export function ofResources({ record }: Trial, contrasts: readonly Contrast[]): Maybe[] {
  return [ofLandPlays(record, contrasts), ofBalance(record, contrasts)];
}
