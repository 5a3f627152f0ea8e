/**
 * When a game is in the same position as before (104.4b). Ids and timestamps differ on every round of a loop, so a
 * position leaves them out, and names each object by its place among the objects that are there.
 */

import { type Duration, type ManaType, type TriggeredAbility, ZONES } from "../../cards/index.ts";
import { same } from "../../cards/same.ts";
import type { Game } from "../game.ts";
import {
  type AppliedChange,
  type Context,
  type Entity,
  FIRST_OBJECT,
  type GameObject,
  isPlayer,
  type LastingChange,
  type LastingReplacement,
  type PlayerId,
  type PlayerState,
  type StackedAbility,
  type State,
} from "../state.ts";

/** A player's seat, or a number past the seats for an object. An object that is gone is known by its card's name. */
type Place = number | string | undefined;

interface AbilityPosition {
  readonly source: Place;
  readonly you: PlayerId;
  readonly x: number | undefined;
}

type Status = Pick<
  GameObject,
  | "zone"
  | "kind"
  | "card"
  | "face"
  | "owner"
  | "controller"
  | "tapped"
  | "flipped"
  | "faceDown"
  | "phasedOut"
  | "damage"
  | "counters"
  | "chosen"
  | "marks"
  | "uses"
  | "copied"
  | "unlocked"
>;

interface ObjectPosition extends Status {
  /** What it is attached to, attacking, paired with and exiled by. */
  readonly relations: readonly Place[];
  readonly targets: readonly Place[] | undefined;
  readonly ability: (AbilityPosition & Pick<StackedAbility, "definition">) | undefined;
}

interface EffectPosition extends AbilityPosition {
  readonly until: Duration;
  readonly affects: readonly Place[] | LastingChange["affects"] | undefined;
  readonly does: readonly AppliedChange[] | TriggeredAbility | Pick<LastingReplacement, "replacement" | "shield">;
}

interface Position {
  readonly players: readonly (Pick<PlayerState, "life" | "counters" | "marks" | "speed" | "lost"> & {
    readonly pool: readonly ManaType[];
  })[];
  readonly game: Pick<State, "seed" | "flips" | "rolls" | "monarch" | "time">;
  readonly effects: readonly EffectPosition[];
  readonly objects: readonly ObjectPosition[];
}

/** Only libraries and the stack have an order that matters. Elsewhere a card keeps its place when it leaves and returns. */
function objectsInOrder(state: State): GameObject[] {
  return ZONES.flatMap((zone) => {
    const objects = state.zones[zone].flatMap((id) => state.objects[id] ?? []);
    return zone === "library" || zone === "stack" ? objects : objects.sort((first, second) => first.key - second.key);
  });
}

function positionOf(state: State): Position {
  const objects = objectsInOrder(state);
  const places = new Map<Entity, number>(objects.map(({ id }, index) => [id, FIRST_OBJECT + index]));
  const place = (entity: Entity | undefined): Place =>
    entity === undefined || isPlayer(entity)
      ? entity
      : (places.get(entity) ?? state.departed[entity]?.object.card.name);
  const ofAbility = ({ source, you, x }: Context): AbilityPosition => ({ source: place(source), you, x });
  const ofObject = (object: GameObject): ObjectPosition => {
    const { zone, kind, card, face, owner, controller, tapped, flipped, faceDown, phasedOut } = object;
    const { damage, counters, chosen, marks, uses, copied, unlocked, ability } = object;
    return {
      ...{ zone, kind, card, face, owner, controller, tapped, flipped, faceDown, phasedOut },
      ...{ damage, counters, chosen, marks, uses, copied, unlocked },
      relations: [object.attachedTo, object.attacking, object.pairedWith, object.exiledBy].map(place),
      targets: object.announced?.parts.flatMap((part) => part.targets.flat().map(place)),
      ability: ability && { ...ofAbility(ability.context), definition: ability.definition },
    };
  };
  const ofEffect = (
    { context, until }: Pick<LastingChange, "context" | "until">,
    does: EffectPosition["does"],
    affects?: LastingChange["affects"],
  ): EffectPosition => ({
    ...ofAbility(context),
    until,
    does,
    affects: affects && "fixed" in affects ? affects.fixed.map(place) : affects,
  });
  const { seed, flips, rolls, monarch, time } = state;
  return {
    players: state.players.map(({ life, counters, marks, speed, lost, pool }) => ({
      life,
      counters,
      marks,
      speed,
      lost,
      pool: pool.map(({ type }) => type),
    })),
    game: { seed, flips, rolls, monarch, time },
    effects: [
      ...state.changes.map((effect) => ofEffect(effect, effect.changes, effect.affects)),
      ...state.replacements.map((effect) =>
        ofEffect(effect, { replacement: effect.replacement, shield: effect.shield }),
      ),
      ...state.delayed.map((effect) => ofEffect(effect, effect.ability)),
    ],
    objects: objects.map(ofObject),
  };
}

function samePosition(first: Position, second: Position): boolean {
  return (
    first.objects.length === second.objects.length &&
    first.effects.length === second.effects.length &&
    same(first, second)
  );
}

/** Enough for an ability that counts what has happened this turn to have broken the loop, if it was going to. */
const REPETITIONS_FOR_A_DRAW = 10;

/** The positions that a game has been in since a player last made a choice. */
export class Repetitions {
  #met: { readonly position: Position; times: number }[] = [];
  #answered = 0;

  /** Notes the game's position, and says whether it has now come up often enough to be a loop. */
  isLoop(game: Game): boolean {
    if (game.answered !== this.#answered) this.#met = [];
    this.#answered = game.answered;
    const position = positionOf(game.state);
    const earlier = this.#met.find((met) => samePosition(met.position, position));
    if (earlier) earlier.times += 1;
    else this.#met.push({ position, times: 1 });
    return earlier?.times === REPETITIONS_FOR_A_DRAW;
  }
}
