/** Reasons from what a spell costs, and from its mana value. */

import type { Filter } from "../../cards/index.ts";
import { partsOf } from "../../cards/visit.ts";
import { currentOrLastKnown } from "../../core/information.ts";
import { compare } from "../../core/query/filters.ts";
import type { ObjectInformation } from "../../core/state.ts";
import { View } from "../../core/view.ts";
import { newest } from "../../scenario/handles.ts";
import { looksSuited } from "../../staging/filters.ts";
import { termsIn } from "../../staging/terms.ts";
import { type Contrast, differences, type Trial } from "../games/contrast.ts";
import { pieceName } from "../games/record.ts";
import { helpersIn, type Piece, piecesIn } from "../staging.ts";
import { helpsIn } from "../stagings/helpers.ts";
import { zonesOf } from "../stagings/needs.ts";
import { abilitiesOfCard } from "../stagings/stage.ts";
import { capitalized } from "../telling/sentences.ts";
import type { Maybe } from "./reason.ts";

export function ofCosts(main: Trial, contrasts: readonly Contrast[]): Maybe[] {
  const { record, facts } = main;
  const { staging, deeds } = record.played;
  return [...record.stacked.values()].flatMap(({ what: spell }): Maybe[] => {
    const state =
      deeds.find(({ after }) => after.objects[spell.id])?.after ??
      record.played.steps.findLast((step) => step.state.objects[spell.id])?.state;
    if (spell.kind !== "card" || !state) return [];
    const view = View.of(state);
    const about = record.id(spell.id);
    const from = (rule: "costs more" | "costs less" | "costs at least" | "alternative cost"): Piece | undefined =>
      view
        .rulesOn(spell.id, rule)
        .flatMap(({ query }) => record.asked(query.context.source) ?? [])
        .find(({ id }) => id !== about);
    const changes = (piece: Piece | undefined): boolean =>
      piece !== undefined &&
      (piece.id === staging.actor ||
        contrasts.some(
          ({ other, control }) =>
            other === piece &&
            differences(main, control).some(({ here }) => here?.kind === "cost" && here.about === about),
        ));
    const move = staging.moves.find((one) => one.do === "cast" && one.card === about);
    const isOtherCost =
      !move || ("using" in move && move.using !== undefined) || from("alternative cost") !== undefined;
    const [tax, floor, cut] = [from("costs more"), from("costs at least"), from("costs less")];
    const raiser = [tax, floor].find(changes);
    const { manaCost } = currentOrLastKnown(view, spell.id).characteristics;
    const cost = facts.find((fact) => fact.kind === "cost" && fact.about === about);
    const isAllColored =
      !/\{(\d+|X)\}/.test(manaCost) && !isOtherCost && cost?.amount === manaCost.split("{").length - 1;
    const [help] = move && helpersIn(move).length > 0 ? helpsIn(abilitiesOfCard(spell.card)) : [];

    const pricer = tax ?? floor;
    return [
      help &&
        pricer &&
        record.asked(spell.id) && {
          text: `${capitalized(help)} doesn't reduce the total cost but helps to pay it, so what it pays counts toward ${pieceName(pricer, staging.pieces)}'s ${tax ? "increase" : "minimum"} too.`,
          rules: ["601.2f", { convoke: "702.51a", delve: "702.66a", improvise: "702.126a" }[help]],
          point: "helped to pay",
          isOfCost: true,
          about,
          weight: 9.5,
        },
      isOtherCost &&
        raiser && {
          text: `${pieceName(raiser, staging.pieces)} still applies to a spell that is cast for an alternative cost or for free.`,
          rules: ["118.9d", "601.2f"],
          point: "taxed anyway",
          isOfCost: true,
          about,
          weight: 10,
        },
      tax &&
        cut &&
        tax !== cut && {
          text: `Both count: ${pieceName(tax, staging.pieces)}'s increase is added first, and then ${pieceName(cut, staging.pieces)}'s reduction is taken off.`,
          rules: ["601.2f"],
          point: "more then less",
          isOfCost: true,
          weight: 9,
          about,
        },
      floor &&
        (cut ?? tax) !== undefined && {
          text: `${pieceName(floor, staging.pieces)} is applied last, after every increase and reduction.`,
          rules: ["601.2f"],
          point: "floor last",
          isOfCost: true,
          about,
          weight: 9.5,
        },
      cut &&
        !tax &&
        record.asked(spell.id) &&
        !changes(cut) &&
        isAllColored &&
        manaCost !== "" && {
          text: `${record.name(spell.id)} still costs ${manaCost}, because ${pieceName(cut, staging.pieces)} reduces only generic mana.`,
          rules: ["118.7a"],
          point: "only generic",
          weight: 8,
        },
    ];
  });
}

/** Why a mana value isn't what a player might think, and the rule. */
function surprise(
  { object, characteristics }: ObjectInformation,
  isOtherCost: boolean,
): readonly [string, string] | undefined {
  const onStack = object.zone === "stack";
  const { layout } = object.card;
  if (characteristics.manaCost.includes("{X}"))
    return [
      onStack ? "On the stack X counts as the number chosen" : "Off the stack X counts as 0, whatever was paid",
      "202.3e",
    ];
  if (layout === "split")
    return [
      onStack ? "On the stack only the half that is cast counts" : "Off the stack a split card counts both its halves",
      "202.3d",
    ];
  if (layout === "transform" && object.face > 0 && object.zone === "battlefield")
    return ["A transformed permanent has the mana value of its front face", "202.3b"];
  if (onStack && object.face > 0 && layout !== "transform")
    return ["On the stack only the part that is cast counts", "202.3"];
  if (object.card.faces.length > 1 && !onStack && object.zone !== "battlefield")
    return ["There the card has only its main face", "202.3"];
  return onStack && isOtherCost ? ["Mana value goes by the mana cost, whatever was paid", "202.3"] : undefined;
}

function comparesManaValue({ compare: all = [] }: Filter): boolean {
  return all.some(({ stat }) => stat === "mana value");
}

/** One asked card reads the mana value of another, or passes it over for its mana value. */
export function ofManaValue({ record, facts }: Trial): Maybe[] {
  const { staging, pieces, end, start, refused } = record.played;
  const asked = [...pieces].filter(([, piece]) => piece.asked);
  return asked.flatMap(([, reader]) => {
    const filters = partsOf("card", reader.card, "filter").filter(comparesManaValue);
    const terms = termsIn("card", reader.card);
    if (filters.length === 0 && !terms.includes("stat: mana value")) return [];
    return asked.map(([key, piece]): Maybe => {
      if (piece === reader) return false;
      const read = record.events.find(({ what }) => {
        if (record.piece(what.object) !== piece) return false;
        if (what.kind === "cast") return terms.includes("event: cast") && reader.zone === "battlefield";
        return what.kind === "target"
          ? record.piece(what.source) === reader
          : what.kind === "move" && record.piece(what.cause) === reader;
      })?.what;
      const isAimed =
        refused !== undefined &&
        "targets" in refused.move &&
        piecesIn(refused.move)[0] === reader.id &&
        piecesIn(refused.move).includes(piece.id);
      const now = currentOrLastKnown(record.view, newest(end, key));
      const isUntouched =
        now.object.id === newest(start, key) && !facts.some(({ about, quiet }) => about === piece.id && !quiet);
      const isUsed = reader.id === staging.actor && staging.moves.some((move) => piecesIn(move)[0] === reader.id);
      const isPassedOver =
        !read &&
        !refused &&
        isUntouched &&
        isUsed &&
        staging.preferred.includes(piece.id) &&
        filters.some(
          (filter) =>
            zonesOf(filter).includes(piece.zone) &&
            looksSuited(now.characteristics, filter) &&
            filter.compare?.some(
              ({ stat, op, to }) =>
                stat === "mana value" && typeof to === "number" && !compare(now.characteristics.manaValue, op, to),
            ),
        );
      const info = read
        ? ((read.kind === "move" ? read.was : read.subject) ?? now)
        : isAimed || isPassedOver
          ? now
          : undefined;
      if (!info) return false;
      const isOtherCost = staging.moves.some(
        (move) => move.do === "cast" && move.card === piece.id && (move.using ?? move.helpers),
      );
      const [why, rule = "202.3"] = surprise(info, isOtherCost) ?? [];
      const isIgnored =
        read?.kind === "cast" &&
        !record.triggers.some(
          ({ what: { context } }) =>
            record.piece(context.source) === reader && record.piece(context.event?.object) === piece,
        );
      const value = `${record.name(info.object.id)} has mana value ${info.characteristics.manaValue}`;
      const text = `${why ? `${why}, so ` : ""}${value}${isPassedOver ? `, and ${pieceName(reader, staging.pieces)} passes it over` : isIgnored ? `, and ${pieceName(reader, staging.pieces)} doesn't trigger for it` : ""}.`;
      return (
        (why !== undefined || isPassedOver || isAimed) && {
          text,
          rules: [rule],
          point: `mana value ${why}`,
          weight: why ? 7.5 : isPassedOver ? 4.5 : 0,
        }
      );
    });
  });
}
