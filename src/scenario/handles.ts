/** The cards, stack items and players that a script holds, and the engine's objects behind them. */

import { currentOrLastKnown } from "../core/information.ts";
import { targetsOf } from "../core/query/filters.ts";
import {
  componentsOf,
  type Entity,
  isPlayer,
  type ObjectId,
  type ObjectInformation,
  type PlayerId,
  type State,
} from "../core/state.ts";
import { nameOf } from "../core/wording/names.ts";
import type { Card, Player, StackItem, Target } from "./api.ts";
import { cardSentences, PLAYER_SENTENCES, Readings } from "./explain/readings.ts";
import { mistake } from "./problem.ts";
import type { Session } from "./session.ts";

/** The newest object that the physical card has been, or been part of. A card's key is the id of its first object. */
export function newest(state: State, key: number): ObjectId {
  const includesCard = (id: ObjectId): boolean => {
    const object = state.objects[id] ?? state.departed[id]?.object;
    return object !== undefined && componentsOf(object).some((component) => component.key === key);
  };
  let id = key as ObjectId;
  for (;;) {
    const next = state.departed[id]?.successors.find(includesCard);
    if (next === undefined) return id;
    id = next;
  }
}

type MakeCard = (session: Session, handles: Handles, key: number) => Card;

export class Handles {
  readonly players: Player[] = [];
  /** The script's own names for them. */
  readonly names = new Map<Target, string>();
  readonly readings = new Readings();
  readonly #session: Session;
  readonly #cards = new Map<number, Card>();
  readonly #items = new Map<ObjectId, StackItem>();
  readonly #behind = new Map<unknown, (state: State) => Entity>();
  readonly #makeCard: MakeCard;

  constructor(session: Session, makeCard: MakeCard) {
    this.#session = session;
    this.#makeCard = makeCard;
  }

  seat(player: Player): void {
    const id = this.players.push(player) - 1;
    this.#behind.set(player, () => id as PlayerId);
    this.readings.watch(player, () => player.name, PLAYER_SENTENCES);
  }

  player(id: PlayerId): Player {
    return this.players[id] as Player;
  }

  isHandle(value: unknown): value is Target {
    return this.#behind.has(value);
  }

  entity(value: unknown, state: State = this.#session.state): Entity {
    const find = this.#behind.get(value);
    if (!find)
      throw mistake(
        `Expected a card, a player or a stack item, but got ${typeof value === "string" ? `"${value}". Use the card that put(...) returned, not its name` : String(value)}.`,
      );
    return find(state);
  }

  object(value: unknown, state?: State): ObjectId {
    const entity = this.entity(value, state);
    if (isPlayer(entity)) throw mistake(`Expected a card, but got the player ${this.player(entity).name}.`);
    return entity;
  }

  playerId(value: unknown): PlayerId {
    const entity = this.entity(value);
    if (!isPlayer(entity)) throw mistake("Expected a player, such as alice.");
    return entity;
  }

  nameOf(handle: Target): string {
    return nameOf(this.#session.view, this.entity(handle));
  }

  /** How a report's boards know a player or a card. */
  whereToFind(handle: Target): { readonly seat?: number; readonly key?: number } {
    const entity = this.entity(handle);
    return isPlayer(entity) ? { seat: entity } : { key: [...this.#cards].find(([, card]) => card === handle)?.[0] };
  }

  for(entity: Entity): Target {
    if (isPlayer(entity)) return this.player(entity);
    const { object } = currentOrLastKnown(this.#session.view, entity);
    return object.ability ? this.item(entity) : this.card(object.key);
  }

  item(id: ObjectId): StackItem {
    const known = this.#items.get(id);
    if (known) return known;
    const now = (): ObjectInformation => currentOrLastKnown(this.#session.view, id);
    const { object } = now();
    const live = {
      controller: { get: () => this.player(now().characteristics.controller) },
      targets: { get: () => targetsOf(now()).map((target) => this.for(target)) },
    };
    const source = this.card(currentOrLastKnown(this.#session.view, object.ability?.context.source ?? id).object.key);
    const item = Object.defineProperties({ kind: object.ability ? object.kind : "spell", source }, live) as StackItem;
    this.#items.set(id, item);
    this.#behind.set(item, () => id);
    return item;
  }

  card(key: number): Card {
    const known = this.#cards.get(key);
    if (known) return known;
    const card = this.#makeCard(this.#session, this, key);
    this.readings.watch(
      card,
      () => this.nameOf(card),
      cardSentences(() => card.owner.name),
    );
    this.#cards.set(key, card);
    this.#behind.set(card, (state) => newest(state, key));
    return card;
  }
}
