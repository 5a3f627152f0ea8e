/** The questions put to players, for effects. */

import { describeFilter, describeRef } from "../../../cards/describe/index.ts";
import type { Chosen, Filter } from "../../../cards/index.ts";
import type { GameView } from "../../information.ts";
import type { Context, Entity, ObjectId, PlayerId } from "../../state.ts";
import { meanings } from "../in-play.ts";
import { nameOf, namesIn } from "../names.ts";

export function whichCounterToRemove(view: GameView, entity: Entity): string {
  return `Remove which kind of counter from ${nameOf(view, entity)}?`;
}

export function howManyCountersToMove(view: GameView, counter: string, from: ObjectId, to: ObjectId): string {
  return `Move how many ${counter} counters from ${nameOf(view, from)} onto ${nameOf(view, to)}?`;
}

export function whichItem(counter: string, card: string): string {
  return `Which item will be the new ${counter} counter on ${card}?`;
}

export function askOutsidePerson(name: string, nearName: string): string {
  return `The players can't agree, so ask a person outside the game: is the ${name} different from the ${nearName}?`;
}

export function whichCardsGoAway(away: string): string {
  return `Which cards go ${away}?`;
}

export function proliferate(): string {
  return "Proliferate: which get another counter of each kind they have?";
}

export function clashWithWhom(): string {
  return "Clash with whom?";
}

export function putOnBottom(view: GameView, card: ObjectId): string {
  return `Put ${nameOf(view, card)} on the bottom?`;
}

export function enterAttackingWhat(): string {
  return "What does it enter attacking?";
}

export function orderCards(where: string): string {
  return `In what order do they go ${where}, top first?`;
}

export function topOrBottom(view: GameView, own: readonly ObjectId[]): string {
  return `Put ${namesIn(view, own)} on the top or the bottom?`;
}

export function whoChooses(source: string): string {
  return `Who chooses for ${source}?`;
}

export function chooseObjects(view: GameView, context: Context, verb: string, ref: Chosen): string {
  const source = nameOf(view, context.source);
  return verb === "pick"
    ? `${source}: choose ${describeRef({ ...ref, by: undefined }, meanings(view, context))}.`
    : `Choose what to ${verb} for ${source}.`;
}

export function chooseOption(view: GameView, source: ObjectId): string {
  return `Choose an option for ${nameOf(view, source)}.`;
}

export function chooseRingBearer(): string {
  return "Choose a Ring-bearer.";
}

export function chooseDoor(deed: "unlock" | "lock"): string {
  return `Choose a door to ${deed}.`;
}

export function chooseDamageSource(view: GameView, source: ObjectId): string {
  return `Choose a source of damage for ${nameOf(view, source)}.`;
}

export function makeChoice(view: GameView, what: string, source: ObjectId): string {
  return `Choose a ${what} for ${nameOf(view, source)}.`;
}

export function whichDungeon(): string {
  return "Venture into which dungeon? Give its name.";
}

export function whichRoom(): string {
  return "Venture into which room?";
}

export function searchFor(view: GameView, context: Context, filter: Filter): string {
  return `Search for ${describeFilter(filter, meanings(view, context))}.`;
}

export function whichSticker(name: string): string {
  return `Which sticker goes on ${name}?`;
}

export function whereInName(name: string, stickerLabel: string): string {
  return `After how many words of "${name}" does "${stickerLabel}" go?`;
}

export function whichWordToReplace(): string {
  return "Replace which word?";
}

export function whichNewWord(): string {
  return "With which word?";
}

export function whoseLifeIsSet(): string {
  return "Which teammate gains or loses the life that sets the team's total?";
}

export function whichTeammateIsPoisoned(): string {
  return "Only one teammate can get another poison counter. Which?";
}

export function whichPlayerIsMeant(view: GameView, source: ObjectId, role: string): string {
  return `Which ${role} does ${nameOf(view, source)} refer to?`;
}

/** Where an effect is done for each of several players or objects, the question says which it is about. */
export function whetherTo(view: GameView, { source, each }: Context, deed: string): string {
  return `${nameOf(view, source)}${each === undefined || each === source ? "" : `, for ${nameOf(view, each)}`}: ${deed}?`;
}

export function inWhatOrder(view: GameView, source: ObjectId): string {
  return `${nameOf(view, source)} deals with these one at a time. In what order?`;
}

export function orderCopies(): string {
  return "In what order will the copies resolve, first to last?";
}

export function whoseLifeIsRedistributed(): string {
  return "Whose life totals are redistributed?";
}

export function whoseLifeEachGets(view: GameView, players: readonly PlayerId[]): string {
  return `Whose life totals do ${namesIn(view, players)} get, in that order?`;
}

export function howToVote(view: GameView, voter: PlayerId, source: ObjectId): string {
  return `What does ${nameOf(view, voter)} vote for, for ${nameOf(view, source)}?`;
}

export function voteAgain(): string {
  return "Vote an additional time?";
}

export function whichTargetForCopy(view: GameView, id: ObjectId): string {
  return `Choose what the copy of ${nameOf(view, id)} targets.`;
}

export function orderCopiesByTarget(): string {
  return "Order the copies by their targets, first to resolve first.";
}

export function isLitUp(view: GameView, id: ObjectId, result: number): string {
  return `Is ${result} lit up on this printing of ${nameOf(view, id)}?`;
}

export function whetherToRevealDraw(view: GameView, card: ObjectId, source: ObjectId): string {
  return `Reveal ${nameOf(view, card)} for ${nameOf(view, source)}?`;
}

export function whichResult(): string {
  return "Choose the result that is used first. The other is used after it.";
}

export function orderInGraveyard(): string {
  return "Choose the order of these cards in your graveyard, from the top down.";
}

export function whichFights(view: GameView, creature: ObjectId): string {
  return `Which creature fights ${nameOf(view, creature)}?`;
}
