/** Puts one card through its paces. States never change, so each trial starts afresh from the board. */

import type { CardDefinition, FaceDefinition, Zone } from "../cards/index.ts";
import { advancing, ENGINE, type Play, resolving } from "../core/actions.ts";
import { playableFaces, waysToCast } from "../core/casting/ways.ts";
import { Game } from "../core/game.ts";
import { see } from "../core/lens.ts";
import { isManaAbility } from "../core/mana/abilities.ts";
import type { Placement } from "../core/setup.ts";
import { isObject, type ObjectId, type PlayerId, type State } from "../core/state.ts";
import { abilitiesOf, isA, isPermanentCard, printedTraits } from "../core/traits.ts";
import { View } from "../core/view.ts";
import type { Moments } from "./board.ts";
import { ALICE, attack, BOB, block, idOf, make, type Placed, put, resolve } from "./moves.ts";
import { BLADE, CHANGELING, DOOM, DRAKE, GATE, MIMIC, MYR, SHRINE, SPARK, STIRS, STUDY } from "./props.ts";
import type { Reach } from "./reach.ts";
import type { Referee } from "./referee.ts";

export interface Trial {
  readonly card: CardDefinition;
  readonly moments: Moments;
  readonly referee: Referee;
  readonly reach: Reach;
}

/** Makes the play at the first moment when it is legal, and lets it resolve. */
function whenLegal({ card, moments, referee }: Trial, zone: Zone, play: Play, options?: Placement): Placed | undefined {
  for (const moment of moments) {
    const placed = zone === "stack" ? undefined : put(referee, moment, [ALICE, zone, card, options]);
    if (!placed) return undefined;
    // It pays from its lands where it can.
    const unaided = { ...placed, state: { ...placed.state, manaSupplied: false } };
    const paid = moment === moments[0] ? make(referee, unaided, ALICE, play) : undefined;
    const made = paid ?? make(referee, placed, ALICE, play);
    if (made) return { ...placed, state: resolve(referee, { ...made, manaSupplied: true }) ?? made };
    if (!referee.refusal) return undefined;
  }
  return undefined;
}

/** Each land face, and each way to cast it from the zone. */
function playsFrom({ card, moments, referee }: Trial, zone: "hand" | "graveyard"): Play[] {
  const placed = put(referee, moments[0], [ALICE, zone, card]);
  const id = placed && idOf(placed.state, placed.key);
  const seen = placed && id !== undefined && see(View.of(placed.state), id);
  if (!seen) return [];
  const lands = zone === "hand" ? playableFaces(seen).filter(([, face]) => isA(face, "land")) : [];
  return [
    ...lands.map(([, { name }]): Play => ({ kind: "play", face: name })),
    ...waysToCast(new Game(placed.state, ENGINE, []), ALICE, seen).map(
      ({ face, using }): Play => ({ kind: "cast", using, face: card.faces[face]?.name }),
    ),
  ];
}

/** The values of a field anywhere in a face's abilities, its keywords' included. */
function mentioned(face: FaceDefinition, field: "event" | "counter"): Set<string> {
  const text = JSON.stringify(printedTraits(face, ALICE).abilities);
  return new Set([...text.matchAll(new RegExp(`"${field}":"([^"]+)"`, "g"))].map(([, value = ""]) => value));
}

/** Whether it cares about things other than itself changing zones. */
function watchesOthers(face: FaceDefinition): boolean {
  const text = JSON.stringify(printedTraits(face, ALICE).abilities);
  return text
    .split('"event":"move"')
    .slice(1)
    .some((rest) => !rest.startsWith(',"object":{"is":"self"}'));
}

function activateEach(trial: Trial, face: number, definition: FaceDefinition): void {
  const traits = printedTraits(definition, ALICE);
  const kinds = [...mentioned(definition, "counter")].filter((kind) => !kind.startsWith("-"));
  const counters = Object.fromEntries(kinds.map((kind) => [kind, 12]));
  let latest: Placed | undefined;
  /** For an ability that needs an earlier one first, as a Class's levels do. */
  const carryOn = (ability: number): Placed | undefined => {
    const state = latest && resolve(trial.referee, make(trial.referee, latest, ALICE, { kind: "activate", ability }));
    return latest && state && { ...latest, state };
  };
  for (const [index, { ability, key }] of abilitiesOf(traits, "activated").entries()) {
    const zone = ability.zone ?? "battlefield";
    const activate = (options?: Placement): Placed | undefined =>
      whenLegal(trial, zone, { kind: "activate", ability: index }, options);
    const loyalty = isA(traits, "planeswalker") ? { loyalty: 15 } : undefined;
    const done =
      zone === "battlefield"
        ? (activate({ face, counters: loyalty, tapped: ability.cost.untap === true }) ??
          carryOn(index) ??
          activate({ face, counters }))
        : activate();
    latest = done ?? latest;
    if (done && isManaAbility(ability)) trial.reach.mark(face, key);
  }
  for (const { ability } of abilitiesOf(traits, "special")) {
    const taken = whenLegal(trial, ability.zone, { kind: "special", name: ability.name });
    const later = taken && passTo(trial, taken.state, ALICE);
    if (taken && later)
      resolve(trial.referee, make(trial.referee, { ...taken, state: later }, ALICE, { kind: "cast" }));
  }
}

function passTo({ referee }: Trial, state: State, player: PlayerId): State | undefined {
  if (state.result || state.players[player]?.lost) return undefined;
  return resolve(referee, referee.insist(state, "passing the turn", advancing("precombat main", player)));
}

/** Plays or casts a prop, at the card if it takes a target. */
function provoke({ referee }: Trial, { state, key }: Placed, player: PlayerId, card: CardDefinition): Placed {
  const [face] = card.faces;
  const id = idOf(state, key);
  const aimed = face.abilities.some((ability) => ability.kind === "spell" && ability.targets);
  const play: Play = {
    kind: isA(face, "land") ? "play" : "cast",
    targets: aimed && id !== undefined ? [id] : undefined,
  };
  const placed = put(referee, state, [player, "hand", card]);
  return { key, state: resolve(referee, placed && make(referee, placed, player, play)) ?? state };
}

/** One after another, for abilities that count a turn's spells. */
function parade(trial: Trial, placed: Placed, player: PlayerId, cards: readonly CardDefinition[]): void {
  cards.reduce((now, card) => provoke(trial, now, player, card), placed);
}

/** The card, or what it is attached to. */
function fighter(state: State, key: number): ObjectId | undefined {
  const object = state.objects[idOf(state, key) ?? 0];
  const host = object?.attachedTo;
  return host !== undefined && isObject(host) ? host : object?.id;
}

function fight({ referee }: Trial, { state, key }: Placed, attackers: number, blockers: number): State {
  const declared = resolve(referee, attack(referee, state, attackers, fighter(state, key)));
  const blocked = declared && block(referee, declared, blockers, fighter(declared, key));
  if (!blocked || blocked.result) return state;
  return referee.insist(blocked, "combat", advancing("end")) ?? state;
}

/** Has it meet the events that it mentions, attack, see a round of turns, block, and be destroyed. */
function live(trial: Trial, placed: Placed, definition: FaceDefinition): void {
  const events = mentioned(definition, "event");
  const some = (...kinds: string[]): boolean => kinds.some((kind) => events.has(kind));
  const stirs = STIRS.filter(([, kinds]) => some(...kinds)).map(([card]) => card);
  const watchful = some("cast") || watchesOthers(definition);
  for (const card of [...stirs, DOOM]) provoke(trial, placed, ALICE, card);
  if (watchful) parade(trial, placed, ALICE, [GATE, STUDY, DRAKE, MYR, BLADE, SHRINE, CHANGELING, MIMIC]);
  if (some("mana")) provoke(trial, { ...placed, state: { ...placed.state, manaSupplied: false } }, ALICE, SPARK);
  if (some("cast", "target")) provoke(trial, placed, BOB, DOOM);
  if (some("attack", "unblocked", "damage")) for (const share of [0, 100]) fight(trial, placed, share, 0);
  const theirs = passTo(trial, fight(trial, placed, 60, 70), BOB);
  if (!theirs) return;
  if (watchful) parade(trial, { ...placed, state: theirs }, BOB, [GATE, MYR, STUDY]);
  passTo(trial, fight(trial, { ...placed, state: theirs }, 60, 20), ALICE);
}

/** Says whether the card could be cast or played at all. */
export function exercise(trial: Trial): boolean {
  const { card, moments, referee } = trial;
  const played = (["hand", "graveyard"] as const).flatMap((zone) =>
    playsFrom(trial, zone).flatMap((play) => whenLegal(trial, zone, play) ?? []),
  );
  for (const placed of played) {
    const { state, key } = placed;
    const { faceDown, zone } = state.objects[idOf(state, key) ?? 0] ?? {};
    if (faceDown && zone === "battlefield") resolve(referee, make(referee, placed, ALICE, { kind: "turn face up" }));
    const lasting = state.delayed.length + state.changes.length + state.replacements.length > 0;
    if (!lasting && !card.faces[0].subtypes.includes("Saga")) continue;
    const later = passTo(trial, state.turn.step === "precombat main" ? fight(trial, placed, 60, 50) : state, ALICE);
    if (later && card.faces[0].subtypes.includes("Saga")) passTo(trial, later, ALICE);
  }
  for (const [face, definition] of card.faces.entries()) {
    activateEach(trial, face, definition);
    if (!isPermanentCard(definition)) continue;
    const host = moments[0].zones.battlefield.find((id) => moments[0].objects[id]?.card === MIMIC);
    const attachedTo = definition.subtypes.includes("Equipment") ? host : undefined;
    const placed = put(referee, moments[0], [ALICE, "battlefield", card, { face, attachedTo }]);
    const state = placed && referee.insist(placed.state, "settling", resolving(true));
    if (placed && state && !state.result) live(trial, { ...placed, state }, definition);
  }
  return played.length > 0;
}
