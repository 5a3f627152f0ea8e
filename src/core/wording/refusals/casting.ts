/** What a refusal or a limit says, for casting, activating and special actions. */

import { isOwnZone } from "../../../cards/describe/english.ts";
import { describeCost } from "../../../cards/describe/index.ts";
import type { CostAction, Payment, Step, TargetSpec, Zone } from "../../../cards/index.ts";
import type { AbilityInstanceOf } from "../../characteristics.ts";
import type { GameView } from "../../information.ts";
import type { Refusal } from "../../refusal.ts";
import type { Context, Entity, ObjectId, Part, PlayerId } from "../../state.ts";
import { meanings } from "../in-play.ts";
import { nameOf, namesIn, zoneName } from "../names.ts";

export function abilityInWrongZone(name: string, zone: Zone | "outside"): string {
  return `That ability of ${name} works only from ${zoneName(zone)}.`;
}

export function notAbilityController(view: GameView, controller: PlayerId, name: string): string {
  return `Only ${nameOf(view, controller)} can activate the abilities of ${name}.`;
}

export function activationForbidden(view: GameView, name: string, source: ObjectId): string {
  return `That ability of ${name} can't be activated, because of ${nameOf(view, source)}.`;
}

export function loyaltyAbilityTiming(name: string): string {
  return `A loyalty ability of ${name} can be activated`;
}

export function abilityTiming(name: string): string {
  return `That ability of ${name} can be activated`;
}

export function activationConditionUnmet(name: string, why: string): string {
  return `That ability of ${name} can't be activated now, because ${why}.`;
}

export function loyaltyAlreadyActivated(name: string): string {
  return `A loyalty ability of ${name} has already been activated this turn.`;
}

export function activationLimitReached(name: string): string {
  return `That ability of ${name} has been activated as often as it may be.`;
}

export function cannotAddText(name: string): string {
  return `The engine can't add the text of ${name} to another spell.`;
}

export function castingForbidden(view: GameView, name: string, source: ObjectId): string {
  return `${name} can't be cast now, because of ${nameOf(view, source)}.`;
}

export function wrongSpellForPermission(name: string): string {
  return `${name} isn't a spell that may be cast this way.`;
}

export function spellLimitReached(view: GameView, source: ObjectId, player: PlayerId): string {
  return `${nameOf(view, source)} stops ${nameOf(view, player)} from casting another such spell this turn.`;
}

export function spellTiming(name: string): string {
  return `${name} can be cast`;
}

export function alreadyTargeted(): string {
  return "it has been chosen already";
}

export function targetMustBe(wanted: string): string {
  return wanted === "any target" ? "it needs a creature, player, planeswalker or battle" : `it needs ${wanted}`;
}

export function illegalTarget(view: GameView, id: ObjectId, entity: Entity, why: string): string {
  return `${nameOf(view, id)} can't target ${nameOf(view, entity)}: ${why}.`;
}

export function tooFewTargets(name: string, wanted: string): string {
  return `${name} needs ${wanted}.`;
}

export function noLegalTarget(name: string, wanted: string): string {
  return `${name} needs ${wanted}, and there is no legal choice.`;
}

export function totalPowerTooGreat({ totalPower }: TargetSpec): string {
  if (totalPower === undefined) return "The mana values of those targets add up to too much.";
  return `The powers of those targets add up to more than ${totalPower}.`;
}

export function targetsMustFormGroup(group: string): string {
  return `The targets must have ${group.replace("same", "the same").replace("one for each player", "different controllers")}.`;
}

export function tooManyTargets(
  view: GameView,
  last: [TargetSpec, Part] | undefined,
  id: ObjectId,
  extra: Entity,
): string {
  return last
    ? `${nameOf(view, id)} can't have ${nameOf(view, extra)} as one more target.`
    : `${nameOf(view, id)} has no targets. A triggered ability's are asked for when it triggers.`;
}

export function noXInCost(name: string): string {
  return `No cost being paid for ${name} has an X, so X can only be 0.`;
}

export function xMustBeWhole(): string {
  return "X must be a whole number, 0 or more.";
}

export function cardHasMoved(view: GameView, cardId: ObjectId): string {
  return `${nameOf(view, cardId)} is no longer there to be cast.`;
}

export function cannotGoOnStack(view: GameView, cardId: ObjectId): string {
  return `${nameOf(view, cardId)} can't be put on the stack.`;
}

export function landsAreNotCast(name: string): string {
  return `${name} is a land, which is played and never cast.`;
}

export function noPermissionToCast(
  view: GameView,
  player: PlayerId,
  name: string,
  owner: PlayerId,
  zone: Zone | "outside",
): string {
  return `Nothing lets ${nameOf(view, player)} cast ${name} from ${owner !== player && isOwnZone(zone as Zone) ? `another player's ${zone}` : zoneName(zone)}.`;
}

export function cannotCastFree(name: string): string {
  return `Nothing lets ${name} be cast without paying its mana cost now.`;
}

export function unpayableManaCost(name: string): string {
  return `${name} has no mana cost, and that is a cost that can't be paid.`;
}

export function noModes(name: string): string {
  return `${name} has no modes.`;
}

export function modeWithheld(isUsed: boolean): string {
  return `That mode can't be chosen, because it ${isUsed ? "has been chosen already" : "has no legal target"}.`;
}

export function modeUnavailable(barred: number, name: string): string {
  return `Mode ${barred} of ${name} can't be chosen: it doesn't exist, is used up or has no legal target. Modes count from 0.`;
}

export function modeRepeated(name: string): string {
  return `A mode of ${name} can't be chosen twice.`;
}

export function wrongNumberOfModes(name: string, min: number, most: number): string {
  return `${name} needs ${min === most ? min : `${min} to ${most}`} of its modes, each with legal targets.`;
}

export function anotherPlayersTurn(view: GameView, activePlayers: readonly PlayerId[]): string {
  return `it is ${namesIn(view, activePlayers)}'s turn`;
}

export function notMainPhase(step: Step): string {
  return `this is the ${step} step`;
}

export function stackNotEmpty(): string {
  return "the stack isn't empty";
}

export function onlyAsSorcery(what: string, obstacle: string): string {
  return `${what} only in its controller's main phase with the stack empty, but ${obstacle}.`;
}

export function splitSecond(name: string): string {
  return `${name} has split second, so only mana abilities can be used while it is on the stack.`;
}

export function totalTooLow(view: GameView, source: ObjectId, what: string, least: number): string {
  return `${nameOf(view, source)} needs ${what} ${least} or more.`;
}

export function notALand(named: string | undefined, name: string): string {
  return `${named ?? name} isn't a land, so it can't be played as one. Cast it instead.`;
}

export function noPermissionToPlay(who: string, name: string, zone: Zone | "outside"): string {
  return `Nothing lets ${who} play ${name} from ${zoneName(zone)}.`;
}

export function notTheirTurnForLand(who: string): string {
  return `It isn't ${who}'s turn, so they can't play a land.`;
}

export function landTiming(): string {
  return "A land can be played";
}

export function landsForbidden(who: string): string {
  return `An effect says that ${who} can't play lands.`;
}

export function noLandPlayLeft(who: string): string {
  return `${who} has no land play left this turn.`;
}

export function notTheirFaceDownPermanent(view: GameView, name: string, player: PlayerId): string {
  return `${name} isn't a face-down permanent that ${nameOf(view, player)} controls.`;
}

export function noFaceUpCost(name: string): string {
  return `${name} has no cost for which it can be turned face up.`;
}

export function noLockedDoor(name: string, who: string): string {
  return `${name} has no such locked door for ${who} to unlock.`;
}

export function unlockTiming(): string {
  return "A door can be unlocked";
}

export function noSuchAbility(
  abilities: AbilityInstanceOf<"activated">[],
  name: string,
  index: number | undefined,
): string {
  return abilities.length === 0
    ? `${name} has no activated ability now.`
    : `${name} has no ability ${index}: it has ${abilities.length}, and they count from 0.`;
}

export function manaAbilityTooSlow(): string {
  return "That mana ability can't be activated while paying a cost.";
}

export function symbolOffBattlefield(name: string, symbol: string): string {
  return `${name} isn't on the battlefield, so ${symbol} can't be paid.`;
}

export function symbolAlreadyPaid(name: string, kind: "untap" | "tap", symbol: string): string {
  return `${name} is ${kind}ped, so ${symbol} can't be paid.`;
}

export function symbolSummoningSick(name: string, symbol: string): string {
  return `${name} hasn't been under its controller's control since their turn began, so ${symbol} can't be paid.`;
}

export function noCommander(view: GameView, player: PlayerId): string {
  return `${nameOf(view, player)} has no commander, so this cost can't be paid.`;
}

export function tooLittleLoyalty(view: GameView, source: ObjectId, has: number): string {
  return `${nameOf(view, source)} has only ${has} loyalty.`;
}

export function tooFewPhyrexianSymbols(life: number | undefined): string {
  return `The cost doesn't have ${life} Phyrexian mana symbols.`;
}

export function helpersCannotPay(name: string): string {
  return `Not all of those can help to pay for ${name}: each must pay for one mana of its cost.`;
}

export function cannotPayAction(view: GameView, context: Context, action: CostAction): string {
  const cost = describeCost({ actions: [action] }, meanings(view, context));
  return `${nameOf(view, context.you)} can't pay this cost of ${nameOf(view, context.source)}: ${cost}.`;
}

export function noSuchCost(view: GameView, id: ObjectId, unknown: string): string {
  return `${nameOf(view, id)} has no ${unknown} cost.`;
}

export function costPaidTooOften(excess: Payment, name: string): string {
  return `The ${excess} cost of ${name} can't be paid that many times.`;
}

export function nothingToSacrifice(view: GameView, id: ObjectId): string {
  return `There is nothing to sacrifice for ${nameOf(view, id)}.`;
}

export function noSuchSpecialAction(view: GameView, player: PlayerId, action: string, name: string): string {
  return `${nameOf(view, player)} can't ${action} ${name} from where it is.`;
}

export function couldNotBeCast(name: string, action: string, obstacle: Refusal): string {
  return `${name} can't be used with ${action} when it couldn't be cast. ${obstacle.message}`;
}

export function specialActionTiming(action: string, name: string): string {
  return `A player can ${action} ${name}`;
}

export function specialActionOnOwnTurn(action: string): string {
  return `A player can ${action} a card only during their own turn.`;
}

export function opponentTargetsFirst(): string {
  return "The engine can't announce a target of an opponent's choice that comes before one of its controller's.";
}

export function xCannotBeZero(name: string): string {
  return `X can't be 0 for ${name}.`;
}

export function noEffectToEnd(player: string, card: string): string {
  return `${card} is under no effect that ${player} may pay to end.`;
}

export function lifePaymentForbidden(view: GameView, source: ObjectId): string {
  return `${nameOf(view, source)} doesn't allow life to be paid for this.`;
}

export function playingForbidden(view: GameView, name: string, source: ObjectId): string {
  return `${name} can't be played, because of ${nameOf(view, source)}.`;
}
