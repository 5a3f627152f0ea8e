/** The general rules that a judge would name for what a game shows. */

import { hasSubtype, isA, lastChapter } from "../core/characteristics.ts";
import { currentOrLastKnown, objectsIn } from "../core/information.ts";
import type { Layer, ObjectId, ObjectInformation } from "../core/state.ts";
import { listed } from "../core/wording/names.ts";
import { LAYER_RULES } from "../scenario/explain/layers.ts";
import { termsIn, usesAny } from "../staging/terms.ts";
import type { Contrast, Trial } from "./contrast.ts";
import type { Reason } from "./reason.ts";
import type { Record } from "./record.ts";
import { layerSteps } from "./traits.ts";

function reason(point: string, weight: number, text: string, ...rules: string[]): Reason {
  return { point, weight, text, rules };
}

function layersOf(record: Record, { object, characteristics }: ObjectInformation): (Reason | false)[] {
  const name = record.name(object.id);
  const steps = layerSteps(characteristics);
  const isAsked = (label: string | ObjectId): label is ObjectId =>
    typeof label !== "string" && record.piece(label)?.asked === true;
  const ours = steps.filter(({ origin }) => isAsked(origin.label));
  const from = (layer: Layer): ObjectId[] =>
    steps.flatMap(({ layer: own, origin: { label } }) => (own === layer && isAsked(label) ? [label] : []));
  const takesTwo =
    new Set(
      [
        record.piece(object.id)?.asked && record.id(object.id),
        ...ours.map(({ origin }) => isAsked(origin.label) && record.id(origin.label)),
      ].filter(Boolean),
    ).size > 1;
  const outlasting = ours.flatMap(({ layer, origin: { label, timestamp } }): Reason[] => {
    const source =
      isAsked(label) && record.played.end.objects[label] ? currentOrLastKnown(record.view, label) : undefined;
    const isStatic = !record.played.end.changes.some((change) => change.timestamp === timestamp);
    if (!source?.characteristics.lostPrintedAbilities || !isStatic || layer >= "6") return [];
    const text = `${record.name(source.object.id)}'s effect still applies, because it starts in layer ${layer}, before abilities are removed in layer 6.`;
    return [reason("earlier layer", 9, text, LAYER_RULES[layer], "613.1f", "613.6")];
  });
  const dependent = ours.flatMap(({ origin: { label, waitedFor } }) =>
    waitedFor
      .filter(isAsked)
      .flatMap((first) =>
        isAsked(label) && record.id(label) !== record.id(first)
          ? [
              reason(
                "dependency",
                8,
                `${record.name(label)}'s effect depends on ${record.name(first)}'s, so it is applied after it, whichever came first.`,
                "613.8a",
              ),
            ]
          : [],
      ),
  );
  const [setter] = from("7b").slice(-1);
  const base = steps.find(({ layer }) => layer === "7c")?.before;
  const counters = Object.entries(object.counters).filter(([kind]) => kind.includes("/"));
  const extras = [
    ...counters.map(([kind, count]) => `its ${count === 1 ? "" : `${count} `}${kind} counter${count === 1 ? "" : "s"}`),
    ...from("7c").map((id) => record.name(id)),
  ];
  const isRetyped = steps.some(
    ({ layer, origin }) => layer === "4" && origin.changes.some(({ change }) => change === "set types"),
  );
  return [
    ...outlasting,
    ...dependent,
    takesTwo &&
      setter !== undefined &&
      base !== undefined &&
      extras.length > 0 &&
      reason(
        "base and bonus",
        7,
        `${record.name(setter)} sets only the base power and toughness of ${name}, to ${base.power}/${base.toughness}, and the change from ${listed(extras)} is applied on top.`,
        "613.4b",
        "613.4c",
      ),
    takesTwo &&
      from("7b").length > 1 &&
      new Set(from("7b")).size > 1 &&
      reason("later base", 6, `Of two effects that set power and toughness, the later one wins.`, "613.4b", "613.7"),
    takesTwo &&
      isRetyped &&
      isA(characteristics, "land") &&
      characteristics.lostPrintedAbilities &&
      from("6").length === 0 &&
      reason(
        `land type ${characteristics.abilities.some(({ granted }) => granted !== undefined)}`,
        characteristics.abilities.some(({ granted }) => granted !== undefined) ? 8 : 0,
        "Setting a basic land type removes a land's printed abilities, but not those that it was given.",
        "305.7",
      ),
    takesTwo &&
      hasSubtype(characteristics, "Saga") &&
      lastChapter(characteristics) === 0 &&
      reason("idle saga", 8, `With no chapter abilities, ${name} isn't sacrificed.`, "715.4", "704.5s"),
  ];
}

function copying(record: Record): Reason[] {
  const { start, steps } = record.played;
  const models = start.zones.battlefield.flatMap((id) => start.objects[id] ?? []);
  return models.flatMap((model): Reason[] => {
    const [kind] = Object.keys(model.counters);
    if (!kind || !record.piece(model.id)?.asked) return [];
    const { name } = model.card.faces[0];
    const isCopied = steps.some(({ state }) =>
      state.changes.some(({ changes }) =>
        changes.some((change) => change.change === "become" && change.face.name === name),
      ),
    );
    return isCopied
      ? [
          reason(
            "counters not copied",
            5,
            `Becoming a copy of ${name} doesn't copy its ${kind} counters, and isn't entering the battlefield.`,
            "707.2",
          ),
        ]
      : [];
  });
}

function ofTheStack(record: Record): Reason[] {
  return record.played.steps.flatMap(({ kind, state }, at): Reason[] => {
    const top = kind === "resolve" ? state.objects[state.zones.stack.at(-1) ?? -1] : undefined;
    const source = top?.ability?.context.source;
    if (!top || source === undefined || state.objects[source] || !record.piece(source)?.asked) return [];
    const removal = record.events.find(({ what }) => what.kind === "move" && what.was?.object.id === source);
    const remover = record.piece(removal?.what.cause);
    const isLate = removal !== undefined && removal.at > (record.stacked.get(top.id)?.at ?? at);
    if (!isLate || !remover?.asked || remover === record.piece(source)) return [];
    const text = `The ability is on the stack apart from its source, so it still resolves after ${record.name(source)} is gone.`;
    return [reason("outlives its source", 4, text, "113.7a")];
  });
}

function ofDifferences({ record, facts }: Trial, { joint, other }: Contrast): (Reason | false)[] {
  const changed = joint.flatMap(({ here }) => here ?? []);
  const triggered = record.triggers.filter(({ what }) => record.piece(what.context.source) === other);
  const draws = triggered.filter(({ what }) => what.context.event?.kind === "draw");
  const costlier = joint.some(({ here, there }) => here?.kind === "cost" && here.amount > (there?.amount ?? 0));
  const isOtherCost = [...record.stacked.values()].some(
    ({ what }) =>
      record.played.staging.moves.some(
        (move) => move.do === "cast" && move.card === record.id(what.id) && move.using,
      ) ||
      (what.kind === "card" && what.announced?.from === "exile"),
  );
  const casts = triggered.some(({ what }) => what.context.event?.kind === "cast");
  const isCountered = (id: string): boolean =>
    facts.some(({ about, key }) => about === id && key.includes("countered"));
  const castTrigger = record.triggers.find(
    ({ what: { context } }) =>
      context.event?.kind === "cast" &&
      record.piece(context.source)?.asked &&
      isCountered(record.id(context.event.object)) &&
      !facts.some((fact) => fact.key.includes("countered") && fact.by.includes(record.id(context.source))),
  );
  const together = triggered.filter(
    ({ what: { context } }) => context.event?.kind === "move" && context.event.from === "battlefield",
  );
  const own = record.events.find(
    ({ what }) => what.kind === "move" && what.from === "battlefield" && record.piece(what.object) === other,
  );
  const busiest = facts.filter(
    ({ kind, about, amount }) =>
      kind === "trigger" &&
      amount > 4 &&
      record.played.staging.pieces.some((piece) => piece.asked && piece.id === about),
  );
  const drawing = draws[0]?.before.zones.stack.at(-1);
  return [
    draws.length > 1 &&
      drawing !== undefined &&
      reason(
        "each draw",
        0,
        `Each card drawn is a separate draw, and the triggers wait until ${record.name(drawing)} has finished resolving.`,
        "121.2",
        "603.3",
      ),
    costlier &&
      isOtherCost &&
      reason(
        "taxed anyway",
        10,
        "A cost increase still applies to a spell that is cast for another cost, or for free.",
        "118.9d",
        "601.2f",
      ),
    castTrigger !== undefined &&
      !casts &&
      reason(
        "cast all the same",
        7,
        "Countering a spell doesn't undo its being cast, or stop what triggered on that.",
        "603.2",
        "113.7a",
      ),
    together.length > 1 &&
      own !== undefined &&
      together.every(({ at }) => at >= own.at) &&
      reason(
        "looks back",
        7,
        `${record.name(own.what.object ?? (0 as ObjectId))} leaves at the same time as the others, and still sees them go.`,
        "603.10a",
      ),
    changed.length > 0 &&
      busiest.length > 1 &&
      reason("loop", 10, "Each sets the other off again, in a loop.", "603.2"),
  ];
}

function ofManaValue(record: Record): Reason[] {
  return record.events.flatMap(({ what }): Reason[] => {
    const [target, source] = [record.piece(what.object), record.piece(what.source)];
    if (what.kind !== "target" || !what.subject || !target?.asked || !source?.asked || source === target) return [];
    const { characteristics, object } = what.subject;
    if (
      !characteristics.manaCost.includes("{X}") ||
      !usesAny(termsIn("card", source.card), ["filter: compare", "stat: mana value"])
    )
      return [];
    const x =
      object.zone === "stack"
        ? "On the stack X counts as the number chosen"
        : "Off the stack X counts as 0, whatever was paid";
    return [
      reason(
        "X in mana value",
        7,
        `${x}, so ${record.name(object.id)} has mana value ${characteristics.manaValue}.`,
        "202.3e",
      ),
    ];
  });
}

/** Something couldn't be done, and the same spell or ability went on to do something else. */
function doesWhatItCan({ record, facts }: Trial): Reason[] {
  const { steps } = record.played;
  return facts.flatMap(({ kind, at }): Reason[] => {
    const step = steps[at];
    const top = step?.state.zones.stack.at(-1);
    if (kind !== "near miss" || top === undefined || !record.piece(top)?.asked) return [];
    const goesOn = record.events.some(
      ({ what, at: later, before }) => later > at && what.byEffect && before.zones.stack.at(-1) === top,
    );
    const isImpossible = record.stacked
      .get(top)
      ?.what.announced?.parts.some(({ targets }) => targets.flat().length > 0);
    return goesOn && isImpossible
      ? [reason("does what it can", 0, `The rest of ${record.name(top)}'s effect still happens.`, "609.3")]
      : [];
  });
}

export function principles(main: Trial, contrasts: readonly Contrast[]): Reason[] {
  const { record } = main;
  return [
    ...objectsIn(record.view, "battlefield")
      .slice(0, 12)
      .flatMap((info) => layersOf(record, info)),
    ...copying(record),
    ...ofTheStack(record),
    ...ofManaValue(record),
    ...doesWhatItCan(main),
    ...contrasts.flatMap((contrast) => ofDifferences(main, contrast)),
  ].filter((one) => one !== false);
}
