/**
 * Carrying out instructions for several players or objects at once (608.2e, 608.2f). All the choices for the first
 * instruction are made, then it happens for everyone as one event, and then the same goes for the next.
 */

import type { Effect } from "../../cards/index.ts";
import { offer, pickOrder } from "../ask.ts";
import { save } from "../context.ts";
import { mergeResults } from "../events/damage.ts";
import { performEvents, simultaneously } from "../events/perform-events.ts";
import type { Game } from "../game.ts";
import { currentOrLastKnown } from "../information.ts";
import { playersFrom } from "../players.ts";
import {
  type Context,
  type Entity,
  type GameEvent,
  isObject,
  isPlayer,
  type LifeEvent,
  type MoveEvent,
  type ObjectId,
  type PlayerId,
  type Saved,
} from "../state.ts";
import { nameOf } from "../wording/names.ts";
import * as phrases from "../wording/phrases/effects.ts";
import * as prompts from "../wording/prompts/effects.ts";
import { announceCompletion } from "./completion.ts";
import { accepts, chooseOption, leavesFurtherChoice } from "./decisions.ts";
import { type Acting, actors, type EffectOf, saveOutcome } from "./objects.ts";
import type { Proposal } from "./outcome.ts";

/** The instructions for one of the players or objects. Its context has a memory of its own. */
export interface Strand {
  readonly context: Context;
  readonly effects: readonly Effect[];
}

interface Instruction {
  readonly context: Context;
  readonly effect: Effect;
}

/** What has been settled for the event that comes next. */
interface Round {
  /** The events that pay the optional costs which players have agreed to. */
  readonly payments: GameEvent[];
  /** Whether each strand is for a different player, so that no two can pay with the same object. */
  readonly separatePlayers: boolean;
  readonly proposals: (Instruction & { readonly proposal: Proposal })[];
}

function instructions(context: Context, effects: readonly Effect[] = []): Instruction[] {
  return effects.map((effect) => ({ context, effect }));
}

/** The players who carry out the first instruction, or else the player whom the strand is about. */
function playerOf(game: Game, { context, effects: [first] }: Strand): PlayerId {
  const [acting] = first && "who" in first ? actors(game, context, first.who) : [];
  return acting?.actor ?? playerConcerned(game, context.each ?? context.actor ?? context.you);
}

function pays(game: Game, acting: Acting, { cost }: EffectOf<"pay">, round: Round): boolean {
  const waits = round.separatePlayers || (!cost.oneOf && cost.actions?.every((action) => action.do === "pay life"));
  return game.engine.offerCost(game, { ...acting, postponed: waits ? round.payments : undefined }, acting.actor, cost);
}

/** If the instruction is one player's decision, this has them make it, and returns the instructions that follow from it. */
function decide(game: Game, { context, effect }: Instruction, round: Round): Instruction[] | undefined {
  if (effect.as || (effect.do !== "may" && effect.do !== "pay" && effect.do !== "either")) return undefined;
  const [acting, another] = actors(game, context, effect.who);
  if (!acting || another) return undefined;
  if (effect.do === "either" && effect.between === "villainous options") return undefined;
  if (effect.do === "either") return instructions(acting, chooseOption(game, acting, effect));
  if (effect.do === "pay") {
    const paid = pays(game, acting, effect, round);
    if (paid) save(acting, PAYERS, [acting.actor]);
    return instructions(acting, paid ? effect.then : effect.otherwise);
  }
  if (effect.oncePerTurn || leavesFurtherChoice(effect)) return undefined;
  const chosen = accepts(game, acting, effect) ? [...effect.effects, ...(effect.then ?? [])] : effect.otherwise;
  return instructions(acting, chosen);
}

/** The name under which each strand saves the player who paid its optional cost. */
export const PAYERS = "players who paid";

/** Runs `choose` so that nothing already committed to this round's event can be chosen or paid again. */
function besides<Result>(game: Game, { payments, proposals }: Round, choose: () => Result): Result {
  const promised = [...payments, ...proposals.flatMap(({ proposal }) => proposal.events)];
  const leaving = promised.flatMap(({ kind, object }) => (kind === "move" ? [object] : []));
  return game.within({ promised, changingZones: [...game.circumstances.changingZones, ...leaving] }, choose);
}

function nextAction(game: Game, queue: Instruction[], round: Round): Instruction | undefined {
  for (let next = queue.shift(); next; next = queue.shift()) {
    const instruction = next;
    const following = besides(game, round, () => decide(game, instruction, round));
    if (!following) return instruction;
    queue.unshift(...following);
  }
  return undefined;
}

function begin(game: Game, instruction: Instruction | undefined, round: Round): void {
  if (!instruction) return;
  const { context, effect } = instruction;
  const result = besides(game, round, () => game.engine.begin(game, context, effect));
  if ("events" in result) round.proposals.push({ ...instruction, proposal: result });
  else announceCompletion(game, context, effect, saveOutcome(game, context, effect, result));
}

/** 401.4: each player orders their cards that go to the same end of their library. */
function orderedInLibraries(game: Game, events: readonly GameEvent[]): GameEvent[] {
  const moves = events.filter((event) => event.kind === "move").filter(({ to }) => to === "library");
  const ownerOf = ({ object }: MoveEvent): PlayerId => currentOrLastKnown(game.view, object).object.owner;
  const piles = Map.groupBy(moves, (move) => `${ownerOf(move)} ${move.arriving?.position}`);
  const ordered = [...piles.values()].flatMap((pile) => {
    const [first] = pile;
    if (!first || pile.every(({ strand }) => strand === first.strand)) return pile;
    const bottom = first.arriving?.position === "bottom";
    const topFirst = (list: MoveEvent[]): MoveEvent[] => (bottom ? list : list.toReversed());
    const options = topFirst(pile).map((item) => ({
      item,
      entity: item.object,
      label: nameOf(game.view, item.object),
    }));
    const prompt = (): string => prompts.orderCards(bottom ? phrases.onTheBottom() : phrases.onTop());
    return topFirst(pickOrder(game, { player: ownerOf(first), rule: "401.4", prompt, presumed: "first" }, options));
  });
  return [...events.filter((event) => event.kind !== "move" || event.to !== "library"), ...ordered];
}

function finish(game: Game, { payments, proposals }: Round): void {
  const own = proposals.flatMap(({ proposal }, strand) => proposal.events.map((event) => ({ ...event, strand })));
  const life = mergeResults(
    game.state,
    payments.filter((event): event is LifeEvent => event.kind === "lose life"),
  );
  const events = [...life, ...payments.filter(({ kind }) => kind !== "lose life"), ...orderedInLibraries(game, own)];
  const happened = Map.groupBy(events.length > 0 ? performEvents(game, events) : [], ({ strand }) => strand);
  for (const [strand, { context, effect, proposal }] of proposals.entries())
    announceCompletion(
      game,
      context,
      effect,
      saveOutcome(game, context, effect, proposal.outcome(happened.get(strand) ?? [])),
    );
}

/** The effects that propose no events. They are done one after another, and triggers see only the final state. */
const SEEN_TOGETHER: readonly Effect["do"][] = ["apply", "attach", "counter", "mark", "tap", "untap", "transform"];

function isSeenTogether({ effect }: Instruction): boolean {
  return SEEN_TOGETHER.includes(effect.do) || (effect.do === "action" && ["cloak", "manifest"].includes(effect.action));
}

function playRound(game: Game, queues: readonly Instruction[][], separatePlayers: boolean): void {
  const round: Round = { payments: [], proposals: [], separatePlayers };
  const actions: Instruction[] = [];
  for (const queue of queues) {
    const action = nextAction(game, queue, round);
    // The first release asked an object's own questions before it went on to the next object.
    if (game.state.firstReleaseQuestions && action?.context.each !== undefined) begin(game, action, round);
    else if (action) actions.push(action);
  }
  const act = (): void => {
    for (const action of actions) begin(game, action, round);
    finish(game, round);
  };
  if (actions.some(isSeenTogether)) simultaneously(game, act);
  else act();
}

/** Players choose in turn order (101.4). */
export function performInStep(game: Game, strands: readonly Strand[]): void {
  const order = playersFrom(game.state);
  const seated = strands.map((strand) => ({ ...strand, seat: order.indexOf(playerOf(game, strand)) }));
  if (!game.state.firstReleaseQuestions) seated.sort((first, second) => first.seat - second.seat);
  const separatePlayers = new Set(seated.map(({ seat }) => seat)).size === seated.length;
  const queues = seated.map(({ context, effects }) => instructions(context, effects));
  while (!game.state.result && queues.some(({ length }) => length > 0)) playRound(game, queues, separatePlayers);
}

/** Gives each of the contexts a memory of its own for `act`. What they save is then pooled in the memory of `whole`. */
export function withOwnMemories<Part extends Context>(
  whole: Context,
  parts: readonly Part[],
  act: (parts: readonly Part[]) => void,
): void {
  const { memory } = whole;
  const { saved: before, chosen } = memory;
  const separate = parts.map((part) => ({ ...part, memory: { ...memory } }));
  act(separate);
  const pooled = new Map<string, Saved>();
  for (const { memory: own } of separate) {
    if (own.chosen !== chosen) memory.chosen = { ...memory.chosen, ...own.chosen };
    for (const [name, saved] of Object.entries(own.saved)) {
      if (saved === before[name]) continue;
      const { entities = [], after = [], amount = 0 } = pooled.get(name) ?? {};
      pooled.set(name, {
        entities: [...entities, ...saved.entities],
        after: [...after, ...saved.after],
        amount: amount + saved.amount,
      });
    }
  }
  memory.saved = { ...before, ...Object.fromEntries(pooled) };
}

export function playerConcerned(game: Game, entity: Entity): PlayerId {
  return isPlayer(entity) ? entity : currentOrLastKnown(game.view, entity).characteristics.controller;
}

/**
 * The order for what can't be done to them all at once: each player's in turn order (608.2f), and among those as the
 * chooser likes. Without a chooser, each player orders their own (701.44d, 701.50c).
 */
export function oneAtATime<Item extends Entity>(
  game: Game,
  entities: readonly Item[],
  { source, rule, chooser }: { readonly source: ObjectId; readonly rule: string; readonly chooser?: PlayerId },
): Item[] {
  const groups = Map.groupBy(entities, (entity) => playerConcerned(game, entity));
  const prompt = (): string => prompts.inWhatOrder(game.view, source);
  return [...new Set([...playersFrom(game.state), ...groups.keys()])].flatMap((player) => {
    const own = groups.get(player) ?? [];
    if (own.every((entity) => isObject(entity) && !game.state.objects[entity])) return own;
    return pickOrder(game, { player: chooser ?? player, rule, prompt, presumed: "first" }, offer(game, own));
  });
}
