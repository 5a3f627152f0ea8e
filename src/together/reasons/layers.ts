/** Reasons from the layers, and from copying. */

import type { Change } from "../../cards/index.ts";
import { partsOf } from "../../cards/visit.ts";
import { has, hasSubtype, isA, lastChapter } from "../../core/characteristics.ts";
import { currentOrLastKnown, objectsIn } from "../../core/information.ts";
import type { Characteristics, Layer, LayerStep, ObjectId, ObjectInformation } from "../../core/state.ts";
import { View } from "../../core/view.ts";
import { listed } from "../../core/wording/names.ts";
import { LAYER_RULES } from "../../scenario/explain/layers.ts";
import { filterOf } from "../../staging/filters.ts";
import { isOwnArrival } from "../../staging/mentions.ts";
import type { Record } from "../games/record.ts";
import { layerSteps } from "../games/traits.ts";
import { isUsed } from "../staging.ts";
import { abilitiesOfCard } from "../stagings/stage.ts";
import type { Maybe } from "./reason.ts";

const MOST_PERMANENTS = 12;

/** The asked cards whose effects were applied to the permanent in that layer, in order. */
function sourcesIn(record: Record, { characteristics }: ObjectInformation, layer?: Layer): ObjectId[] {
  return layerSteps(characteristics).flatMap(({ layer: own, origin: { label } }) =>
    (layer ?? own) === own && typeof label !== "string" && record.asked(label) ? [label] : [],
  );
}

function ofOrder(record: Record, { object, characteristics }: ObjectInformation): Maybe[] {
  const about = record.id(object.id);
  return layerSteps(characteristics).flatMap(({ layer, origin: { label, timestamp, waitedFor } }): Maybe[] => {
    if (typeof label === "string" || !record.asked(label)) return [];
    const name = record.name(label);
    const source = record.played.end.objects[label] && currentOrLastKnown(record.view, label);
    const isStatic = !record.played.end.changes.some((change) => change.timestamp === timestamp);
    const first = waitedFor.find(
      (one) => typeof one !== "string" && record.asked(one) && record.id(one) !== record.id(label),
    );
    return [
      source?.characteristics.lostPrintedAbilities &&
        isStatic &&
        layer < "6" && {
          text: `${name}'s effect still applies, because it starts in layer ${layer}, before abilities are removed in layer 6.`,
          rules: [LAYER_RULES[layer], "613.1f", "613.6"],
          point: "earlier layer",
          weight: 9,
          about,
        },
      source?.characteristics.lostPrintedAbilities &&
        isStatic &&
        layer > "6" && {
          text: `${name} loses its ability, but its effect has already begun to apply, and so carries on in the later layers.`,
          rules: ["613.6"],
          point: "earlier layer",
          weight: 8.5,
          about,
        },
      typeof first === "number" && {
        text: `${name}'s effect depends on ${record.name(first)}'s, so it is applied after it, whichever came first.`,
        rules: ["613.8a"],
        point: "dependency",
        weight: 8,
        about,
      },
    ];
  });
}

function ofSize(record: Record, info: ObjectInformation): Maybe[] {
  const { object, characteristics } = info;
  const about = record.id(object.id);
  const setters = sourcesIn(record, info, "7b");
  const setter = setters.at(-1);
  const base = layerSteps(characteristics).find(({ layer }) => layer === "7c")?.before;
  const counters = Object.keys(object.counters).filter((kind) => kind.includes("/"));
  const extras = [
    ...counters.map((kind) => `its ${kind} counter${object.counters[kind] === 1 ? "" : "s"}`),
    ...sourcesIn(record, info, "7c").map((id) => `the change from ${record.name(id)}`),
  ];
  const [switcher] = sourcesIn(record, info, "7d");
  const isOverridden = setter !== undefined && layerSteps(characteristics).some(({ layer }) => layer === "7a");
  return [
    setter !== undefined &&
      base &&
      extras.length > 0 && {
        text: `${record.name(setter)} sets only the base power and toughness, to ${base.power}/${base.toughness}, and ${listed(extras)} still ${extras.length > 1 || extras[0]?.endsWith("counters") ? "count" : "counts"} on top of that.`,
        rules: ["613.4b", "613.4c"],
        point: "base and bonus",
        weight: 8,
        about,
      },
    setter !== undefined &&
      new Set(setters).size > 1 && {
        text: `Both set its base power and toughness, and the later effect, ${record.name(setter)}'s, wins.`,
        rules: ["613.4b", "613.7"],
        point: "later base",
        weight: 8,
        about,
      },
    switcher !== undefined && {
      text: `Power and toughness are switched last, after every other change, whenever ${record.name(switcher)}'s effect began.`,
      rules: ["613.4d"],
      point: "switched last",
      weight: 8,
      about,
    },
    isOverridden && {
      text: `An effect that sets power and toughness overrides the ability that defines them.`,
      rules: ["613.4a", "613.4b"],
      point: "over defining",
      weight: 7,
      about,
    },
  ];
}

function ofAbilities(record: Record, info: ObjectInformation): Maybe[] {
  const { object, characteristics } = info;
  const [name, about] = [record.name(object.id), record.id(object.id)];
  const steps = layerSteps(characteristics);
  const removal = steps.findIndex(
    ({ origin, layer }) => layer === "6" && origin.changes.some(({ change }) => change === "lose all abilities"),
  );
  const gain = steps.findLastIndex(
    ({ origin, layer }, at) =>
      at !== removal && layer === "6" && origin.changes.some(({ change }) => change === "gain"),
  );
  const isRetyped = isA(characteristics, "land") && characteristics.lostPrintedAbilities && removal < 0;
  const keeps = characteristics.abilities.some(({ granted }) => granted !== undefined);
  const hadAbilities = object.card.faces[0].abilities.length > 0;
  return [
    isRetyped &&
      (hadAbilities || keeps) && {
        text: `Setting a basic land type removes a land's printed abilities${keeps ? ", but not those that it was given" : ""}.`,
        rules: ["305.7"],
        point: keeps ? "land keeps gifts" : "land type",
        weight: keeps ? 8.5 : 0,
        about,
      },
    removal >= 0 &&
      gain >= 0 && {
        text:
          gain > removal
            ? "An ability that is gained after the others were lost is kept."
            : "Losing all abilities also takes those that were gained earlier.",
        rules: ["613.1f", "613.7"],
        point: `gain and loss ${gain > removal}`,
        weight: 7,
        about,
      },
    hasSubtype(characteristics, "Saga") &&
      lastChapter(characteristics) === 0 && {
        text: `With no chapter abilities, ${name} isn't sacrificed.`,
        rules: ["715.4", "704.5s"],
        point: "idle saga",
        weight: 9,
        about,
      },
    new Set(sourcesIn(record, info, "2")).size > 1 && {
      text: "Of two effects that change control, the later one wins.",
      rules: ["613.1b", "613.7"],
      point: "later control",
      weight: 8,
      about,
    },
  ];
}

/** Two asked cards set the same characteristic, or one takes away a keyword that another gives. */
function ofOverrides(record: Record, { object, characteristics }: ObjectInformation): Maybe[] {
  const [name, about] = [record.name(object.id), record.id(object.id)];
  const sources = (kind: Change["change"], layer: Layer): LayerStep[] =>
    layerSteps(characteristics).filter(
      ({ origin: { label, changes }, layer: own }) =>
        own === layer &&
        typeof label !== "string" &&
        record.asked(label) &&
        changes.some(({ change }) => change === kind),
    );
  const nameOf = ({ origin: { label } }: LayerStep): string => (typeof label === "string" ? label : record.name(label));
  const later = (steps: readonly LayerStep[], what: string): Maybe => {
    const last = steps.at(-1);
    return (
      last &&
      new Set(steps.map(nameOf)).size > 1 &&
      steps.every(({ origin }) => origin.waitedFor.length === 0) && {
        text: `Both set the ${what} of ${name}, and the later effect, ${nameOf(last)}'s, is applied last.`,
        rules: ["613.7"],
        point: `later ${what}`,
        weight: 8,
        about,
      }
    );
  };
  const [giver, taker] = [sources("gain", "6")[0], sources("lose", "6").at(-1)];
  const lost = (giver?.origin.changes ?? [])
    .flatMap((change) => (change.change === "gain" ? change.abilities : []))
    .flatMap((one) => (one.kind === "keyword" && !has(characteristics, one.keyword) ? [one.keyword] : []));
  return [
    later(sources("set types", "4"), "types"),
    later(sources("set colors", "5"), "color"),
    giver &&
      taker &&
      lost.length > 0 &&
      nameOf(giver) !== nameOf(taker) && {
        text: `Because of ${nameOf(taker)}, ${name} doesn't have the ${listed(lost)} that ${nameOf(giver)} gives it.`,
        rules: ["613.1f"],
        point: "gift taken",
        weight: 9,
        about,
      },
  ];
}

/** An asked creature's own ability gives it another size because of what another asked card has done. */
function ofRecount(record: Record, { object, characteristics: now }: ObjectInformation): Maybe {
  const { start, staging } = record.played;
  const piece = record.asked(object.id);
  if (!piece || piece.id === staging.actor || !start.objects[object.id] || !isA(now, "creature")) return false;
  if (!isUsed(staging, staging.actor) || staging.moves.some((move) => "card" in move && move.card !== staging.actor))
    return false;
  const isOwn = (of: Characteristics): boolean =>
    of.step !== undefined && layerSteps(of).every(({ origin: { label } }) => label === object.id);
  const was = currentOrLastKnown(View.of(start), object.id).characteristics;
  const [from, to] = [was, now].map(({ power, toughness }) => `${power}/${toughness}`);
  const isRecounted =
    from !== to &&
    isOwn(was) &&
    isOwn(now) &&
    !record.events.some(({ what }) => what.kind === "add counters") &&
    record.played.end.changes.length === 0;
  return (
    isRecounted && {
      text: `${record.name(object.id)} was ${from} before: its own ability is worked out afresh at every moment.`,
      rules: ["611.3a"],
      point: "recounted",
      weight: 6.5,
      about: piece.id,
    }
  );
}

/** An ability works from another zone, where a card that strips creatures of their abilities doesn't reach. */
export function ofOutOfReach(record: Record): Maybe[] {
  const stripper = record.played.start.zones.battlefield.find((id) => {
    const abilities = record.played.end.objects[id] ? record.asked(id)?.card.faces[0].abilities : undefined;
    return abilities?.some(
      (one) =>
        one.kind === "static" &&
        filterOf(one.affects)?.types?.includes("creature") &&
        one.changes.some(({ change }) => change === "lose all abilities"),
    );
  });
  return record.triggers.map(({ what: { context }, before }): Maybe => {
    const [piece, zone] = [record.asked(context.source), before.objects[context.source]?.zone];
    if (stripper === undefined || !piece || !zone || zone === "battlefield") return false;
    const text = `${record.name(stripper)} affects only the battlefield, so ${record.name(context.source)} has its abilities elsewhere.`;
    return isA(piece.card.faces[0], "creature") && { text, rules: ["109.2"], point: "out of reach", weight: 8.5 };
  });
}

export function ofLayers(record: Record): Maybe[] {
  return objectsIn(record.view, "battlefield")
    .slice(0, MOST_PERMANENTS)
    .flatMap((info) => {
      const involved = new Set([info.object.id, ...sourcesIn(record, info)].flatMap((id) => record.asked(id) ?? []));
      return [
        ...ofOrder(record, info),
        ofRecount(record, info),
        ...(involved.size > 1
          ? [...ofSize(record, info), ...ofAbilities(record, info), ...ofOverrides(record, info)]
          : []),
      ];
    });
}

/** A permanent that will lack its abilities once it has entered doesn't apply them to its own entering. */
export function ofEntering(record: Record): Maybe[] {
  return record.events.map(({ what }): Maybe => {
    const piece = record.asked(what.object);
    if (
      what.kind !== "move" ||
      what.to !== "battlefield" ||
      !piece ||
      !what.subject?.characteristics.lostPrintedAbilities
    )
      return false;
    const own = abilitiesOfCard(piece.card).filter((one) => one.kind === "replacement" && isOwnArrival(one.on));
    if (own.length === 0 || what.replacedBy?.length) return false;
    const taps =
      partsOf("abilities", own, "modification").some(({ mod }) => mod === "tapped") && !what.arriving?.tapped;
    const text = `${record.name(what.object)} already lacks its abilities as it enters, so what it says about entering doesn't apply${taps ? ", and it enters untapped" : ""}.`;
    return { text, rules: ["614.12"], point: "enters bare", weight: 9, about: piece.id };
  });
}

export function ofCopies(record: Record): Maybe[] {
  const { start, steps } = record.played;
  const permanents = objectsIn(record.view, "battlefield");
  return start.zones.battlefield.flatMap((id): Maybe[] => {
    const model = start.objects[id];
    if (!model || !record.asked(id)) return [];
    const [{ name, supertypes }] = model.card.faces;
    const [kind] = Object.keys(model.counters);
    const copy = permanents.find(
      ({ object, characteristics }) => characteristics.name === name && object.key !== model.key,
    );
    const hasBecome = steps.some(({ state }) =>
      state.changes.some(({ changes }) => changes.some((one) => one.change === "become" && one.face.name === name)),
    );
    const isBare =
      kind !== undefined &&
      kind !== "loyalty" &&
      !hasBecome &&
      record.events.some(
        ({ what }) =>
          what.kind === "move" &&
          what.to === "battlefield" &&
          what.subject?.characteristics.name === name &&
          !record.events.some((later) => later.what.kind === "add counters" && later.what.object === what.object) &&
          what.subject.object.key !== model.key,
      );
    const isAnimated =
      record.played.end.objects[id] !== undefined &&
      isA(currentOrLastKnown(record.view, id).characteristics, "creature");
    return [
      copy &&
        isAnimated &&
        !isA(model.card.faces[0], "creature") &&
        !isA(copy.characteristics, "creature") && {
          text: `A copy gets only what is printed on ${record.name(id)}, and not the effect that made it a creature.`,
          rules: ["707.2"],
          point: "animation not copied",
          weight: 9,
          about: record.id(copy.object.id),
        },
      kind !== undefined &&
        hasBecome && {
          text: `Becoming a copy of ${record.name(id)} doesn't copy its ${kind} counters, and isn't entering the battlefield.`,
          rules: ["707.2"],
          point: "counters not copied",
          weight: 6,
        },
      isBare && {
        text: `A copy doesn't get the ${kind} counters of ${record.name(id)}.`,
        rules: ["707.2"],
        point: "counters not copied",
        weight: 7,
      },
      copy &&
        supertypes.includes("legendary") &&
        copy.characteristics.supertypes.includes("legendary") &&
        copy.characteristics.controller === model.controller &&
        permanents.some(
          ({ object, characteristics }) =>
            object.id === id &&
            characteristics.controller === model.controller &&
            characteristics.name === name &&
            characteristics.supertypes.includes("legendary"),
        ) &&
        record.played.end.zones.stack.length === 0 &&
        !record.played.end.result && {
          text: `Both are legendary and named ${name}, but the legend rule is switched off for them, so both stay.`,
          rules: ["704.5j"],
          point: "no legend rule",
          weight: 9,
          about: record.id(copy.object.id),
        },
      copy &&
        supertypes.includes("legendary") &&
        !copy.characteristics.supertypes.includes("legendary") &&
        copy.characteristics.controller === model.controller && {
          text: "The copy isn't legendary, so the legend rule lets both stay.",
          rules: ["707.9b", "704.5j"],
          point: "not legendary",
          weight: 8,
          about: record.id(copy.object.id),
        },
    ];
  });
}
