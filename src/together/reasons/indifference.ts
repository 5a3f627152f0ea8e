/** One card does the kind of thing that another watches for, and the other makes no difference. */

import { describeFilter } from "../../cards/describe/index.ts";
import type { EventPattern, RuleChange } from "../../cards/index.ts";
import { partsOf } from "../../cards/visit.ts";
import type { PastEvent, PlayerId } from "../../core/state.ts";
import { fitsClosely, looksSuited, suits } from "../../staging/filters.ts";
import { type Contrast, matters, type Trial } from "../games/contrast.ts";
import { pieceName } from "../games/record.ts";
import { type Move, type Piece, pieceOf } from "../staging.ts";
import { type Whose, whoseAre, whoseIs } from "../stagings/needs.ts";
import { occasionsOf } from "../stagings/occasions.ts";
import { abilitiesOfCard, sideFor } from "../stagings/stage.ts";
import type { Maybe } from "./reason.ts";

const WATCHED: readonly PastEvent["kind"][] = [
  "damage",
  "draw",
  "gain life",
  "lose life",
  "add counters",
  "create",
  "mana",
  "move",
  "action",
];

/** Whether it is an event of that kind, on the side of the table that the pattern watches. */
function resembles(event: PastEvent, pattern: EventPattern, { owner }: Piece): boolean {
  const isOn = (whose: Whose, player: PlayerId | undefined): boolean =>
    player === undefined || sideFor(whose, owner, player) === player;
  const { object, source, player, to, from, how, name } = pattern;
  if (pattern.event !== event.kind || !WATCHED.includes(event.kind) || object?.is || source?.is) return false;
  if (
    event.kind === "move" &&
    ((to ?? event.to) !== event.to || (from ?? event.from) !== event.from || (how ?? event.how) !== event.how)
  )
    return false;
  if (object && event.subject && !looksSuited(event.subject.characteristics, object)) return false;
  if (event.kind === "action" && name !== event.name) return false;
  return (
    isOn(whoseIs(player), event.player) &&
    isOn(whoseAre(object ?? {}), (event.was ?? event.subject)?.characteristics.controller) &&
    isOn(whoseAre(source ?? {}), event.origin?.characteristics.controller)
  );
}

const RESTRICTS: Partial<{ [Kind in Move["do"]]: readonly RuleChange["rule"][] }> = {
  attack: ["can't attack", "attack cost"],
  block: ["can't block"],
  cast: ["can't be cast", "costs more", "costs less"],
  activate: ["can't activate", "ability cost"],
};

/** The other card restricts or prices moves of the kind that the actor makes, but only for other cards. */
function exempts({ record }: Trial, other: Piece): Maybe {
  const { moves, actor, pieces } = record.played.staging;
  const move = moves.find((one) => "card" in one && one.card === actor);
  const mover = pieces.find(({ id }) => id === actor);
  if (!move || !("by" in move) || !mover) return false;
  const filters = abilitiesOfCard(other.card).flatMap((one) =>
    one.kind === "static" &&
    !one.zone &&
    !one.if &&
    typeof one.affects === "object" &&
    one.affects.ref === "all" &&
    one.changes.some((change) => change.change === "rule" && RESTRICTS[move.do]?.includes(change.rule))
      ? [one.affects.filter]
      : [],
  );
  const isPlain = mover.card.faces[0].abilities.length === 0;
  const near = filters.filter((filter) => sideFor(whoseAre(filter), other.owner, move.by) === move.by);
  if (near.length === 0 || isPlain || near.some((filter) => mover.card.faces.some((face) => suits(face, filter))))
    return false;
  const wanted = near.map((filter) => describeFilter(filter, { self: "itself" })).join(" or ");
  const text = `${pieceName(other, pieces)} doesn't apply to ${pieceName(mover, pieces)} here: it looks for ${wanted}.`;
  return { text, rules: ["611.3a"], point: `exempt ${other.id}`, weight: 5.3 };
}

export function ofIndifference(main: Trial, contrasts: readonly Contrast[]): Maybe[] {
  const { record } = main;
  const { staging } = record.played;
  const actor = staging.pieces.find(({ id }) => id === staging.actor);
  const patternsOf = ({ card }: Piece): EventPattern[] =>
    abilitiesOfCard(card)
      .filter(({ kind }) => kind !== "keyword")
      .flatMap(occasionsOf);
  const untaps = (piece: Piece | undefined): boolean =>
    piece !== undefined && patternsOf(piece).some(({ step }) => step === "untap");
  const deeds = record.events.filter(
    ({ what }) =>
      (what.byEffect || what.kind === "mana" || what.kind === "draw") &&
      record.piece(what.cause ?? what.source ?? what.object) === actor,
  );
  return contrasts.map((contrast): Maybe => {
    const { other } = contrast;
    if (matters(contrast) || other.zone !== "battlefield" || staging.sequel !== undefined) return false;
    // The other card changes what a prop is, and the actor's effect goes by that kind of card.
    const altered = main.facts.find(({ kind, quiet, by, about }) => {
      const face = pieceOf(staging, about)?.card.faces[0];
      return (
        kind === "form" &&
        !quiet &&
        by.includes(other.id) &&
        deeds.length > 0 &&
        face &&
        actor &&
        partsOf("card", actor.card, "filter").some((filter) => fitsClosely(face, filter))
      );
    });
    const isNear =
      patternsOf(other).some((pattern) => deeds.some(({ what }) => resembles(what, pattern, other))) ||
      (untaps(other) && (untaps(actor) ? record.events : deeds).some(({ what }) => what.kind === "untap")) ||
      altered !== undefined;
    const isStill = !record.triggers.some(({ what }) => record.piece(what.context.source) === other);
    const text = `${pieceName(other, staging.pieces)} makes no difference to that in this game.`;
    return (
      exempts(main, other) ||
      (isNear && isStill && { text, rules: [], point: `indifferent ${other.id}`, weight: 2.8, about: altered?.about })
    );
  });
}
