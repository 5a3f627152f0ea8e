/** Prohibitions that look as if they would stop something and don't, and those that stop more than they seem to. */

import type { RuleChange } from "../../cards/index.ts";
import { partsOf } from "../../cards/visit.ts";
import { tolls } from "../../core/combat/attack.ts";
import { currentOrLastKnown } from "../../core/information.ts";
import { isManaAbility } from "../../core/mana/abilities.ts";
import type { Entity, ObjectId, PastEvent, State } from "../../core/state.ts";
import { View } from "../../core/view.ts";
import { listed } from "../../core/wording/names.ts";
import { newest } from "../../scenario/handles.ts";
import type { Contrast } from "../games/contrast.ts";
import { pieceName, type Record, type Timed } from "../games/record.ts";
import { ALICE, BOB, opponentOf, type Piece, playerName } from "../staging.ts";
import { zonesOf } from "../stagings/needs.ts";
import { abilitiesOfCard } from "../stagings/stage.ts";
import type { Maybe, Reason } from "./reason.ts";

/** The asked card, other than the object's own, that has this change to the rules in force for the entity. */
function ruler(record: Record, state: State, entity: Entity, rule: RuleChange["rule"]): Piece | undefined {
  const sources = View.of(state)
    .rulesOn(entity, rule)
    .flatMap(({ query }) => record.piece(query.context.source) ?? []);
  return sources.find((piece) => piece.asked && piece !== record.piece(entity));
}

/** The asked cards, other than `but`, whose static ability or lasting effect makes this change to the rules. */
function rulersOf(record: Record, state: State, rule: RuleChange["rule"], but: Piece | undefined): ObjectId[] {
  const isRule = (change: { readonly change: string; readonly rule?: string }): boolean =>
    change.change === "rule" && change.rule === rule;
  const permanents = View.of(state)
    .working("static")
    .filter(
      ({ instance, source }) => instance.ability.changes.some(isRule) && state.objects[source]?.zone === "battlefield",
    )
    .map(({ source }) => source);
  const effects = state.changes
    .filter(({ changes, context }) => changes.some(isRule) && context.you !== but?.owner)
    .map(({ context }) => context.source);
  return [...permanents, ...effects].filter((source) => record.asked(source) && record.piece(source) !== but);
}

const ON_CASTING = ["can't be cast", "spell limit", "costs more", "costs at least", "sorcery timing only"] as const;

function pastRules(record: Record, { what, before }: Timed<PastEvent>): Reason[] {
  const actor =
    record.asked(what.cause) ??
    record.asked(what.object) ??
    (what.kind === "copy" ? record.asked(before.zones.stack.at(-2)) : undefined);
  if (what.object === undefined) return [];
  const name = record.name(what.object);
  const isByAnother = what.cause !== undefined && record.piece(what.cause) !== record.piece(what.object);
  const unstopped = (rule: RuleChange["rule"], why: (source: Piece) => string, cited: string, weight = 7): Reason[] =>
    rulersOf(record, before, rule, actor).flatMap((source) => {
      const piece = record.piece(source);
      return actor && piece
        ? [
            {
              text: `${record.name(source)} doesn't ${rule.startsWith("costs") ? "add to its cost" : "stop this"}: ${why(piece)}.`,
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
    const entering = unstopped("can't enter", why, "614.17d", 8);
    return entering.length > 0
      ? entering
      : unstopped("can't be cast", () => `${name} is put onto the battlefield, not cast`, "601.2", 7);
  }
  if (what.kind === "move" && what.how === "play" && what.from !== "hand") {
    return rulersOf(record, before, "can't be cast", undefined).map((source) => ({
      text: `${record.name(source)} doesn't stop this: a land is played, not cast.`,
      rules: ["305.1"],
      point: "played not cast",
      weight: 8,
      about: record.id(what.object),
    }));
  }
  const isTaken =
    what.kind === "move" &&
    (what.from === "library" || what.was?.object.faceDown) &&
    what.to === "hand" &&
    what.subject;
  if (isTaken && ruler(record, before, isTaken.object.owner, "draw limit"))
    return unstopped("draw limit", () => "putting a card into a hand isn't drawing it", "121.5", 8.5);
  if (what.kind === "copy")
    return ON_CASTING.flatMap((rule) => unstopped(rule, () => "a copy isn't cast", "707.10", 8.5)).map((one) => ({
      ...one,
      text: one.text.replace("add to its cost", "tax the copy"),
    }));
  if (what.kind === "activate" && actor) {
    const isLocked = ruler(record, before, what.object, "can't activate");
    if (isLocked && what.manaAbility)
      return unstopped("can't activate", () => "it makes an exception for mana abilities", "605.1a");
    if (
      actor.zone === "hand" &&
      record.piece(what.object) === actor &&
      !what.manaAbility &&
      !record.played.staging.moves.some((move) => move.do === "cast" && move.card === actor.id)
    )
      return ON_CASTING.flatMap((rule) =>
        unstopped(rule, () => "activating an ability isn't casting a spell", "602.1", 8),
      );
  }
  if (what.kind === "move" && what.from === "stack" && what.how === undefined && what.was && isByAnother) {
    const { id, announced } = what.was.object;
    if (announced?.uncounterable || View.of(before).rulesOn(id, "can't be countered").length > 0)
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
    !ruler(record, before, what.object, "can't attack") &&
    ruler(record, record.played.end, what.object, "can't attack")
  )
    return [
      {
        text: `Restrictions are checked only as attackers are declared, so ${name} stays in combat although it couldn't attack now.`,
        rules: ["508.1c", "506.4a"],
        point: "late restriction",
        about: record.id(what.object),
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

export function pastProhibitions(record: Record): Reason[] {
  return [
    ...record.events.slice(0, 60).flatMap((event) => pastRules(record, event)),
    ...triggersAnyway(record),
    ...entersAnyway(record),
  ];
}

/** Creatures that get round a cost or a restriction on attacking: by entering attacking, or by staying home. */
export function ofTolls(record: Record): Maybe[] {
  const attack = record.events.find(({ what }) => what.kind === "attack");
  const declared = record.events.flatMap(({ what }) => (what.kind === "attack" ? [what.object] : []));
  const view = attack && View.of(attack.before);
  const excused = view?.state.zones.battlefield.map((id): Maybe => {
    const toll = view.rulesOn(id, "attack cost").find(({ query }) => record.asked(query.context.source));
    const isTolled = toll !== undefined && tolls(view, [id, opponentOf(view.state.turn.active)]).length > 0;
    const isBound = view.rulesOn(id, "must attack").length + view.rulesOn(id, "goaded").length > 0;
    return (
      isTolled &&
      isBound &&
      !declared.includes(id) &&
      currentOrLastKnown(view, id).characteristics.controller === view.state.turn.active && {
        text: `${record.name(id)} must attack if able, but can stay home: nobody has to pay a cost, such as ${record.name(toll.query.context.source)}'s, to obey a requirement.`,
        rules: ["508.1d"],
        point: "excused",
        weight: 9.5,
      }
    );
  });
  const arrivals = record.events.map(({ what }): Maybe => {
    if (what.kind !== "move" || what.to !== "battlefield" || what.subject?.object.attacking === undefined) return false;
    const { end } = record.played;
    const lock =
      end.objects[what.object] &&
      (ruler(record, end, what.object, "attack cost") ?? ruler(record, end, what.object, "can't attack"));
    const limit = record.piece(rulersOf(record, end, "attacker limit", undefined)[0]);
    const bar = limit ?? (lock && lock.owner !== what.subject.characteristics.controller && lock);
    return (
      bar && {
        text: `${record.name(what.object)} enters attacking without being declared as an attacker, so ${bar.card.faces[0].name} doesn't apply to it.`,
        rules: ["508.4"],
        point: "never declared",
        weight: 9.5,
        about: record.id(what.object),
      }
    );
  });
  const sidestep =
    attack?.what.kind === "attack" &&
    view &&
    attack.what.source !== undefined &&
    tolls(view, [attack.what.object, attack.what.source]).length === 0 &&
    [
      ruler(record, view.state, attack.what.object, "attack cost"),
      ruler(record, view.state, attack.what.object, "can't attack"),
    ].find(Boolean);
  return [
    ...(excused ?? []),
    ...arrivals,
    sidestep && {
      text: `${sidestep.card.faces[0].name} guards only the player, and not their planeswalkers.`,
      rules: ["508.1b"],
      point: "guards the player",
      weight: 9,
    },
  ];
}

export function ofSearches(record: Record, contrasts: readonly Contrast[]): Maybe[] {
  const barred = contrasts.map(({ other, joint }): Maybe => {
    const lost = joint.find(
      ({ here, there }) => !here && there?.kind === "action" && there.detail === "searches",
    )?.there;
    const player = lost?.subject === playerName(ALICE) ? ALICE : BOB;
    const isTold = record.played.steps.some(({ kind, topic }) => kind === "near miss" && !topic);
    return (
      lost &&
      !isTold &&
      ruler(record, record.played.end, player, "can't search") === other && {
        text: `${lost.subject} can't search, because of ${pieceName(other, record.played.staging.pieces)}.`,
        rules: ["101.2"],
        point: "no search",
        weight: 8.5,
      }
    );
  });
  const limited = record.events.map(({ what, before }): Maybe => {
    if (what.kind !== "action" || what.name !== "search" || what.player === undefined) return false;
    const limit = View.of(before)
      .rulesOn(what.player, "search limit")
      .find(({ query }) => record.asked(query.context.source));
    const searcher = record.asked(what.cause ?? before.zones.stack.at(-1));
    return (
      limit && {
        text: `Because of ${record.name(limit.query.context.source)}, ${record.name(what.player)} searches only the top ${limit.rule.count} cards of the library.`,
        rules: ["701.23f"],
        point: "search limit",
        weight: searcher && searcher !== record.piece(limit.query.context.source) ? 9 : 0,
      }
    );
  });
  const steered = record.events.map(({ what, before }): Maybe => {
    if (what.kind !== "action" || what.name !== "search" || what.player === undefined) return false;
    const agent = ruler(record, before, what.player, "controlled while searching");
    return (
      agent && {
        text: `Because of ${pieceName(agent, record.played.staging.pieces)}, ${playerName(opponentOf(what.player))} controls ${playerName(what.player)} during the search, and picks what is found.`,
        rules: ["701.23a"],
        point: "steered search",
        weight: record.asked(what.cause ?? before.zones.stack.at(-1)) ? 9 : 0,
      }
    );
  });
  return [...barred, ...limited, ...steered];
}

/**
 * Explains a refused activation by pointing out that the ability is an activated one, which a player may not realize.
 */
export function ofLocks(record: Record): Maybe[] {
  const { refused, pieces, end } = record.played;
  const move = refused?.move;
  const [key] = [...pieces].find(([, { id }]) => move?.do === "activate" && id === move.card) ?? [];
  if (move?.do !== "activate" || key === undefined || !ruler(record, end, newest(end, key), "can't activate"))
    return [];
  const { activating } = move;
  const isMana = activating !== undefined && isManaAbility(activating);
  return [
    isMana && {
      text: "Mana abilities are activated abilities too.",
      rules: ["605.1a"],
      point: "mana is activated",
      weight: 0,
    },
    activating?.cost.loyalty !== undefined && {
      text: "Loyalty abilities are activated abilities.",
      rules: ["606.1"],
      point: "loyalty is activated",
      weight: 0,
    },
  ];
}
