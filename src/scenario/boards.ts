/** Turns the engine's states into the boards that the playground draws. */

import { quoteAbilities, quoteAbility } from "../cards/describe/quotation.ts";
import { COLOR_NAMES, type ManaType, type Zone } from "../cards/index.ts";
import { stickerLabel } from "../core/effects/stickers.ts";
import { bandOf, currentOrLastKnown } from "../core/information.ts";
import { inPoolOrder } from "../core/mana/pool.ts";
import { hasTeammate } from "../core/players.ts";
import { targetsOf } from "../core/query/filters.ts";
import { waitingCompanion } from "../core/start/companion.ts";
import {
  type Characteristics,
  isObject,
  isPlayer,
  type ObjectId,
  type ObjectInformation,
  type PlayerId,
  type State,
} from "../core/state.ts";
import { isSummoningSick } from "../core/summoning-sickness.ts";
import { View } from "../core/view.ts";
import { manaText } from "../core/wording/events.ts";
import { nameOf, namesIn } from "../core/wording/names.ts";
import { componentNames } from "../core/wording/story/components.ts";
import { typeLine } from "./explain/english.ts";
import { layersOf, remarksOn } from "./explain/layers.ts";
import type { BoardView, ObjectView } from "./report.ts";

const LIBRARY_SHOWN = 3;

function notesOn(view: View, { object }: ObjectInformation): string[] {
  const chosen = Object.entries(object.chosen).map(
    ([kind, value]) =>
      `chosen: ${kind === "player" || kind === "permanent" ? nameOf(view, value as PlayerId) : kind === "color" ? COLOR_NAMES[value as ManaType] : value}`,
  );
  const { attacking, blocking, attachedTo, announced, protector } = object;
  return [
    attacking !== undefined && (object.attackingNothing ? "attacking nothing" : `attacking ${nameOf(view, attacking)}`),
    bandOf(view.state, object.id).length > 1 && "in a band",
    blocking && `blocking ${namesIn(view, blocking)}`,
    attachedTo !== undefined && isPlayer(attachedTo) && `enchanting ${nameOf(view, attachedTo)}`,
    protector !== undefined && `protected by ${nameOf(view, protector)}`,
    object.zone === "stack" && announced?.x !== undefined && `X = ${announced.x}`,
    object.components &&
      `${object.components.some(({ merged }) => merged) ? "merged, from the top" : "melded"}: ${componentNames(object).join(" + ")}`,
    object.zone === "outside" && "companion, outside the game",
    object.commander && "commander",
    object.phasedOut !== undefined && "phased out",
    ...Object.keys(announced?.paid ?? {}),
    ...Object.keys(object.marks),
    ...chosen,
  ].filter((note) => typeof note === "string");
}

function objectView(view: View, info: ObjectInformation): ObjectView {
  const { object, characteristics } = info;
  const name = nameOf(view, object.ability?.context.source ?? object.id);
  const own = characteristics.abilities.filter(({ from }) => !from).map(({ ability }) => ability);
  const quotes = object.ability ? [quoteAbility(object.ability.definition, name)] : quoteAbilities(own, name);
  const remarks = remarksOn(view, info);
  return {
    key: object.key,
    kind: object.kind === "designation" ? "emblem" : object.kind,
    name,
    manaCost: characteristics.manaCost,
    typeLine: typeLine(characteristics),
    colors: characteristics.colors,
    text: quotes.map(({ text }) => text),
    ...(quotes.some(({ paraphrased }) => paraphrased) && { paraphrased: true }),
    ...(remarks.length > 0 && { remarks }),
    power: characteristics.power,
    toughness: characteristics.toughness,
    tapped: object.tapped,
    faceDown: object.faceDown !== undefined,
    summoningSick: isSummoningSick(view, info, "attack"),
    damage: object.damage,
    counters: object.counters,
    attachedTo:
      object.attachedTo !== undefined && isObject(object.attachedTo)
        ? currentOrLastKnown(view, object.attachedTo).object.key
        : undefined,
    notes: notesOn(view, info),
    stickers: object.stickers.map(({ sticker }) => stickerLabel(sticker, name)),
    knickknacks: object.items.map(({ name }) => name),
    targets: object.zone === "stack" ? targetsOf(info).map((target) => nameOf(view, target)) : [],
    layers: object.ability ? [] : layersOf(view, info),
  };
}

/** Gives each distinct value an index. */
class Pool<Value> {
  readonly values: Value[] = [];
  readonly #indexes = new Map<string, number>();

  add(value: Value): number {
    const key = JSON.stringify(value);
    if (!this.#indexes.has(key)) this.#indexes.set(key, this.values.push(value) - 1);
    return this.#indexes.get(key) ?? 0;
  }
}

export class Boards {
  readonly boards = new Pool<BoardView>();
  readonly objects = new Pool<ObjectView>();
  readonly #byState = new Map<State, number>();
  readonly #byObject = new WeakMap<
    ObjectInformation["object"],
    { characteristics: Characteristics; turn: number; index: number }
  >();

  #object(view: View, id: ObjectId): number {
    const info = currentOrLastKnown(view, id);
    const turn = view.state.turn.number;
    const known = this.#byObject.get(info.object);
    if (known?.characteristics === info.characteristics && known.turn === turn) return known.index;
    const index = this.objects.add(objectView(view, info));
    this.#byObject.set(info.object, { characteristics: info.characteristics, turn, index });
    return index;
  }

  add(state: State): number {
    const known = this.#byState.get(state);
    if (known !== undefined) return known;
    const view = View.of(state);
    const { turn, result } = state;
    const players = state.players.map(({ name, life, pool, counters, lost, team }, player) => {
      const ids = (zone: Zone): ObjectId[] =>
        state.zones[zone].filter((id) => currentOrLastKnown(view, id).characteristics.controller === player);
      const shown = (zone: Zone): number[] => ids(zone).map((id) => this.#object(view, id));
      const library = ids("library");
      const companion = waitingCompanion(view, player as PlayerId);
      return {
        name,
        life,
        counters,
        lost,
        ...(hasTeammate(state, player as PlayerId) && { team }),
        manaPool: manaText(inPoolOrder(pool)),
        battlefield: shown("battlefield"),
        hand: shown("hand"),
        graveyard: shown("graveyard"),
        exile: shown("exile"),
        command: [...shown("command"), ...(companion ? [this.#object(view, companion.object.id)] : [])],
        library: library
          .slice(-LIBRARY_SHOWN)
          .reverse()
          .map((id) => this.#object(view, id)),
        librarySize: library.length,
      };
    });
    const index = this.boards.add({
      turn: turn.number,
      step: turn.step,
      activePlayer: turn.active,
      priority: result ? undefined : turn.priority,
      players,
      stack: state.zones.stack.toReversed().map((id) => this.#object(view, id)),
      result:
        result &&
        (result.winners.length === 0
          ? "The game is a draw"
          : `${namesIn(view, result.winners)} ${result.winners.length > 1 ? "win" : "wins"}`),
    });
    this.#byState.set(state, index);
    return index;
  }
}
