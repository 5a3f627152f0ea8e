/** The ways in which a card can be cast from where it is (601.3). */

import type { CastOption, Cost, ExileAfter, FaceDefinition, Filter, RuleChange } from "../../cards/index.ts";
import { has, isA } from "../characteristics.ts";
import type { Game } from "../game.ts";
import { preparer } from "../prepared.ts";
import { playersIn, type Query, tallyKey } from "../query/query.ts";
import { contextOf, type ObjectInformation, type PlayerId } from "../state.ts";
import { View } from "../view.ts";
import { mayLookAt } from "../visibility.ts";
import { nameOf } from "../wording/names.ts";
import { castOptionsOf, type OwnOption } from "./options.ts";

/** What allows a card to be cast from its zone, and on what terms. */
export interface Permission
  extends Pick<Extract<RuleChange, { rule: "may play" }>, "extra" | "grants" | "becomes" | "entersWith"> {
  readonly name?: string;
  readonly cost?: Cost;
  readonly spell?: { readonly filter: Filter; readonly query: Query };
  readonly anyMana?: boolean | "color";
  readonly surcharge?: string;
  readonly exileAfter?: ExileAfter | false;
  readonly transformed?: boolean;
  /** For a permission that can be used once each turn: the key under which the turn's tallies count its uses. */
  readonly tally?: string;
  /** Whether a resolving effect gives the permission, in which case timing doesn't matter (608.2g). */
  readonly now?: boolean;
}

export interface Way extends Permission {
  readonly face: number;
  /** "normal", or the name of the option or permission. */
  readonly using: string;
  readonly option?: CastOption;
  /**
   * The card's own abilities that are used to cast it: at most one that lets it be cast from its zone, and one that
   * gives it another cost.
   */
  readonly by?: readonly OwnOption[];
}

/** Only the face being played decides whether an effect lets the card be played (712.8c, 712.9, 716.3a). */
export function permissions(game: Game, player: PlayerId, { object }: ObjectInformation, face: number): Permission[] {
  const { state } = game;
  const turned = face !== object.face && game.view.anyRule("may play");
  const view = turned
    ? View.of({ ...state, objects: state.objects.with(object.id, { ...object, face }), layerInputs: {} })
    : game.view;
  const own = object.owner === player && (object.zone === "hand" || (object.zone === "command" && object.commander));
  const granted = view
    .rulesOn(object.id, "may play")
    .filter(({ rule, query }) => playersIn(query, rule.who ?? "you").includes(player))
    .map(({ rule, query }) => ({
      ...rule,
      name: `${nameOf(game.view, query.context.source)}${typeof rule.oncePerTurn === "string" && !rule.single ? ` (${rule.oncePerTurn})` : ""}`,
      spell: rule.spell && { filter: rule.spell, query },
      tally:
        rule.oncePerTurn === undefined
          ? undefined
          : tallyKey("taken", query.context.source, `play ${rule.oncePerTurn}`),
    }))
    .filter(({ tally }) => tally === undefined || !state.turn.tallies[tally]);
  // 601.3f.
  if (granted.length > 0 && object.faceDown === "hidden" && !mayLookAt(view, player, object.id)) return [];
  if (object.preparedBy !== undefined)
    return preparer(game.view, object)?.characteristics.controller === player ? [{}, ...granted] : granted;
  return own ? [{}, ...granted.filter(({ cost }) => cost)] : granted;
}

/** The faces that a player can pick between (709.3, 712.8b, 716.3). */
export function playableFaces({ object: { card } }: ObjectInformation): [number, FaceDefinition][] {
  return [...card.faces.entries()].slice(0, card.layout === "transform" ? 1 : undefined);
}

function withOption(way: Way, own: OwnOption, query: Query): Way {
  const { ability: option } = own;
  return {
    ...way,
    face: option.transformed ? 1 : way.face,
    using: option.name,
    option,
    by: [...(way.by ?? []), own],
    spell: way.spell ?? (option.spell && { filter: option.spell, query }),
    cost: option.cost ?? way.cost,
    exileAfter: option.exileAfter || way.exileAfter,
  };
}

function waysToCastFace(
  game: Game,
  player: PlayerId,
  info: ObjectInformation,
  face: number,
  given?: Permission,
): Way[] {
  const { object } = info;
  const query = game.query({ ...contextOf(info), you: player });
  const definition = object.card.faces[face] ?? object.card.faces[0];
  const isLand = isA(definition, "land");
  const options = castOptionsOf(game, player, info, face).filter(
    ({ ability }) => (!isLand || ability.faceDown) && (!ability.if || query.holds(ability.if)),
  );
  // 702.127a: however an aftermath half is cast from a graveyard, it is exiled afterwards.
  const aftermath = object.zone === "graveyard" && options.some(({ ability }) => ability.name === "aftermath");
  const usual = object.card.layout === "prototype" && face === 1 ? "prototype" : "normal";
  const allowedBy = (permission: Permission): Way => ({
    ...permission,
    face: permission.transformed ? 1 : face,
    using: permission.cost || permission.extra || permission.entersWith ? (permission.name ?? "free") : usual,
    exileAfter: aftermath || permission.exileAfter,
  });
  const allowed = (given ? [given] : permissions(game, player, info, face)).map(allowedBy);
  const fromZone = options
    .filter(({ ability }) => !given && ability.from === object.zone && object.owner === player)
    .map((option) => withOption(allowedBy({}), option, query));
  // 118.9a: only one alternative cost applies. Retrace and the like aren't alternative costs, so they can be combined
  // with one.
  const varied = (way: Way): Way[] =>
    options
      .filter(({ ability }) => !ability.from && !(ability.cost && way.cost))
      .map((option) => withOption(way, option, query));
  return [
    ...(isLand ? [] : allowed),
    ...allowed.flatMap(varied),
    ...fromZone,
    ...(game.state.firstReleaseQuestions ? [] : fromZone.flatMap(varied)),
  ];
}

export function waysToCast(game: Game, player: PlayerId, info: ObjectInformation, given?: Permission): Way[] {
  const { object, characteristics } = info;
  const ways = playableFaces(info).flatMap(([face]) => waysToCastFace(game, player, info, face, given));
  const fusing = object.zone === "hand" && object.owner === player && has(characteristics, "fuse");
  const fused = fusing ? (given ? [given] : permissions(game, player, info, 0)) : [];
  return [
    ...ways.filter((way) => object.card.faces[way.face]),
    ...fused.map((permission): Way => ({ ...permission, face: 0, using: "fuse" })),
  ];
}
