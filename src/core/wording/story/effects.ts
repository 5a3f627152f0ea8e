/** The sentences of the story, for effects. */

import { clause } from "../../../cards/describe/english.ts";
import type { Condition, ObjectMark } from "../../../cards/index.ts";
import type { KeywordAction } from "../../../cards/keyword.ts";
import type { GameView } from "../../information.ts";
import type { Query } from "../../query/query.ts";
import type { Entity, ObjectId, PlayerId, Vote } from "../../state.ts";
import type { View } from "../../view.ts";
import { targetsText } from "../casting.ts";
import { whyFalse } from "../in-play.ts";
import { listed, nameOf, namesIn } from "../names.ts";

export function isTurnedFaceDown(): string {
  return "is turned face down";
}

export function flipsCoin(view: GameView, player: PlayerId, won: boolean): string {
  return `${nameOf(view, player)} flips a coin and ${won ? "wins" : "loses"} the flip.`;
}

export function coinComesUp(view: GameView, player: PlayerId, heads: boolean): string {
  return `${nameOf(view, player)} flips a coin, which comes up ${heads ? "heads" : "tails"}.`;
}

export function rollIsIgnored(result: number): string {
  return `The roll of ${result} is ignored.`;
}

export function modifiedResult(result: number): string {
  return `With its modifier, the result is ${result}.`;
}

export function combatEnds(): string {
  return "The combat phase ends: play skips to the next phase.";
}

export function noCombatToEnd(): string {
  return "It isn't a combat phase, so there is none to end.";
}

export function cannotBeCopiedOnto(view: GameView, id: ObjectId): string {
  return `A copy of ${nameOf(view, id)} couldn't have the target that it is given, so none is made.`;
}

export function noAttractionLeft(view: GameView, player: PlayerId): string {
  return `${nameOf(view, player)} has no card in an Attraction deck, so no Attraction is opened.`;
}

export function rollsDie(view: GameView, player: PlayerId, sides: number, amount: number): string {
  return `${nameOf(view, player)} rolls a d${sides}: ${amount}.`;
}

export function ifYouDoSkipped(view: GameView, source: ObjectId): string {
  return `That wasn't done, so the "if you do" part of ${nameOf(view, source)} doesn't happen.`;
}

export function conditionUnmet(query: Query, condition: Condition): string {
  const { view, context } = query;
  const whole = `${nameOf(view, context.source)}${context.ability ? "'s ability" : ""}`;
  return `Part of ${whole} does nothing, because ${whyFalse(query, condition)}.`;
}

export function itemStandsForCounter(view: GameView, name: string, counter: string, id: ObjectId): string {
  return `The ${name} stands for a ${counter} counter on ${nameOf(view, id)}.`;
}

export function noUniqueItem(counter: string): string {
  return `No unique item is at hand, so that ${counter} counter can't be put on after all.`;
}

export function scriesOrSurveils(
  view: GameView,
  player: PlayerId,
  action: "scry" | "surveil",
  amount: number,
  seen: readonly ObjectId[],
): string {
  return `${nameOf(view, player)} ${action === "scry" ? "scries" : "surveils"} ${amount} and sees ${namesIn(view, seen)}.`;
}

export function clashReveals(
  view: GameView,
  shown: { player: PlayerId; card: ObjectId; value: number }[],
  winner: PlayerId | undefined,
): string {
  return `The clash reveals ${namesIn(
    view,
    shown.map(({ card }) => card),
  )}: ${winner === undefined ? "nobody" : nameOf(view, winner)} wins.`;
}

export function movesWithinLibrary(
  view: GameView,
  within: readonly ObjectId[],
  where: string,
  owner: PlayerId,
): string {
  return `${namesIn(view, within)} ${within.length > 1 ? "go" : "goes"} ${where} of ${nameOf(view, owner)}'s library.`;
}

export function opponentAlreadyCrowned(): string {
  return "An opponent has already become the monarch, so nothing is exiled.";
}

export function sourceAlreadyLeft(view: GameView, source: ObjectId): string {
  return `${nameOf(view, source)} has already left the battlefield, so nothing is exiled.`;
}

export function offerImpossible(view: GameView, player: PlayerId, source: string): string {
  return `${nameOf(view, player)} can't do what ${source} offers.`;
}

export function noFight(): string {
  return "There aren't two creatures to fight, so neither deals damage.";
}

export function noExchange(): string {
  return "The exchange can't be made in full, so none of it happens.";
}

export function isPairedWith(view: GameView, second: ObjectId): string {
  return `is paired with ${nameOf(view, second)}`;
}

export function noLifeExchange(): string {
  return "One of the life totals can't change that way, so there is no exchange.";
}

export function turnEnds(): string {
  return "The turn ends: play skips to the cleanup step.";
}

export function additionalCombat(withMain: boolean): string {
  return `There will be an additional combat phase after this phase${withMain ? ", then an additional main phase" : ""}.`;
}

export function cannotWin(name: string): string {
  return `${name} can't win the game.`;
}

export function extraTurn(name: string): string {
  return `${name} will take an extra turn after this one.`;
}

export function willSkipStep(name: string, step: string): string {
  return `${name} will skip their next ${step} step.`;
}

export function getsEmblem(name: string): string {
  return `${name} gets an emblem.`;
}

export function willSkipTurn(name: string): string {
  return `${name} will skip their next turn.`;
}

export function willControlPlayer(view: GameView, controller: PlayerId, player: PlayerId): string {
  return `${nameOf(view, controller)} will control ${nameOf(view, player)} during that player's next turn.`;
}

export function ringTempts(view: GameView, player: PlayerId, bearer: ObjectId | undefined): string {
  return `The Ring tempts ${nameOf(view, player)}${bearer === undefined ? "" : `, and ${nameOf(view, bearer)} bears it`}.`;
}

export function locksOrUnlocks(view: GameView, player: PlayerId, deed: "unlock" | "lock", name: string): string {
  return `${nameOf(view, player)} ${deed}s a door of ${name}.`;
}

export function cannotBeCountered(view: GameView, id: ObjectId): string {
  return `${nameOf(view, id)} can't be countered.`;
}

export function isCountered(view: GameView, id: ObjectId): string {
  return `${nameOf(view, id)} is countered.`;
}

export function copiesOnStack(view: GameView, player: PlayerId, id: ObjectId): string {
  return `${nameOf(view, player)} puts a copy of ${nameOf(view, id)} on the stack${targetsText(view, id)}.`;
}

export function copiesCard(view: GameView, player: PlayerId, name: string): string {
  return `${nameOf(view, player)} copies ${name}.`;
}

export function hasNewTargets(view: GameView, id: ObjectId): string {
  return `${nameOf(view, id)} is now${targetsText(view, id).slice(1)}.`;
}

export function permanentChanges(name: string, what: string): string {
  return `${name} ${what}.`;
}

export function cannotSacrificeOrDiscard(
  view: GameView,
  player: PlayerId,
  action: "sacrifice" | "discard",
  source: ObjectId,
): string {
  return `${nameOf(view, player)} can't ${action} ${nameOf(view, source)} now.`;
}

export function looksOrReveals(
  view: GameView,
  player: PlayerId,
  action: "reveal" | "look",
  cards: readonly Entity[],
): string {
  return `${nameOf(view, player)} ${action === "look" ? "looks at" : "reveals"} ${namesIn(view, cards)}.`;
}

export function shuffles(view: GameView, player: PlayerId, owner: PlayerId): string {
  return `${nameOf(view, player)} shuffles${player === owner ? "" : ` ${nameOf(view, owner)}'s library`}.`;
}

export function performsKeywordAction(
  view: GameView,
  doer: Entity,
  action: KeywordAction,
  amount: number | undefined,
): string {
  const name = nameOf(view, doer);
  if (action === "monstrosity") return `${name} uses monstrosity ${amount}.`;
  if (["goad", "exert", "detain", "suspect"].includes(action)) return `${name} is ${action}ed.`;
  return `${clause({ text: name }, action)}${amount === undefined ? "" : ` ${amount}`}.`;
}

export function ventures(view: GameView, player: PlayerId, room: string | undefined, name: string): string {
  return `${nameOf(view, player)} ventures into ${room}, in ${name}.`;
}

export function cannotSearch(name: string): string {
  return `${name} can't search libraries.`;
}

export function searches(view: GameView, name: string, found: readonly ObjectId[]): string {
  return `${name} searches and finds ${namesIn(view, found)}.`;
}

export function stickerOnUnowned(view: GameView, player: PlayerId, name: string): string {
  return `${nameOf(view, player)} doesn't own ${name}, so can't put a sticker on it.`;
}

export function noSticker(view: GameView, player: PlayerId): string {
  return `${nameOf(view, player)} has no sticker to use.`;
}

export function putsSticker(view: GameView, player: PlayerId, stickerLabel: string, name: string): string {
  return `${nameOf(view, player)} puts a sticker (${stickerLabel}) on ${name}.`;
}

export function textChanges(names: string, from: string, to: string): string {
  return `In the text of ${names}, any ${from} becomes ${to}.`;
}

export function exchangeTextBoxes(view: GameView, entities: readonly ObjectId[]): string {
  return `${namesIn(view, entities)} exchange text boxes.`;
}

export function effectAlreadyEnded(view: GameView, source: ObjectId): string {
  return `The effect of ${nameOf(view, source)} would already have ended, so it does nothing.`;
}

export function effectAwaitsSpell(view: GameView, source: ObjectId): string {
  return `${nameOf(view, source)} sets up an effect for a later spell.`;
}

export function createsReplacement(view: GameView, source: ObjectId): string {
  return `${nameOf(view, source)} sets up a replacement or prevention effect.`;
}

export function createsDelayedTrigger(view: GameView, source: ObjectId): string {
  return `${nameOf(view, source)} sets up a delayed triggered ability.`;
}

export function doesNotAttach(view: GameView, id: ObjectId, obstacle: string): string {
  return `${nameOf(view, id)} doesn't move, because ${obstacle}.`;
}

export function isMarked(view: GameView, entities: readonly ObjectId[], mark: ObjectMark): string {
  return `${namesIn(view, entities)} ${entities.length > 1 ? "are" : "is"} now ${mark.endsWith("sector") ? "in the " : ""}${mark}.`;
}

export function getsRegenerationShield(view: GameView, id: ObjectId): string {
  return `${nameOf(view, id)} gets a regeneration shield for this turn.`;
}

export function hasDamageRemoved(): string {
  return "has its damage removed";
}

export function isRemovedFromCombat(): string {
  return "is removed from combat";
}

export function becomesUnattached(): string {
  return "becomes unattached";
}

export function becomesUnprepared(): string {
  return "becomes unprepared";
}

export function noLifeExchangeInTeam(): string {
  return "Teammates can't exchange life totals, so nothing happens.";
}

export function noStepsInAnotherTurn(): string {
  return "A player can get additional steps only in their own turn, so none are added.";
}

export function additionalSteps(steps: readonly string[], after: "step" | "phase"): string {
  return `There will be another ${listed(steps)} step after this ${after}.`;
}

export function votes(view: GameView, cast: readonly Vote[]): string {
  const tally = [...Map.groupBy(cast, ({ choice }) => choice)].map(
    ([choice, { length }]) => `${length} for ${typeof choice === "string" ? choice : nameOf(view, choice)}`,
  );
  return tally.length > 0 ? `The votes are ${listed(tally)}.` : "Nobody votes for anything.";
}

export function alreadyLeftForPhasing(view: GameView, source: ObjectId): string {
  return `${nameOf(view, source)} has already left the battlefield, so nothing phases out.`;
}

export function cannotBeCopied(view: View, id: ObjectId): string {
  return `${nameOf(view, id)} can't be copied.`;
}

export function chosenAtRandom(number: string): string {
  return `The number chosen at random is ${number}.`;
}

export function noLongerSuspected(): string {
  return "is no longer suspected";
}
