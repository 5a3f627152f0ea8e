/** The plays that a player can make with a card: casting or playing it, activating its abilities, and turning it face up. */

import { describeCost } from "../../cards/describe/index.ts";
import type { Ability, ActivatedAbility, Body, FaceDefinition, Filter, Ref, TargetSpec } from "../../cards/index.ts";
import { partsOf, usesX } from "../../cards/visit.ts";
import { abilitiesOf, has, isA, isPermanentCard, printedCharacteristics } from "../../core/characteristics.ts";
import { addIntrinsic } from "../../core/layers/intrinsic.ts";
import { isManaAbility } from "../../core/mana/abilities.ts";
import type { Counts, PlayerId } from "../../core/state.ts";
import { listed } from "../../core/wording/names.ts";
import { filterOf, flattened, looksSuited, suits } from "../../staging/filters.ts";
import { isOwnArrival } from "../../staging/mentions.ts";
import { termsIn } from "../../staging/terms.ts";
import {
  type Aim,
  ALICE,
  type CardMove,
  MADE_TOKEN,
  opponentOf,
  pieceOf,
  type Role,
  type StartingZone,
  TOP_OF_STACK,
} from "../staging.ts";
import { type Help, helpersFor, helpsIn } from "./helpers.ts";
import { CREATURE, isHelpful, type Need, needsOf, whoseAre, whoseIs, zonesOf } from "./needs.ts";
import { WORKERS } from "./props.ts";
import { abilitiesOfCard, helpsItsHost, hostFilter, type Setting, type Stage, sideFor } from "./stage.ts";

/** One way to make a card do its job. */
export interface Use {
  readonly kind: "spell" | "permanent" | "ability" | "mana" | "attack" | "provoked";
  readonly role: Role;
  /** Where the card has to be, and in what state. */
  readonly zone: StartingZone;
  readonly setting?: Setting;
  /** The abilities that it puts to work. */
  readonly abilities: readonly Ability[];
  /** What it can be aimed at. */
  readonly aims: readonly TargetSpec[];
  /** It can be done in response to something. */
  readonly instant: boolean;
  /** It is a play followed by a test of what that has left behind. */
  readonly extended?: true;
  /** A player would aim it at an opponent, or at what an opponent has. */
  readonly hostile?: boolean;
  /** Adds the moves up to its being on the stack, with `aim` in place of a prop. Returns what it is aimed at. */
  begin(stage: Stage, side: PlayerId, aim?: Aim): Aim | undefined;
}

export function needsOfUse({ abilities }: Pick<Use, "abilities">): Need[] {
  return abilities.flatMap(needsOf);
}

/** Whether it makes a token that is a copy. */
export function copies({ abilities }: Use): boolean {
  return partsOf("abilities", abilities, "token").some(({ token }) => token === "copy");
}

/** Whether the aim is of the kind that this use of "target" takes. */
function takes(stage: Stage, { objects, players }: TargetSpec, aim: Aim, side: PlayerId): boolean {
  if (typeof aim === "number") return players !== undefined;
  if (aim === MADE_TOKEN) return objects !== undefined && zonesOf(objects).includes("battlefield");
  const { card, owner } = pieceOf(stage, aim) ?? {};
  const face = card?.faces[0];
  if (objects && owner !== undefined && sideFor(whoseAre(objects), side, owner) !== owner) return false;
  return objects !== undefined && (face ? looksSuited(face, objects) : zonesOf(objects).includes("stack"));
}

/** Has a player cast or play a prop, in its usual way. */
export function useProp(stage: Stage, role: Role, side: PlayerId, aim?: Aim): void {
  castsOf(role)[0]?.begin(stage, side, aim);
}

/** What a spell has to be aimed at to suit this player's filter, if anything. An asked card is taken before a prop. */
function victimOf(stage: Stage, filter: Filter, side: PlayerId): Aim | undefined {
  const { targeting } = flattened(filter);
  if (targeting === undefined) return undefined;
  const wanted = filterOf(targeting);
  if (!wanted) return side;
  const owner = sideFor(whoseAre(wanted), side);
  const asked = stage.pieces.find(
    (piece) =>
      piece.asked && piece.owner === owner && piece.zone === "battlefield" && suits(piece.card.faces[0], wanted),
  );
  return (asked ?? stage.fit(wanted, owner, "battlefield")).id;
}

/** Puts a prop's spell or ability on the stack, to be a target. */
function propOnStack(stage: Stage, filter: Filter, side: PlayerId): Aim {
  const { kind = "spell" } = flattened(filter);
  if (kind === "spell") {
    const victim = victimOf(stage, filter, opponentOf(side));
    const role =
      victim === undefined
        ? stage.prop(filter, side, "stack")
        : stage.role(stage.props.spell(typeof victim === "number" ? "burn" : "destroyPermanent"));
    useProp(stage, role, side, victim);
    return role.id;
  }
  const worker = stage.role(stage.props.named(kind === "triggered" ? WORKERS.enters : WORKERS.activates));
  (kind === "triggered" ? castsOf(worker) : activationsOf(worker))[0]?.begin(stage, side);
  if (kind === "triggered") stage.moves.push({ do: "resolve" });
  return TOP_OF_STACK;
}

function targetsFor(stage: Stage, specs: readonly TargetSpec[], helpful: boolean, side: PlayerId, aim?: Aim): Aim[] {
  const fitting = aim === undefined ? [] : specs.filter((spec) => takes(stage, spec, aim, side));
  const where = pieceOf(stage, aim)?.zone;
  const best = fitting.find(({ objects }) => objects && where && zonesOf(objects).includes(where)) ?? fitting[0];
  const aimed = best ? specs.indexOf(best) : 0;
  const usual = helpful ? side : opponentOf(side);
  const chosen: Aim[] = [];
  for (const [index, { objects, players, count = 1, min }] of specs.entries()) {
    const wanted = typeof count === "number" ? Math.max(1, min ?? count) : 1;
    for (let at = 0; at < wanted; at += 1) {
      if (aim !== undefined && index === aimed && at === 0) chosen.push(aim);
      else if (players && (!objects || !chosen.includes(usual))) chosen.push(sideFor(whoseIs(players), side, usual));
      else if (objects) {
        const [zone = "battlefield"] = zonesOf(objects);
        const owner = sideFor(whoseAre(objects), side, usual);
        const taken = [...chosen, ...(aim === undefined ? [] : [aim])];
        chosen.push(zone === "stack" ? propOnStack(stage, objects, owner) : stage.fit(objects, owner, zone, taken).id);
      }
    }
  }
  return chosen;
}

function countsColors({ card }: Role): boolean {
  return partsOf("abilities", abilitiesOfCard(card), "amount").some(
    (one) => typeof one === "object" && one.amount === "mana spent" && one.type === "colors",
  );
}

interface Announcing extends Omit<Use, "begin"> {
  readonly move: Omit<CardMove, "by" | "card">;
  readonly helpful: boolean;
  /** The uses of "target" that are announced with it. Those of its triggered abilities are asked for later. */
  readonly targets: readonly TargetSpec[];
  readonly hasX: boolean;
  readonly help?: Help;
}

function announcing({ move, helpful, targets: specs, hasX, help, ...use }: Announcing): Use {
  const { role, zone, setting, instant, aims } = use;
  return {
    ...use,
    hostile: !helpful,
    begin(stage, side, aim): Aim | undefined {
      if (!instant) stage.turnOf(side);
      stage.place(role, side, zone, setting);
      const announced =
        aim !== undefined && (aims.length === specs.length || specs.some((s) => takes(stage, s, aim, side)));
      const targets = targetsFor(stage, specs, helpful, side, announced ? aim : undefined);
      const isAttacking = (filter: Filter = {}): boolean =>
        flattened(filter).status?.some((status) => status === "attacking" || status === "unblocked") === true;
      const swept = needsOfUse(use).find(({ filter }) => instant && isAttacking(filter));
      const isUnblocked = termsIn("abilities", use.abilities).includes("status: unblocked");
      const foe = swept && sideFor(swept.whose, side, helpful ? side : opponentOf(side));
      const attacker =
        pieceOf(stage, targets[specs.findIndex(({ objects }) => isAttacking(objects))]) ??
        (foe === undefined ? undefined : stage.attackerFor(foe));
      if (attacker) stage.attackWith(attacker);
      if (attacker && isUnblocked) stage.advance("declare blockers");
      const later = aims.slice(specs.length).filter(({ objects }) => !objects || !zonesOf(objects).includes("stack"));
      const picked = targetsFor(
        stage,
        stage.doubles(role) ? [...later, ...later] : later,
        helpful,
        side,
        announced ? undefined : aim,
      );
      stage.preferred.push(...picked);
      if (move.do === "cast" && countsColors(role)) stage.start.rainbow = side;
      const [life] = move.activating?.cost.actions?.flatMap((one) => (one.do === "pay life" ? [one.amount] : [])) ?? [];
      // A price that a starting life total can't meet.
      if (typeof life === "number" && life >= 20) Object.assign(stage.start, { nearlyDead: side, lifeLeft: life + 10 });
      const x = hasX ? stage.xFor(role) : undefined;
      stage.moves.push({
        ...move,
        hostile: !helpful,
        by: side,
        card: role.id,
        x,
        helpers: help && helpersFor(stage, help, side, targets),
        targets: targets.length > 0 ? targets : undefined,
      });
      stage.furnish(role, needsOfUse(use), side);
      return targets[0] ?? picked[0];
    },
  };
}

interface Variant {
  readonly modes?: readonly number[];
  readonly body: Body;
}

/** A body for each of its modes, which is taken with as few others as it allows. */
function variantsOf(body: Body): Variant[] {
  if (!body.modes) return [{ body }];
  const { options, min } = body.modes;
  return options.map((_, first) => {
    const length = Math.min(options.length, typeof min === "number" ? Math.max(1, min) : 1);
    const modes = Array.from({ length }, (__, at) => (first + at) % options.length).toSorted();
    const parts = [body, ...modes.flatMap((mode) => options[mode] ?? [])];
    const targets = parts.flatMap((part) => part.targets ?? []);
    return { modes, body: { targets, effects: parts.flatMap(({ effects }) => effects) } };
  });
}

/** Whether it works as its own card is cast or enters. */
export function worksOnArrival(ability: Ability): boolean {
  if (ability.kind === "replacement") return isOwnArrival(ability.on);
  if (ability.kind !== "triggered" || "state" in ability.trigger) return false;
  return "on" in ability.trigger ? ability.trigger.on.some(isOwnArrival) : ability.trigger.chapters.includes(1);
}

interface Way {
  readonly move: Pick<CardMove, "using" | "paying">;
  readonly zone: StartingZone;
  readonly told: string;
  readonly abilities: readonly Ability[];
  readonly help?: Help;
}

function waysOf(abilities: readonly Ability[]): Way[] {
  const optional = abilities.some((ability) => ability.kind === "extra cost" && ability.optional);
  const paying = optional ? {} : undefined;
  const others = abilities.flatMap((ability): Way[] => {
    if (ability.kind === "extra cost" && ability.optional) {
      const told = ` with its ${ability.optional} cost`;
      return [{ move: { paying: { [ability.optional]: 1 } }, zone: "hand", told, abilities: [ability] }];
    }
    if (ability.kind !== "cast option" || ability.from === "stack") return [];
    // A keyword that casts from exile needs the card to have got there in its own way.
    if (ability.from === "exile" && !ability.name.startsWith("from")) return [];
    const { name, from = "hand" } = ability;
    const told = name.startsWith("from") ? ` ${name}` : name.endsWith("cost") ? ` for its ${name}` : ` with ${name}`;
    return [{ move: { using: name, paying }, zone: from, told, abilities: [ability] }];
  });
  const helped = helpsIn(abilities).map(
    (help): Way => ({ move: { paying }, zone: "hand", told: ` with ${help}`, abilities: [], help }),
  );
  return [{ move: { paying }, zone: "hand", told: "", abilities: [] }, ...others, ...helped];
}

/** An overloaded spell needs whatever it would have targeted. */
function sweeping({ targets = [] }: Body): Ability {
  const of = targets.flatMap(({ objects }): Ref[] => (objects ? [{ ref: "all", filter: objects }] : []));
  return { kind: "static", affects: { ref: "both", of }, changes: [] };
}

function modeWords(modes: readonly number[]): string {
  const ordinals = modes.map((index) => ["first", "second", "third", "fourth", "fifth"][index] ?? "last");
  return `${listed(ordinals)} mode${modes.length > 1 ? "s" : ""}`;
}

function castsOfFace(role: Role, face: FaceDefinition, named: boolean, isFree: boolean): Use[] {
  const characteristics = printedCharacteristics(face, ALICE);
  const all = characteristics.abilities.map(({ ability }) => ability);
  const arrival = all.filter(worksOnArrival);
  const costs = all.filter((ability) => ability.kind === "extra cost" && !ability.optional);
  const host = face.subtypes.includes("Aura") ? hostFilter(role.card) : undefined;
  const enchants: TargetSpec[] = host ? [host === "player" ? { players: "each player" } : { objects: host }] : [];
  const spell: Body = all.find((ability) => ability.kind === "spell") ?? { targets: enchants, effects: [] };
  const land = isA(face, "land");
  const called =
    role.card.layout === "split"
      ? `${face.name} (half of @)`
      : face === role.card.faces[0]
        ? "@"
        : `${face.name} (the other part of @)`;
  // A card without a mana cost can be cast only in another way.
  const ways = waysOf(all).filter(({ move }) => land || isFree || face.manaCost !== "" || move.using);
  return ways.flatMap((way, wayIndex) =>
    variantsOf(spell)
      .slice(0, wayIndex === 0 ? undefined : 1)
      .map(({ modes, body }): Use => {
        const { using, paying = {} } = way.move;
        const isPaid = (spec: TargetSpec): boolean =>
          partsOf("target", spec, "filter").some(({ paid }) => paid && (paid === using || paid in paying));
        const targets = (using === "overload" ? [] : (body.targets ?? [])).filter(
          (spec) => !spec.if || (spec.if.test === "not") !== isPaid(spec),
        );
        const bestowed: TargetSpec[] = using === "bestow" ? [{ objects: CREATURE }] : [];
        const mode = modes ? ` (${modeWords(modes)})` : "";
        return announcing({
          kind: isPermanentCard(face) ? "permanent" : "spell",
          role,
          zone: way.zone,
          help: way.help,
          abilities: [
            { kind: "spell", ...body },
            ...(using === "overload" ? [sweeping(body)] : []),
            ...arrival,
            ...costs,
            ...way.abilities,
          ],
          targets: [...targets, ...bestowed],
          aims: [...targets, ...bestowed, ...arrival.flatMap((one) => (one.kind === "triggered" && one.targets) || [])],
          instant: isA(face, "instant") || has(characteristics, "flash"),
          helpful: host
            ? helpsItsHost(role.card)
            : targets.length > 0
              ? isHelpful(body)
              : arrival.some((one) => "targets" in one && isHelpful(one)),
          hasX: (face.manaCost.includes("{X}") && !using) || usesX("abilities", [...costs, ...way.abilities]),
          move: {
            do: land ? "play" : "cast",
            ...way.move,
            modes,
            face: named ? face.name : undefined,
            told: `${land ? "plays" : "casts"} ${called}${way.told}${mode}`,
          },
        });
      }),
  );
}

/** The usual way comes first. With `isFree`, another card offers a cost, so this one needs no mana cost. */
export function castsOf(role: Role, isFree = false): Use[] {
  const { layout, faces } = role.card;
  const playable = layout === "transform" || layout === "prototype" ? faces.slice(0, 1) : faces;
  return playable.flatMap((face) => castsOfFace(role, face, playable.length > 1, isFree));
}

/** The counters that the cost takes, where the permanent wouldn't have them anyway. */
function countersToPay({ cost }: ActivatedAbility, face: FaceDefinition): Counts | undefined {
  if (typeof cost.loyalty === "number")
    return -cost.loyalty > (face.loyalty ?? 0) ? { loyalty: -cost.loyalty } : undefined;
  const removal = cost.actions?.find((action) => action.do === "remove counters" && action.on === "self");
  if (removal?.do !== "remove counters" || partsOf("face", face, "modification").some(({ mod }) => mod === "counters"))
    return undefined;
  return { [removal.counter ?? "+1/+1"]: typeof removal.amount === "number" ? removal.amount : 2 };
}

function activationTold(ability: ActivatedAbility, only: boolean): string {
  const { cost, name } = ability;
  if (typeof cost.loyalty === "number")
    return `activates @'s ${cost.loyalty > 0 ? "+" : cost.loyalty < 0 ? "−" : ""}${Math.abs(cost.loyalty)}`;
  if (name) return `activates @'s ${name} ability`;
  if (isManaAbility(ability)) return cost.tap ? "taps @ for mana" : "activates @ for mana";
  const price = describeCost(cost, { self: "it" });
  return only
    ? "activates @"
    : `activates @ (${price.charAt(0).toLowerCase()}${price.slice(1).replace(/, [A-Z](?=[a-z])/g, (next) => next.toLowerCase())})`;
}

export function activationsOf(role: Role, granted: readonly ActivatedAbility[] = []): Use[] {
  const [face] = role.card.faces;
  const own = abilitiesOf(addIntrinsic(printedCharacteristics(face, ALICE)), "activated").map(({ ability }) => ability);
  const all = [...own, ...granted];
  return all.flatMap((ability, index) => {
    const { zone = "battlefield", cost, timing, name } = ability;
    if (zone === "stack" || (granted.length > 0 && index < own.length)) return [];
    const counters = countersToPay(ability, face);
    return variantsOf(ability).map(({ modes, body }) =>
      announcing({
        kind: isManaAbility(ability) ? "mana" : "ability",
        role,
        zone,
        setting: {
          ...(counters && { counters }),
          ...(cost.untap && { tapped: true }),
          ...(name === "equip" && { attachedTo: undefined }),
        },
        abilities: [{ ...ability, modes: undefined, ...body }],
        targets: body.targets ?? [],
        aims: body.targets ?? [],
        instant: timing !== "sorcery" && cost.loyalty === undefined,
        helpful: isHelpful(body),
        hasX: usesX("cost", cost),
        move: {
          do: "activate",
          activating: ability,
          modes,
          told: `${activationTold(ability, all.length === 1)}${modes ? ` (${modeWords(modes)})` : ""}`,
        },
      }),
    );
  });
}

/** A card with morph or the like begins face down, and is turned face up. */
export function unmaskingsOf(role: Role): Use[] {
  const all = abilitiesOfCard(role.card);
  if (!all.some((one) => one.kind === "keyword" && ["morph", "megamorph", "disguise"].includes(one.keyword))) return [];
  const abilities = all.filter((one) => termsIn("ability", one).includes("event: turn face up"));
  return [
    announcing({
      kind: "ability",
      role,
      zone: "battlefield",
      setting: { faceDown: true },
      abilities,
      targets: [],
      aims: abilities.flatMap((one) => (one.kind === "triggered" && one.targets) || []),
      instant: true,
      helpful: abilities.some(isHelpful),
      hasX: false,
      move: { do: "turn face up", told: "turns @ face up" },
    }),
  ];
}
