/** Whether a spell may be cast now (601.3). */

import { has, isA } from "../characteristics.ts";
import { zoneChange } from "../events/kinds.ts";
import { performEvents } from "../events/perform-events.ts";
import type { Game } from "../game.ts";
import { currentOrLastKnown, objectsIn } from "../information.ts";
import { Refusal } from "../refusal.ts";
import type { ObjectInformation } from "../state/characteristics.ts";
import type { ObjectId, PlayerId } from "../state/ids.ts";
import { obstacleTo } from "../what-if.ts";
import { nameOf } from "../wording/names.ts";
import * as refusals from "../wording/refusals/casting.ts";
import { needsLegend } from "../wording/refusals/supertypes.ts";
import { recordAnnouncement } from "./announce.ts";
import { notSorceryTime, requireNoSplitSecond, requireSorceryTime } from "./timing.ts";
import type { Way } from "./ways.ts";

/** A spell that has been put on the stack, and isn't yet cast. */
export interface ProposedSpell {
  readonly id: ObjectId;
  readonly player: PlayerId;
  readonly way: Way;
  /** The card as it was before it moved to the stack. */
  readonly card: ObjectInformation;
  /** Why the player couldn't have cast a sorcery just before the card moved to the stack, if they couldn't. */
  readonly notSorceryTime: string | undefined;
}

/** 205.4e. */
function lacksLegend(game: Game, player: PlayerId, { characteristics: spell }: ObjectInformation): boolean {
  if (!spell.supertypes.includes("legendary") || !(isA(spell, "instant") || isA(spell, "sorcery"))) return false;
  return !objectsIn(game.view, "battlefield").some(
    ({ characteristics: own }) =>
      own.controller === player &&
      own.supertypes.includes("legendary") &&
      (isA(own, "creature") || isA(own, "planeswalker")),
  );
}

/** 601.3, 601.2e: the spell as it now is on the stack must be one that the player may cast at this time. */
export function requireLegalProposal(
  game: Game,
  { id, player, way, card, notSorceryTime: lateness }: ProposedSpell,
): void {
  const { view } = game;
  const spell = currentOrLastKnown(view, id);
  const name = nameOf(view, id);
  const [ban] = view.rulesOn(id, "can't be cast");
  if (ban)
    throw new Refusal(refusals.castingForbidden(view, name, ban.query.context.source), "601.3", "101.2", "601.2e");
  if (lacksLegend(game, player, spell)) throw new Refusal(needsLegend(name), "205.4e", "601.3");
  if (way.spell && !game.query(way.spell.query.context).matches(spell, way.spell.filter))
    throw new Refusal(refusals.wrongSpellForPermission(name), "601.3", "601.2e");
  for (const { rule, query } of view.rulesOn(player, "spell limit")) {
    const counts = (info: ObjectInformation | undefined): boolean =>
      info !== undefined && query.matches(info, rule.spells ?? {});
    const earlier = game.state.history.filter(
      (event) => event.kind === "cast" && event.player === player && counts(event.subject),
    );
    if (counts(spell) && earlier.length >= rule.count)
      throw new Refusal(refusals.spellLimitReached(view, query.context.source, player), "601.3", "101.2");
  }
  const granted = card.characteristics.abilities.some(
    ({ ability, granted: at }) => at !== undefined && ability.kind === "keyword" && ability.keyword === "flash",
  );
  const asThoughFlash = view.rulesOn(id, "as though flash").filter(
    ({ rule: { targeting }, query }) =>
      // 601.3b: before targets are chosen, assume that they will be ones that let the spell be cast as though it had
      // flash.
      !targeting || !spell.object.announced?.parts.length || query.matches(spell, { targeting }),
  );
  const quickAnyway =
    way.now ||
    way.option?.timing === "instant" ||
    isA(spell.characteristics, "instant") ||
    has(spell.characteristics, "flash") ||
    granted ||
    asThoughFlash.some(({ query }) => query.context.source !== id);
  const quick = quickAnyway || asThoughFlash.length > 0;
  const slowed = way.option?.timing === "sorcery" || view.rulesOn(id, "sorcery timing only").length > 0;
  const byType = isA(spell.characteristics, "creature")
    ? "302.1"
    : isA(spell.characteristics, "artifact")
      ? "301.1"
      : isA(spell.characteristics, "enchantment")
        ? "303.1"
        : isA(spell.characteristics, "planeswalker")
          ? "306.1"
          : "307.1";
  if (lateness && !quickAnyway) recordAnnouncement(game, id, { outOfSorceryTime: true });
  if (!quick || slowed) requireSorceryTime(lateness, refusals.spellTiming(name), byType, "117.1a", "601.3", "307.5");
}

/** Why the player couldn't begin to cast the card from their hand now, whatever it would cost or target (702.62c). */
export function obstacleToBeginning(game: Game, player: PlayerId, info: ObjectInformation): Refusal | undefined {
  return obstacleTo(game, (trial) => {
    requireNoSplitSecond(trial);
    const lateness = notSorceryTime(trial, player);
    const id = performEvents(trial, [
      zoneChange(trial, info.object.id, "stack", { arriving: { controller: player } }),
    ])[0]?.object;
    if (id === undefined) return;
    recordAnnouncement(trial, id, { from: "hand" });
    requireLegalProposal(trial, {
      id,
      player,
      way: { face: 0, using: "normal" },
      card: info,
      notSorceryTime: lateness,
    });
  });
}
