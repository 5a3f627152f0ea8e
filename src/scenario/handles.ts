/** The cards, stack items and players that a script holds, and the engine's objects behind them. */

import { KEYWORD_RULES, type KeywordName } from "../cards/index.ts";
import { ENGINE } from "../core/actions.ts";
import { has, hasSubtype, keywordsOf } from "../core/characteristics.ts";
import { stickerLabel } from "../core/effects/stickers.ts";
import { Game } from "../core/game.ts";
import { currentOrLastKnown } from "../core/information.ts";
import { couldProduce } from "../core/mana/could-produce.ts";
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
import type { TraceStep } from "../core/trace.ts";
import { nameOf } from "../core/wording/names.ts";
import type { Card, ManaType, Player, StackItem, Target, Zone } from "./api.ts";
import { mistake, text } from "./problem.ts";
import type { Session } from "./session.ts";

/** The newest object that the physical card has been, or been part of. A key is the id of its first. */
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

export function countIn(counters: Readonly<Record<string, number>>, kind: string): number {
  const wanted = text(kind, "A kind of counter").toLowerCase();
  return Object.entries(counters).find(([other]) => other.toLowerCase() === wanted)?.[1] ?? 0;
}

function hasKeyword({ characteristics }: ObjectInformation, word: string): boolean {
  const walk = /^(plains|island|swamp|mountain|forest)walk$/.exec(word)?.[1];
  if (walk)
    return keywordsOf(characteristics, "landwalk").some(({ filter }) => filter?.subtypes?.[0]?.toLowerCase() === walk);
  if (!Object.hasOwn(KEYWORD_RULES, word))
    throw mistake(`The engine knows no keyword "${word}". Give just the keyword, such as "flying" or "protection".`);
  return has(characteristics, word as KeywordName);
}

export class Handles {
  readonly players: Player[] = [];
  /** The script's own names for them. */
  readonly names = new Map<Target, string>();
  readonly #session: Session;
  readonly #cards = new Map<number, Card>();
  readonly #items = new Map<ObjectId, StackItem>();
  readonly #behind = new Map<unknown, (state: State) => Entity>();

  constructor(session: Session) {
    this.#session = session;
  }

  seat(player: Player): void {
    const id = this.players.push(player) - 1;
    this.#behind.set(player, () => id as PlayerId);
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
    const card = this.#cards.get(key) ?? this.#makeCard(key);
    this.#cards.set(key, card);
    this.#behind.set(card, (state) => newest(state, key));
    return card;
  }

  #couldProduce(id: ObjectId): readonly ManaType[] {
    const trace: TraceStep[] = [];
    const types = couldProduce(new Game(this.#session.state, ENGINE, [], trace), [id]);
    for (const step of trace) this.#session.note(step);
    return types;
  }

  #makeCard(key: number): Card {
    const session = this.#session;
    const handles = this;
    const now = (): ObjectInformation => currentOrLastKnown(session.view, newest(session.state, key));
    return {
      get name(): string {
        return now().characteristics.name;
      },
      get zone(): Zone {
        const { zone } = now().object;
        return zone === "outside" ? "stack" : zone;
      },
      get exists(): boolean {
        return session.state.objects[now().object.id] !== undefined;
      },
      get owner(): Player {
        return handles.player(now().object.owner);
      },
      get controller(): Player {
        return handles.player(now().characteristics.controller);
      },
      get tapped(): boolean {
        return now().object.tapped;
      },
      get power(): number | undefined {
        return now().characteristics.power;
      },
      get toughness(): number | undefined {
        return now().characteristics.toughness;
      },
      get manaValue(): number {
        return now().characteristics.manaValue;
      },
      get colors(): readonly ManaType[] {
        return (["W", "U", "B", "R", "G"] as const).filter((color) => now().characteristics.colors.includes(color));
      },
      get damage(): number {
        return now().object.damage;
      },
      get token(): boolean {
        return now().object.kind === "token";
      },
      get faceDown(): boolean {
        return now().object.faceDown !== undefined;
      },
      get phasedOut(): boolean {
        return now().object.phasedOut !== undefined;
      },
      get attacking(): boolean {
        return now().object.attacking !== undefined;
      },
      get blocking(): boolean {
        return now().object.blocking !== undefined;
      },
      get attachedTo(): Card | Player | undefined {
        const { attachedTo } = now().object;
        return attachedTo === undefined ? undefined : (handles.for(attachedTo) as Card | Player);
      },
      get stickers(): readonly string[] {
        return now().object.stickers.map(({ sticker }) => stickerLabel(sticker));
      },
      get items(): readonly string[] {
        return now().object.items.map(({ name }) => name);
      },
      is(type: string): boolean {
        const word = text(type, "A type").trim().toLowerCase().replace("’", "'");
        const { characteristics } = now();
        const proper = word.replace(/(^|[ -])[a-z]/g, (start) => start.toUpperCase());
        return (
          [...characteristics.supertypes, ...characteristics.types, ...characteristics.subtypes].some(
            (own) => own.toLowerCase() === word,
          ) || hasSubtype(characteristics, proper)
        );
      },
      has: (keyword: string): boolean => hasKeyword(now(), text(keyword, "A keyword").trim().toLowerCase()),
      counters: (kind: string): number => countIn(now().object.counters, kind),
      couldProduce: (): readonly ManaType[] => this.#couldProduce(now().object.id),
    };
  }
}
