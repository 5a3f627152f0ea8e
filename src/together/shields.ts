/** Protections and prohibitions that look as if they would stop something, and don't. */

import { describeAbility } from "../cards/describe/index.ts";
import type { KeywordName, RuleChange } from "../cards/index.ts";
import { partsOf } from "../cards/visit.ts";
import { has } from "../core/characteristics.ts";
import { currentOrLastKnown, objectsIn } from "../core/information.ts";
import { isProtected } from "../core/protection.ts";
import { type Entity, isPlayer, type ObjectId, type PastEvent, type State } from "../core/state.ts";
import { View } from "../core/view.ts";
import { listed } from "../core/wording/names.ts";
import { zonesOf } from "./needs.ts";
import type { Reason } from "./reason.ts";
import type { Record, Timed } from "./record.ts";
import { abilitiesOfCard } from "./stage.ts";
import type { Piece } from "./staging.ts";
import { layerSteps } from "./traits.ts";

/** One card's effect reaching an object or a player. */
interface Touch {
  readonly by: ObjectId;
  readonly entity: Entity;
  readonly before: State;
}

const HARMS: readonly PastEvent["kind"][] = ["move", "damage", "lose life", "add counters", "tap", "attach"];

function touchesIn(record: Record): Touch[] {
  const { played, events } = record;
  const byEvents = events.flatMap(({ what, before }): Touch[] => {
    const by = what.kind === "damage" ? what.source : what.cause;
    if (by === undefined || !HARMS.includes(what.kind) || !what.byEffect) return [];
    const chooser =
      what.kind === "move" && (what.how === "discard" || what.how === "sacrifice") ? what.player : undefined;
    return [what.was?.object.id ?? what.object ?? what.player, chooser].flatMap((entity) =>
      entity === undefined ? [] : [{ by, entity, before }],
    );
  });
  const byLayers = played.steps.flatMap(({ state }, at): Touch[] => {
    const before = played.steps[at - 1]?.state ?? played.start;
    if (state.changes === before.changes) return [];
    return objectsIn(View.of(state), "battlefield").flatMap(({ object, characteristics }) =>
      layerSteps(characteristics).flatMap(({ origin: { label, timestamp } }) =>
        typeof label === "string" || timestamp <= before.clock ? [] : [{ by: label, entity: object.id, before }],
      ),
    );
  });
  const byCopying = events.flatMap(({ what, before }): Touch[] => {
    if (what.kind !== "move") return [];
    const copied = what.arriving?.copied?.name;
    const model = objectsIn(View.of(before), "battlefield").find(
      ({ characteristics }) => characteristics.name === copied,
    );
    return model && what.was && what.from === "stack"
      ? [{ by: what.was.object.id, entity: model.object.id, before }]
      : [];
  });
  return [...byEvents, ...byLayers, ...byCopying];
}

const SHIELD_RULES = { hexproof: "702.11b", shroud: "702.18a", protection: "702.16b", ward: "702.21a" } as const;

function mentionsKeyword({ card }: Piece, name: KeywordName): boolean {
  return partsOf("card", card, "ability").some((ability) => ability.kind === "keyword" && ability.keyword === name);
}

function untargeted(record: Record, { by, entity, before }: Touch): Reason[] {
  const view = View.of(before);
  const actor = record.piece(by);
  const isThere = isPlayer(entity) || before.objects[entity]?.zone === "battlefield";
  if (!actor?.asked || !isThere || record.piece(entity) === actor) return [];
  const isTargeted = record.events.some(
    ({ what }) =>
      what.kind === "target" &&
      record.id(what.object ?? what.player) === record.id(entity) &&
      record.piece(what.source) === actor,
  );
  if (isTargeted) return [];
  const source = currentOrLastKnown(record.view, by);
  const controller = isPlayer(entity) ? entity : currentOrLastKnown(view, entity).characteristics.controller;
  const opposed = controller !== source.characteristics.controller;
  const applies = { hexproof: opposed, ward: opposed, shroud: true, protection: isProtected(view, entity, source) };
  const others = record.played.staging.pieces.filter((piece) => piece.asked && piece !== actor);
  const lead = `${record.name(by)} doesn't target ${record.name(entity)} here`;
  for (const shield of ["protection", "hexproof", "shroud", "ward"] as const) {
    const [found] = view.keywordsOn(entity, shield);
    if (!found || !applies[shield] || !others.some((piece) => mentionsKeyword(piece, shield))) continue;
    const words = describeAbility(found.keyword).replace(/^./, (first) => first.toLowerCase());
    const damages = record.events.some(({ what }) => what.kind === "damage" && (what.object ?? what.player) === entity);
    const harmless =
      shield === "protection" && !damages && !record.played.steps.some(({ kind }) => kind === "replacement");
    const text = `${lead}${harmless ? " or deal damage to it" : ""}, so ${words} doesn't ${shield === "ward" ? "trigger" : "stop that"}.`;
    const rule = shield === "hexproof" && isPlayer(entity) ? "702.11c" : SHIELD_RULES[shield];
    return [{ text, rules: ["115.10a", rule], point: `untargeted ${actor.id} ${shield}`, weight: 8 }];
  }
  return [];
}

function pastIndestructible(record: Record, { what }: Timed<PastEvent>): Reason[] {
  if (
    what.kind !== "move" ||
    what.from !== "battlefield" ||
    !what.was ||
    !has(what.was.characteristics, "indestructible")
  )
    return [];
  if (!record.played.staging.pieces.some((piece) => piece.asked && mentionsKeyword(piece, "indestructible"))) return [];
  const text = `Indestructible doesn't save ${record.name(what.object)}, because this isn't destruction.`;
  const isByOther = record.piece(what.cause)?.asked !== false;
  return [{ text, rules: ["702.12b"], point: "past indestructible", weight: isByOther ? 7 : 0 }];
}

/** The asked card, other than the object's own, that has this change to the rules in force for the entity. */
function ruler(record: Record, state: State, entity: Entity, rule: RuleChange["rule"]): Piece | undefined {
  const sources = View.of(state)
    .rulesOn(entity, rule)
    .flatMap(({ query }) => record.piece(query.context.source) ?? []);
  return sources.find((piece) => piece.asked && piece !== record.piece(entity));
}

/** The asked permanents, other than `but`, that have a static ability with this change to the rules. */
function rulersOf(record: Record, state: State, rule: RuleChange["rule"], but: Piece | undefined): ObjectId[] {
  return View.of(state)
    .working("static")
    .filter(({ instance }) =>
      instance.ability.changes.some((change) => change.change === "rule" && change.rule === rule),
    )
    .map(({ source }) => source)
    .filter(
      (source) =>
        state.objects[source]?.zone === "battlefield" && record.piece(source)?.asked && record.piece(source) !== but,
    );
}

function pastRules(record: Record, { what, before }: Timed<PastEvent>): Reason[] {
  const actor = [what.cause, what.object].map((id) => record.piece(id)).find((piece) => piece?.asked);
  if (what.object === undefined) return [];
  const name = record.name(what.object);
  const unstopped = (rule: RuleChange["rule"], why: (source: Piece) => string, cited: string, weight = 7): Reason[] =>
    rulersOf(record, before, rule, actor).flatMap((source) => {
      const piece = record.piece(source);
      return actor && piece
        ? [
            {
              text: `${record.name(source)} doesn't stop this: ${why(piece)}.`,
              rules: [cited],
              point: `past ${rule}`,
              weight,
            },
          ]
        : [];
    });
  if (what.kind === "move" && what.to === "battlefield" && what.from && what.how === undefined) {
    const { from } = what;
    const barred = ({ card }: Piece): string[] =>
      abilitiesOfCard(card).flatMap((one) =>
        one.kind === "static" && one.changes.some((change) => "rule" in change && change.rule === "can't enter")
          ? partsOf("ref", one.affects, "filter").slice(0, 1).flatMap(zonesOf)
          : [],
      );
    const why = (piece: Piece): string =>
      barred(piece).includes(from)
        ? `${name} isn't among the cards that it keeps out`
        : `${name} enters from ${from === "exile" ? "" : "the "}${from}, not from a ${listed([...new Set(barred(piece))]).replace(" and ", " or ")}`;
    return [
      ...unstopped("can't enter", why, "400.7"),
      ...unstopped("can't be cast", () => `${name} is put onto the battlefield, not cast`, "601.2", 5),
    ];
  }
  if (what.kind === "copy")
    return (["can't be cast", "spell limit"] as const).flatMap((rule) =>
      unstopped(rule, () => "a copy isn't cast", "707.10"),
    );
  if (what.kind === "activate" && actor) {
    const isLocked = ruler(record, before, what.object, "can't activate");
    if (isLocked && what.manaAbility)
      return unstopped("can't activate", () => "it makes an exception for mana abilities", "605.1a");
    if (before.objects[what.object]?.zone === "hand" || (what.subject?.object.zone !== "battlefield" && what.name))
      return (["can't be cast", "costs more", "spell limit"] as const).flatMap((rule) =>
        unstopped(rule, () => "activating an ability isn't casting a spell", "602.1", 5),
      );
  }
  if (what.kind === "move" && what.from === "stack" && what.how === undefined && what.was) {
    if (View.of(before).rulesOn(what.was.object.id, "can't be countered").length > 0)
      return [
        {
          text: `${name} can't be countered, but this takes it off the stack without countering it.`,
          rules: ["701.6a"],
          point: "past uncounterable",
          weight: 8,
        },
      ];
  }
  if (
    what.kind === "attack" &&
    record.played.end.objects[what.object] &&
    ruler(record, record.played.end, what.object, "can't attack")
  )
    return [
      {
        text: `Restrictions are checked only as attackers are declared, so ${name} stays in combat although it couldn't attack now.`,
        rules: ["508.1c", "506.4a"],
        point: "late restriction",
        weight: 9,
      },
    ];
  return [];
}

function triggersAnyway(record: Record): Reason[] {
  return record.triggers.flatMap(({ what: { context }, before }): Reason[] => {
    if (!record.piece(context.source)?.asked || !before.objects[context.source]) return [];
    const [name, lock] = [record.name(context.source), ruler(record, before, context.source, "can't activate")];
    if (lock)
      return [
        {
          text: `${lock.card.faces[0].name} stops only activated abilities, and this ability of ${name} is triggered.`,
          rules: ["602.1", "603.1"],
          point: "not activated",
          weight: 6,
        },
      ];
    const hush =
      context.event?.kind === "cast" && rulersOf(record, before, "doesn't trigger", record.piece(context.source))[0];
    return hush
      ? [
          {
            text: `${name} triggers on being cast, not on entering, so ${record.name(hush)} doesn't stop it.`,
            rules: ["603.2"],
            point: "cast trigger",
            weight: 7,
          },
        ]
      : [];
  });
}

function entersAnyway(record: Record): Reason[] {
  return record.events.flatMap(({ what, before }): Reason[] => {
    const piece = record.piece(what.object);
    if (what.kind !== "move" || what.to !== "battlefield" || !what.replacedBy?.length || !piece?.asked) return [];
    const isOwn = abilitiesOfCard(piece.card).some((one) => one.kind === "replacement" && one.on.object?.is === "self");
    return (isOwn ? rulersOf(record, before, "doesn't trigger", piece) : []).map((source) => ({
      text: `How ${record.name(what.object)} enters is a replacement effect, not a trigger, so ${record.name(source)} doesn't stop that.`,
      rules: ["614.1c"],
      point: "not triggered",
      weight: 7,
    }));
  });
}

export function pastShields(record: Record): Reason[] {
  const events = record.events.slice(0, 60);
  return [
    ...touchesIn(record)
      .slice(0, 30)
      .flatMap((touch) => untargeted(record, touch)),
    ...events.flatMap((event) => [...pastIndestructible(record, event), ...pastRules(record, event)]),
    ...triggersAnyway(record),
    ...entersAnyway(record),
  ];
}
