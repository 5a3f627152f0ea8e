/** Reasons from changing zones. */

import { partsOf } from "../../cards/visit.ts";
import type { PastEvent } from "../../core/state.ts";
import { termsIn, usesAny } from "../../staging/terms.ts";
import type { Trial } from "../games/contrast.ts";
import { playerName } from "../staging.ts";
import type { Maybe } from "./reason.ts";

/** A card with a cast trigger is put onto the battlefield by another. */
function ofUncast({ record }: Trial): Maybe[] {
  return record.events.map(({ what }): Maybe => {
    const piece = record.asked(what.object);
    if (
      what.kind !== "move" ||
      what.to !== "battlefield" ||
      what.how ||
      what.from === "stack" ||
      !piece ||
      (record.asked(what.cause) ?? piece) === piece
    )
      return false;
    const waits = piece.card.faces[0].abilities.some(
      (one) =>
        one.kind === "triggered" &&
        "on" in one.trigger &&
        one.trigger.on.some(({ event, object }) => event === "cast" && object?.is === "self"),
    );
    const text = `${record.name(what.object)} isn't cast, so its cast trigger doesn't trigger.`;
    return waits && { text, rules: ["603.2", "601.2i"], point: "never cast", weight: 8.5, about: piece.id };
  });
}

/** An asked Aura is put onto the battlefield by another asked card. */
function ofUncastAuras({ record }: Trial): Maybe[] {
  return record.events.map(({ what }): Maybe => {
    if (what.kind !== "move" || what.to !== "battlefield" || !what.from || what.from === "stack") return false;
    const piece = record.asked(what.object);
    const isPut =
      piece && (record.asked(what.cause) ?? piece) !== piece && piece.card.faces[0].subtypes.includes("Aura");
    const text = `An Aura that enters without being cast has no target, so hexproof and shroud don't limit what it can enchant.`;
    return (
      isPut &&
      record.played.end.objects[what.object]?.attachedTo !== undefined && {
        text,
        rules: ["303.4f"],
        point: "aura put",
        weight: 8.5,
        about: piece.id,
      }
    );
  });
}

/** An asked card takes a spell that was cast with flashback off the stack. */
function ofFlashback({ record }: Trial): Maybe[] {
  return record.events.map(({ what }): Maybe => {
    if (what.kind !== "move" || what.from !== "stack" || what.to !== "exile") return false;
    const [piece, remover] = [record.asked(what.object), record.asked(what.cause)];
    const isFlashedBack = record.played.staging.moves.some(
      (move) => move.do === "cast" && move.card === piece?.id && move.using === "flashback",
    );
    const text =
      "A spell that is cast with flashback is exiled whenever it leaves the stack, wherever it would have gone.";
    return (
      piece &&
      remover &&
      remover !== piece &&
      isFlashedBack && { text, rules: ["702.34a"], point: "flashback exiles", weight: 7.5, about: piece.id }
    );
  });
}

export function ofZones(main: Trial): Maybe[] {
  return [...ofLeaving(main), ...ofUncast(main), ...ofUncastAuras(main), ...ofFlashback(main)];
}

function ofLeaving({ record, facts }: Trial): Maybe[] {
  const moves = record.events.flatMap(({ what }): Extract<PastEvent, { kind: "move" }>[] =>
    what.kind === "move" ? [what] : [],
  );
  return moves.flatMap((leaving, at): Maybe[] => {
    const { from, to, was, cause } = leaving;
    const piece = record.piece(leaving.object);
    if (from !== "battlefield" || !was) return [];
    const name = record.name(leaving.object);
    const back =
      piece && moves.slice(at + 1).find((one) => one.to === "battlefield" && record.piece(one.object) === piece);
    const hadLinks =
      Boolean(was.object.faceDown) ||
      Object.keys(was.object.counters).length > 0 ||
      was.characteristics.step !== undefined ||
      record.played.staging.pieces.some(({ attachedTo }) => attachedTo === piece?.id) ||
      facts.some(({ kind, detail }) => kind === "near miss" && detail !== "condition");
    const pending = [...record.stacked.values()].find(
      ({ what: { ability } }) =>
        ability?.context.source === was.object.id &&
        ability.definition.kind === "triggered" &&
        partsOf("ability", ability.definition, "effect").some((one) => one.do === "sacrifice" && one.what === "self"),
    );
    const isSpared =
      pending !== undefined &&
      back !== undefined &&
      record.played.end.objects[back.object] !== undefined &&
      pending.before.objects[was.object.id] !== undefined &&
      // If the trigger did sacrifice something, it was meant for another permanent.
      !record.events.some(
        ({ what, before }) =>
          what !== leaving &&
          what.kind === "move" &&
          before.zones.stack.at(-1) === pending.what.id &&
          what.how === "sacrifice" &&
          what.byEffect,
      );
    const delayed = record.triggers.find(
      ({ what: { context, definition }, before }) =>
        context.createdAt !== undefined &&
        context.createdAt < (back?.subject?.object.timestamp ?? 0) &&
        before.objects[back?.object ?? -1] &&
        (record.asked(context.source) ?? record.piece(cause)) !== record.piece(cause) &&
        usesAny(termsIn("ability", definition), ["do: sacrifice", "to: exile", "to: hand"]),
    );
    const isLost =
      delayed !== undefined &&
      record.piece(delayed.what.context.source) !== piece &&
      !record.events.some(
        ({ what, at: later }) =>
          later > delayed.at &&
          what.kind === "move" &&
          record.piece(what.cause) === record.piece(delayed.what.context.source),
      ) &&
      back !== undefined &&
      record.played.end.objects[back.object] !== undefined &&
      record.asked(cause) !== undefined;
    const isStolen = was.characteristics.controller !== was.object.owner && was.object.kind === "card";
    const remover = record.asked(cause);
    const sweep = back && moves.slice(moves.indexOf(back) + 1).find((one) => one.was?.object.id === back.object);
    const sweeper = record.asked(sweep?.cause);
    const isResponse = record.played.staging.moves.some((move) => "responds" in move && move.card === remover?.id);
    return [
      was.object.kind === "token" &&
        remover &&
        !piece &&
        to !== "graveyard" &&
        usesAny(termsIn("card", remover.card), ["to: battlefield", "to: hand"]) &&
        moves.some((one) => one.object === was.object.id && (record.asked(one.cause) ?? remover) !== remover) && {
          text: "A token that has left the battlefield ceases to exist, and can't come back.",
          rules: ["111.7", "111.8"],
          point: "token is gone",
          weight: 7,
          about: record.id(leaving.object),
        },
      isResponse &&
        sweeper &&
        sweeper !== remover &&
        sweep?.cause !== undefined && {
          text: `${name} is back before ${record.name(sweep.cause)} resolves, so leaving doesn't save it.`,
          rules: ["608.2h"],
          point: "back too soon",
          weight: 8,
          about: piece?.id,
        },
      isLost && {
        text: `${name} comes back as a new object, so ${record.name(delayed.what.context.source)}'s delayed trigger doesn't find it, and it stays.`,
        rules: ["400.7", "603.7c"],
        point: "new object",
        weight: 10.5,
        about: piece?.id,
      },
      isSpared &&
        piece?.asked && {
          text: `${name} comes back as a new object, ${leaving.how === "sacrifice" ? "which has no such trigger waiting to sacrifice it, so" : "so the trigger that would have it sacrificed doesn't find it, and"} it stays.`,
          rules: ["400.7"],
          point: "new object",
          weight: 10,
          about: piece.id,
        },
      back &&
        to === "exile" &&
        hadLinks &&
        record.asked(cause) !== piece && {
          text: `${name} comes back ${was.object.faceDown ? "face up, " : ""}as a new object, with no link to what it was.`,
          rules: ["400.7"],
          point: "new object",
          weight: was.object.faceDown ? 9 : record.asked(cause) && !piece.asked ? 0 : 6,
          about: piece.id,
        },
      isStolen &&
        record.asked(cause) &&
        (to === "graveyard" || to === "hand") && {
          text: `${name} goes to its owner's ${to}, which is ${playerName(was.object.owner)}'s.`,
          rules: ["400.3"],
          point: "to its owner",
          weight: 8,
          about: record.id(leaving.object),
        },
    ];
  });
}
