/** Has things happen around a card, until its triggered, replacement and static abilities have been reached. */

import type { CardDefinition, Zone } from "../cards/index.ts";
import { advancing, type Play, resolving } from "../core/actions.ts";
import type { Placement } from "../core/setup.ts";
import { type Held, isObject, type ObjectId, type PlayerId, type State } from "../core/state.ts";
import { abilitiesOf, isA, isPermanentCard, printedTraits } from "../core/traits.ts";
import { propOf } from "./board.ts";
import { countersFor, occasionsOf, textOf } from "./mentions.ts";
import { ALICE, attack, BOB, block, idOf, make, type Placed, passTo, playNew, put, resolve } from "./moves.ts";
import {
  BLADE,
  CHANGELING,
  CHRONICLE,
  CYCLER,
  DOOM,
  DRAKE,
  GATE,
  MIMIC,
  MORPH,
  MYR,
  SHRINE,
  SPARK,
  STIRS,
  STUDY,
} from "./props.ts";
import type { Trial } from "./trial.ts";

/** The card, or what it is attached to. */
function fighter(state: State, key: number): ObjectId | undefined {
  const object = state.objects[idOf(state, key) ?? 0];
  const host = object?.attachedTo;
  return host !== undefined && isObject(host) ? host : object?.id;
}

/** Plays or casts a prop, at `target` if it takes one. */
function provoke(
  { referee }: Trial,
  { state, key }: Placed,
  player: PlayerId,
  card: CardDefinition,
  target = idOf(state, key),
): Placed {
  const [face] = card.faces;
  const aimed = face.abilities.some((ability) => ability.kind === "spell" && ability.targets);
  const play: Play = {
    kind: isA(face, "land") ? "play" : "cast",
    targets: aimed && target !== undefined ? [target] : undefined,
  };
  return { key, state: resolve(referee, playNew(referee, state, player, card, play)) ?? state };
}

/** A combat that the card joins if it can, with about these percentages of the other creatures. Ends at the end step. */
export function fight({ referee }: Trial, { state, key }: Placed, attackers: number, blockers: number): State {
  const declared = resolve(referee, attack(referee, state, attackers, fighter(state, key)));
  const blocked = declared && (blockers > 0 ? block(referee, declared, blockers, fighter(declared, key)) : declared);
  if (!blocked || blocked.result) return state;
  return resolve(referee, referee.insist(blocked, "combat", advancing("end"))) ?? state;
}

/** Something to try, with the pattern for the abilities that it may reach. */
type Occasion = readonly [RegExp, () => unknown];

const COMBAT = /"event":"(attack|block|blocked|unblocked|damage|tap)"|"attacking"|"blocking"/;
/** Other objects being cast or entering. */
const COMINGS =
  /"event":"cast"|"event":"move"(?!,"object":\{"is":"self"\})[^\]]*"to":"battlefield"|"kind":"spell"|"stack"/;

function occasions(trial: Trial, placed: Placed): Occasion[] {
  const { referee, fitted } = trial;
  const { state, key } = placed;
  const at = (now: State): Placed => ({ key, state: now });
  const mine = (card: CardDefinition, target?: ObjectId): Placed => provoke(trial, placed, ALICE, card, target);
  /** One after another, for abilities that count a turn's spells. */
  const parade = (from: State, player: PlayerId, cards: readonly CardDefinition[]): Occasion[] => {
    let now = at(from);
    return cards.map((card) => [COMINGS, () => (now = provoke(trial, now, player, card))]);
  };
  const using = (zone: "hand" | "battlefield", card: CardDefinition, play: Play, how?: Placement): unknown => {
    const prop = put(referee, state, [ALICE, zone, card, how]);
    return prop && resolve(referee, make(referee, prop, ALICE, play));
  };
  const all: Occasion[] = [
    [/"from":"battlefield"|"event":"destroy"/, () => mine(DOOM, fighter(state, key))],
    [/"chapters"/, () => [2, 3, 4, 5].reduce((now) => provoke(trial, now, ALICE, CHRONICLE), placed)],
    [/"event":"(attack|unblocked|damage|tap)"/, () => fight(trial, placed, 100, 0)],
    [COMBAT, () => fight(trial, placed, 100, 100)],
    [COMBAT, () => fight(trial, placed, 0, 0)],
    ...parade(state, ALICE, [...fitted, GATE, STUDY, DRAKE, MYR, SPARK, BLADE, SHRINE, CHANGELING, MIMIC]),
    ...STIRS.map(([card, concerns]): Occasion => [concerns, () => mine(card)]),
    [/"event":"(target|damage)"/, () => mine(SPARK, fighter(state, key))],
    [/"event":"(target|cast|destroy)"/, () => provoke(trial, placed, BOB, DOOM)],
    [/"event":"mana"/, () => provoke(trial, at({ ...state, manaSupplied: false }), ALICE, DRAKE)],
    [/"event":"activate"/, () => using("hand", CYCLER, { kind: "activate" })],
    [/"event":"(activate|attach)"/, () => using("battlefield", BLADE, { kind: "activate" })],
    [/"event":"turn face up"/, () => using("battlefield", MORPH, { kind: "turn face up" }, { faceDown: true })],
    [/"event":"step"/, () => resolve(referee, referee.insist(state, "passing the turn", advancing("end")))],
  ];
  let theirs: Placed | undefined;
  const later =
    (run: (now: Placed) => unknown): (() => unknown) =>
    () => {
      theirs ??= at(passTo(referee, state, BOB) ?? state);
      return theirs.state !== state && !theirs.state.result && run(theirs);
    };
  return [
    ...all,
    [/"event":"step"|"active player"/, later((now) => passTo(referee, now.state, ALICE))],
    [/"event":"step"/, () => passTo(referee, fight(trial, placed, 100, 0), ALICE)],
    [COMBAT, later((now) => fight(trial, now, 100, 100))],
    [COMBAT, later((now) => fight(trial, now, 100, 0))],
    [
      COMINGS,
      later((now) => [...fitted, GATE, MIMIC, MYR, STUDY].reduce((on, card) => provoke(trial, on, BOB, card), now)),
    ],
  ];
}

/** What the engine looks up by itself as the game goes on, so that only playing on tries it. */
const RULES_OF_COMBAT =
  /attack|block|"goaded"|"assigns|strike"|"(trample|deathtouch|lifelink|infect|wither|toxic|protection|indestructible|defender|vigilance)"/;
const RULES_OF_TURNS =
  /untap|"may stay tapped"|"hand size"|"keeps mana"|"(phasing|daybound|nightbound|start your engines!)"/;

function playOn(trial: Trial, placed: Placed, abilities: readonly Held[]): void {
  const text = textOf(abilities.filter(({ ability }) => ability.kind === "static" || ability.kind === "keyword"));
  const fought = RULES_OF_COMBAT.test(text) ? fight(trial, placed, 50, 70) : placed.state;
  if (RULES_OF_TURNS.test(text)) passTo(trial.referee, fought, ALICE);
  if (!/"rule":"[^"]*(block"|blocks"|attack cost|can't attack|must attack)/.test(text)) return;
  const theirs = passTo(trial.referee, placed.state, BOB);
  if (theirs && !theirs.result) fight(trial, { ...placed, state: theirs }, 100, 50);
}

function settled({ card, moments, referee }: Trial, zone: Zone, placement: Placement): Placed | undefined {
  const placed = zone === "stack" ? undefined : put(referee, moments.main, [ALICE, zone, card, placement]);
  const state = placed && referee.insist(placed.state, "settling", resolving(true));
  return placed && state && !state.result ? { ...placed, state } : undefined;
}

function zoneOf({ ability }: Held, permanent: boolean): Zone {
  if ("zone" in ability && ability.zone) return ability.zone;
  const fromHand = !permanent || /"is":"self"[^\]]*"how":"discard"/.test(JSON.stringify(ability));
  return fromHand ? "hand" : "battlefield";
}

function waitingIn({ reach }: Trial, face: number): Held[] {
  return reach.pending(face).filter(({ ability }) => ability.kind !== "spell" && ability.kind !== "activated");
}

function meet(trial: Trial, placed: Placed, waiting: () => Held[]): void {
  for (const [concerns, run] of occasions(trial, placed)) if (concerns.test(occasionsOf(waiting()))) run();
}

/** For the abilities that wait for what an activated one did, such as a Class's gaining a level. */
export function liveOn(trial: Trial, face: number, placed: Placed): void {
  if (placed.state.turn.step !== "precombat main" || placed.state.result) return;
  meet(trial, placed, () => waitingIn(trial, face).filter((held) => occasionsOf([held]).includes('"mark"')));
}

export function live(trial: Trial, face: number): void {
  const { card, moments, first } = trial;
  const definition = card.faces[face] ?? card.faces[0];
  const traits = printedTraits(definition, ALICE);
  const permanent = isPermanentCard(definition);
  const waiting = (zone?: Zone): Held[] =>
    waitingIn(trial, face).filter((held) => zone === undefined || zoneOf(held, permanent) === zone);
  const attachedTo = definition.subtypes.includes("Equipment") ? propOf(moments.main, ALICE, MIMIC) : undefined;
  const standing = textOf([...abilitiesOf(traits, "static"), ...abilitiesOf(traits, "keyword")]);
  const ruled = first && permanent && (RULES_OF_COMBAT.test(standing) || RULES_OF_TURNS.test(standing));
  const zones = new Set([
    ...(ruled ? (["battlefield"] as const) : []),
    ...waiting().map((held) => zoneOf(held, permanent)),
  ]);
  for (const zone of zones) {
    const variants: Placement[] = [{ counters: zone === "exile" ? countersFor(waiting(zone), 1) : undefined }];
    if (zone === "battlefield" && /"counter"|"tapped"\]/.test(occasionsOf(waiting(zone))))
      for (const count of [1, 4, 12])
        variants.push({ counters: countersFor(waiting(zone), count), tapped: count === 1 });
    for (const [index, variant] of variants.entries()) {
      if (index > 0 && waiting(zone).length === 0) break;
      const placed = settled(trial, zone, zone === "battlefield" ? { ...variant, face, attachedTo } : variant);
      if (!placed) continue;
      if (ruled && index === 0 && zone === "battlefield") playOn(trial, placed, traits.abilities);
      meet(trial, placed, () => waiting(zone));
    }
  }
}
