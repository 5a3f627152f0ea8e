/** The ways in which a card can be cast from where it is (601.3). */

import type { CastOption, Cost, ExileAfter, FaceDefinition, Filter } from "../../cards/index.ts";
import { abilitiesOf, has, isA, printedCharacteristics } from "../characteristics.ts";
import type { Game } from "../game.ts";
import { preparer } from "../prepared.ts";
import { playersIn, type Query, tallyKey } from "../query/query.ts";
import { contextOf, type ObjectInformation, type PlayerId } from "../state.ts";
import { View } from "../view.ts";
import { nameOf } from "../wording/names.ts";

/** What allows a card to be cast from its zone, and on what terms. */
export interface Permission {
  readonly name?: string;
  readonly cost?: Cost;
  readonly spell?: { readonly filter: Filter; readonly query: Query };
  readonly anyMana?: boolean;
  readonly exileAfter?: ExileAfter | false;
  readonly transformed?: boolean;
  /** For one that can be used once each turn: its key in the turn's tallies. */
  readonly tally?: string;
  /** Given by a resolving effect, so timing doesn't matter (608.2g). */
  readonly now?: boolean;
}

export interface Way extends Permission {
  readonly face: number;
  /** "normal", or the name of the option or permission. */
  readonly using: string;
  readonly option?: CastOption;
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
      name: `${nameOf(game.view, query.context.source)}${typeof rule.oncePerTurn === "string" ? ` (${rule.oncePerTurn})` : ""}`,
      spell: rule.spell && { filter: rule.spell, query },
      tally:
        rule.oncePerTurn === undefined
          ? undefined
          : tallyKey("taken", query.context.source, `play ${rule.oncePerTurn}`),
    }))
    .filter(({ tally }) => tally === undefined || !state.turn.tallies[tally]);
  if (object.preparedBy !== undefined)
    return preparer(game.view, object)?.characteristics.controller === player ? [{}, ...granted] : granted;
  return own ? [{}, ...granted.filter(({ cost }) => cost)] : granted;
}

/** The faces that a player can pick between (709.3, 712.8b, 716.3). */
export function playableFaces({ object: { card } }: ObjectInformation): [number, FaceDefinition][] {
  return [...card.faces.entries()].slice(0, card.layout === "transform" ? 1 : undefined);
}

export function waysToCast(game: Game, player: PlayerId, info: ObjectInformation, given?: Permission): Way[] {
  const { object, characteristics } = info;
  const query = game.query({ ...contextOf(info), you: player });
  const ways = playableFaces(info).flatMap(([face, definition]): Way[] => {
    const allowed = given ? [given] : permissions(game, player, info, face);
    const printed = characteristics.lostPrintedAbilities ? [] : printedCharacteristics(definition, player).abilities;
    const options = abilitiesOf(
      { abilities: [...printed, ...characteristics.abilities.filter(({ granted }) => granted !== undefined)] },
      "cast option",
    )
      .map(({ ability }) => ability)
      .filter((option) => !option.if || query.holds(option.if));
    // 702.127a: however an aftermath half is cast from a graveyard, it is exiled afterwards.
    const aftermath = object.zone === "graveyard" && options.some(({ name }) => name === "aftermath");
    const withOption = (permission: Permission, option: CastOption): Way => ({
      ...permission,
      face: option.transformed ? 1 : face,
      using: option.name,
      option,
      cost: option.cost ?? permission.cost,
      exileAfter: option.exileAfter || aftermath || permission.exileAfter,
    });
    const plain = isA(definition, "land")
      ? []
      : allowed.map((permission) => ({ ...permission, exileAfter: aftermath || permission.exileAfter }));
    return [
      ...plain.map(
        (permission): Way => ({
          ...permission,
          face: permission.transformed ? 1 : face,
          using: permission.cost
            ? (permission.name ?? "free")
            : object.card.layout === "prototype" && face === 1
              ? "prototype"
              : "normal",
        }),
      ),
      // 118.9a: only one alternative cost applies.
      ...allowed
        .filter(({ cost }) => !cost)
        .flatMap((permission) => options.filter(({ from }) => !from).map((option) => withOption(permission, option))),
      ...options
        .filter(({ from }) => !given && from === object.zone && object.owner === player)
        .map((option) => withOption({}, option)),
    ];
  });
  const fusing = object.zone === "hand" && object.owner === player && has(characteristics, "fuse");
  const fused = fusing ? (given ? [given] : permissions(game, player, info, 0)) : [];
  return [
    ...ways.filter((way) => object.card.faces[way.face]),
    ...fused.map((permission): Way => ({ ...permission, face: 0, using: "fuse" })),
  ];
}
