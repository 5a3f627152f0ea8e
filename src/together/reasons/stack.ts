/** Reasons from how spells and abilities trigger, wait and resolve. */

import { mentions } from "../../cards/visit.ts";
import { has } from "../../core/characteristics.ts";
import { currentOrLastKnown } from "../../core/information.ts";
import { targetingObstacle } from "../../core/protection.ts";
import { isPlayer, type ObjectId } from "../../core/state.ts";
import { View } from "../../core/view.ts";
import type { Contrast, Trial } from "../games/contrast.ts";
import { shortened } from "../games/misses.ts";
import { isAimedAtAskedAbility } from "../games/play.ts";
import type { Record } from "../games/record.ts";
import { pieceOf, piecesIn } from "../staging.ts";
import type { Maybe } from "./reason.ts";

function outlivingSources(record: Record): Maybe[] {
  return record.played.steps.map(({ kind, state }, at): Maybe => {
    const top = kind === "resolve" ? state.objects[state.zones.stack.at(-1) ?? -1] : undefined;
    const source = top?.ability?.context.source;
    if (!top || source === undefined || state.objects[source] || !record.asked(source)) return false;
    const removal = record.events.find(({ what }) => what.kind === "move" && what.was?.object.id === source);
    const remover = record.asked(removal?.what.cause);
    const isLate = removal !== undefined && removal.at > (record.stacked.get(top.id)?.at ?? at);
    if (!isLate || !remover || remover === record.piece(source) || removal.what.was?.object.zone !== "battlefield")
      return false;
    const exiled = record.events.find(
      ({ what, at: later }) =>
        later > at &&
        what.kind === "move" &&
        what.to === "exile" &&
        record.piece(what.cause) === record.piece(source) &&
        record.played.end.objects[what.object],
    );
    const hadLeaveTrigger = record.triggers.some(
      ({ what }) =>
        record.piece(what.context.source) === record.piece(source) &&
        mentions("ability", what.definition, "exiled with self"),
    );
    if (exiled?.what.object !== undefined && hadLeaveTrigger) {
      const text = `${record.name(source)}'s leaves trigger resolves first, before the exile has happened, so ${record.name(exiled.what.object)} stays exiled for good.`;
      return { text, rules: ["603.3", "607.2a", "113.7a"], point: "exiled for good", weight: 9.5 };
    }
    const next = record.played.steps[at + 1];
    if (next?.kind === "near miss") return false;
    const text = `An ability on the stack still resolves after its source has left.`;
    return { text, rules: ["113.7a"], point: "outlives its source", weight: top.kind === "triggered" ? 5.5 : 4.4 };
  });
}

function ofTriggers({ record }: Trial): Maybe[] {
  const { triggers, events, played } = record;
  const asked = played.staging.pieces.filter((piece) => piece.asked);
  const countered = events.filter(
    ({ what }) => what.kind === "move" && what.how === "counter" && record.asked(what.cause),
  );
  const despite = triggers.find(
    ({ what: { context } }) =>
      context.event?.kind === "cast" &&
      record.asked(context.source) &&
      countered.some(
        ({ what }) =>
          what.was?.object.id === context.event?.object && record.piece(what.cause) !== record.piece(context.source),
      ),
  );
  return [
    despite && {
      text: "Countering a spell doesn't stop what triggered on its being cast.",
      rules: ["603.2", "113.7a"],
      point: "cast all the same",
      weight: 8.5,
    },
    ...asked.flatMap((piece): Maybe[] => {
      const own = triggers.filter(({ what }) => record.piece(what.context.source) === piece);
      const isOthers = (id: ObjectId | undefined): boolean => (record.asked(id) ?? piece) !== piece;
      const draws = own.filter(
        ({ what: { context }, before }) => context.event?.kind === "draw" && isOthers(before.zones.stack.at(-1)),
      );
      const drawing = draws[0]?.before.zones.stack.at(-1);
      const isOneSpell = draws[1]?.before.zones.stack.at(-1) === drawing;
      const leaving = events.find(
        ({ what }) => what.kind === "move" && what.from === "battlefield" && record.piece(what.object) === piece,
      );
      const seen = own.filter(
        ({
          what: {
            context: { event },
          },
        }) =>
          leaving &&
          event?.kind === "move" &&
          event.from === "battlefield" &&
          record.piece(event.object) !== piece &&
          events.some(
            ({ what, at }) =>
              at === leaving.at && what.kind === "move" && record.id(what.object) === record.id(event.object),
          ),
      );
      const copied = own.find(
        ({ what: { context }, before }) => context.event?.kind === "copy" && isOthers(before.zones.stack.at(-1)),
      );
      return [
        copied && {
          text: `A copy isn't cast, but ${record.name(copied.what.context.source)} triggers on copying too.`,
          rules: ["707.10"],
          point: "hears the copy",
          weight: 8.5,
        },
        drawing !== undefined &&
          draws.length > 1 &&
          isOneSpell && {
            text: `Each card drawn is a separate draw, and the triggers wait until ${record.name(drawing)}${record.stacked.get(drawing)?.what.ability ? "'s ability" : ""} has finished resolving.`,
            rules: ["121.2", "603.3"],
            point: "each draw",
            weight: 7.5,
          },
        leaving?.what.object !== undefined &&
          seen.length > 0 &&
          isOthers(leaving.what.cause) && {
            text: `${record.name(leaving.what.object)} leaves at the same time as the others, and still sees them go.`,
            rules: ["603.10a"],
            point: "looks back",
            weight: 8,
          },
      ];
    }),
  ];
}

function ofObstacles({ record, facts }: Trial, contrasts: readonly Contrast[]): Maybe[] {
  const { steps } = record.played;
  const joint = contrasts.flatMap((contrast) => contrast.joint);
  return facts.map((fact): Maybe => {
    const { kind, detail, at } = fact;
    if (kind === "countered" && fact.subject.endsWith("ability")) {
      const isPaid = facts.some(({ at: earlier, quiet }) => earlier < at && !quiet);
      return (
        isPaid && {
          text: "What was paid to activate it isn't given back.",
          rules: ["701.6b"],
          point: "no refund",
          weight: 0,
        }
      );
    }
    const top = steps[at]?.state.zones.stack.at(-1);
    if (kind !== "near miss" || top === undefined || !record.asked(top)) return false;
    if (detail === "target") {
      const parts = record.stacked.get(top)?.what.announced?.parts ?? [];
      const fizzles =
        joint.filter(({ here, there }) => !here && there && !there.quiet && there.by.includes(record.id(top))).length >
        1;
      const isSingle = parts.flatMap(({ targets }) => targets.flat()).length === 1;
      const step = steps[at];
      const [aim] = parts.flatMap(({ targets }) => targets.flat());
      const view = step && View.of(step.state);
      const isThere = aim !== undefined && (isPlayer(aim) || step?.state.objects[aim] !== undefined);
      const shield =
        view && isThere && isSingle ? targetingObstacle(view, currentOrLastKnown(view, top), aim) : undefined;
      const why = shield ? `By then ${shortened(record, shield.message).replace(/^An effect/, "an effect")} ` : "";
      return (
        (fizzles || shield) &&
        isSingle && {
          text: `${why}${fizzles ? "None of its effects happen." : ""}`.trim(),
          rules: ["608.2b", ...(shield ? [shield.rule] : [])],
          point: shield ? "shielded in response" : "nothing happens",
          weight: shield ? 9 : 0,
        }
      );
    }
    const goesOn = record.events.some(
      ({ what, at: later, before }) =>
        later > at && (what.byEffect || what.kind === "draw") && before.zones.stack.at(-1) === top,
    );
    const isAimed = record.stacked.get(top)?.what.announced?.parts.some(({ targets }) => targets.flat().length > 0);
    return (
      detail === "obstacle" &&
      goesOn &&
      isAimed && {
        text: `The target is still legal, so the rest of ${record.name(top)}'s effect happens.`,
        rules: ["609.3"],
        point: "does what it can",
        weight: 0,
      }
    );
  });
}

/** Explains a refused move whose target is an ability, where the move needs a spell. */
export function ofNonspells(record: Record): Maybe[] {
  const { refused, end } = record.played;
  const top = end.objects[end.zones.stack.at(-1) ?? -1];
  if (!refused || top?.kind !== "activated" || !isAimedAtAskedAbility(record.played)) return [];
  const text = `Activating ${record.name(top.id)}'s ability isn't casting a spell, even from the hand.`;
  return [{ text, rules: ["602.1"], point: "not a spell", weight: 8 }];
}

/** A copy of a spell keeps what was decided as the original was cast. */
function ofCopiedChoices(record: Record): Maybe[] {
  return record.played.staging.moves.map((move): Maybe => {
    const piece = pieceOf(record.played.staging, piecesIn(move)[0]);
    if (move.do !== "cast" || !piece?.asked) return false;
    const isCopied = [...record.stacked.values()].some(
      ({ what, before }) =>
        what.kind === "copy" &&
        what.card === piece.card &&
        (record.asked(before.zones.stack.at(-1)) ?? piece) !== piece,
    );
    const kept =
      move.using === "overload"
        ? "is overloaded too"
        : move.paying?.kicker
          ? "is kicked too"
          : move.x === undefined
            ? move.modes && "has the same modes"
            : "has the same X";
    const text = `A copy keeps the choices that were made for the original, so it ${kept}.`;
    return isCopied && kept && { text, rules: ["707.10"], point: `copy ${kept}`, weight: 8.5 };
  });
}

function ofUnmasking(record: Record): Maybe[] {
  return record.played.deeds.map(({ what, before }): Maybe => {
    const top = before.zones.stack.at(-1);
    if (!("do" in what) || what.do !== "turn face up" || top === undefined) return false;
    const text =
      "Turning a permanent face up is a special action, so split second doesn't stop it or what it triggers.";
    const isShut = has(currentOrLastKnown(View.of(before), top).characteristics, "split second");
    return isShut && { text, rules: ["702.61b", "116.2b"], point: "special action", weight: 10 };
  });
}

export function ofTheStack(main: Trial, contrasts: readonly Contrast[]): Maybe[] {
  return [
    ...ofCopiedChoices(main.record),
    ...ofUnmasking(main.record),
    ...outlivingSources(main.record),
    ...ofTriggers(main),
    ...ofObstacles(main, contrasts),
  ];
}
