/** Casts or plays a card in each of its ways, and activates its abilities. */

import { COLORS, type Zone } from "../cards/index.ts";
import { ENGINE, type Play } from "../core/actions.ts";
import { playableFaces, waysToCast } from "../core/casting/ways.ts";
import { abilitiesOf, has, isA, printedCharacteristics } from "../core/characteristics.ts";
import { createObject } from "../core/events/zones.ts";
import { Game } from "../core/game.ts";
import { currentInformation } from "../core/information.ts";
import { isManaAbility } from "../core/mana/abilities.ts";
import type { Placement } from "../core/setup.ts";
import type { PlayerId, State } from "../core/state.ts";
import { COMBAT, countersFor, FIGHTING, lastingTerms, occasionsOf, termsOf } from "../staging/mentions.ts";
import { type Term, termsIn, usesAny } from "../staging/terms.ts";
import { propOf } from "./board.ts";
import { live, liveOn } from "./life.ts";
import { ALICE, attack, BOB, block, idOf, make, type Placed, passTo, put, resolve } from "./moves.ts";
import { fight } from "./occasions.ts";
import { LANDS } from "./props.ts";
import { placementOf, type Trial } from "./trial.ts";

/** Makes the play at the first moment when it is legal, and lets it resolve. */
function whenLegal(trial: Trial, zone: Zone, play: Play, options?: Placement, player = ALICE): Placed | undefined {
  const { card, moments, referee } = trial;
  for (const moment of moments.all) {
    const state = moment();
    if (!state || zone === "stack") continue;
    const placed = put(referee, state, [ALICE, zone, card, options]);
    if (!placed) return undefined;
    // Where Alice has lands, first try to pay from them without supplied mana.
    const landed = trial.first && state === moments.main && LANDS.some((land) => propOf(state, ALICE, land));
    const unaided = { ...placed, state: { ...placed.state, manaSupplied: false } };
    const made = (landed ? make(referee, unaided, player, play) : undefined) ?? make(referee, placed, player, play);
    if (made) return { ...placed, state: resolve(referee, { ...made, manaSupplied: true }) ?? made };
    if (!referee.refusal) return undefined;
  }
  return undefined;
}

/** For an ability that needs its source to be attacking or blocked. */
function inCombat({ card, moments, referee }: Trial, play: Play, options: Placement): Placed | undefined {
  const placed = put(referee, moments.main, [ALICE, "battlefield", card, options]);
  const id = placed && idOf(placed.state, placed.key);
  const declared = placed && resolve(referee, attack(referee, placed.state, 0, id));
  if (!placed || !declared || declared.result) return undefined;
  const state = resolve(referee, make(referee, { ...placed, state: block(referee, declared, 100) }, ALICE, play));
  return state && { ...placed, state };
}

/** Each land face, and each way to cast it from the zone. */
function playsFrom({ card, moments }: Trial, zone: "hand" | "graveyard"): Play[] {
  const game = new Game(moments.main, ENGINE, []);
  const id = createObject(game, { kind: "card", card, owner: ALICE, zone });
  const info = currentInformation(game.view, id);
  if (!info) return [];
  const lands = zone === "hand" ? playableFaces(info).filter(([, face]) => isA(face, "land")) : [];
  return [
    ...lands.map(([, { name }]): Play => ({ kind: "play", face: name })),
    ...waysToCast(game, ALICE, info).map(
      ({ face, using }): Play => ({ kind: "cast", using, face: card.faces[face]?.name }),
    ),
  ];
}

const SHOWN_BY_COMBAT: readonly Term[] = [...COMBAT, "event: damage", "do: damage", "change: control"];
const SHOWN_BY_NEXT_TURN: readonly Term[] = [
  "until: your next turn",
  "until: end of your next turn",
  "until: your next end step",
  "until: next untap step",
  "until: your next untap step",
  "until: while",
  "change: control",
  "change: copy",
];

/** Plays on for as long as the play left something behind: through combat, and to the end of the turn or beyond. */
function followUp(trial: Trial, placed: Placed): void {
  const { referee } = trial;
  const { state, key } = placed;
  const { faceDown, zone } = state.objects[idOf(state, key) ?? 0] ?? {};
  if (faceDown && zone === "battlefield") resolve(referee, make(referee, placed, ALICE, { kind: "turn face up" }));
  const lasting = lastingTerms(state);
  const fights = state.turn.step === "precombat main" && usesAny(lasting, SHOWN_BY_COMBAT);
  const fought = fights ? fight(trial, placed, 60, 50) : state;
  if (state.delayed.length > 0 || usesAny(lasting, SHOWN_BY_NEXT_TURN)) passTo(referee, fought, ALICE);
}

function activateEach(trial: Trial, face: number): void {
  const { card, referee, reach } = trial;
  const characteristics = printedCharacteristics(card.faces[face] ?? card.faces[0], ALICE);
  const counters = countersFor(characteristics.abilities, 20);
  let latest: Placed | undefined;
  /** For an ability that needs an earlier one first, as a Class's levels do. */
  const carryOn = (ability: number): Placed | undefined => {
    const state = latest && resolve(referee, make(referee, latest, ALICE, { kind: "activate", ability }));
    return latest && state && { ...latest, state };
  };
  for (const [index, { ability, key }] of abilitiesOf(characteristics, "activated").entries()) {
    if (!trial.first && !reach.pending(face).some((instance) => instance.key === key)) continue;
    const zone = ability.zone ?? "battlefield";
    const needy = usesAny(
      [...termsIn("cost", ability.cost), ...termsIn("condition", ability.if)],
      ["any counter", "do: remove counters"],
    );
    const usual = placementOf(trial, face);
    const placement = {
      ...usual,
      ...(needy && { counters: { ...usual.counters, ...counters } }),
      ...(isA(characteristics, "planeswalker") && { counters: { loyalty: 15 } }),
      ...(ability.name === "equip" && { attachedTo: undefined }),
      tapped: ability.cost.untap === true,
    };
    const play = { kind: "activate", ability: index } as const;
    const by = (player: PlayerId): Placed | undefined =>
      whenLegal(trial, zone, play, zone === "battlefield" ? placement : undefined, player);
    const done =
      (ability.if && carryOn(index)) ??
      by(ALICE) ??
      (ability.anyPlayer ? by(BOB) : undefined) ??
      (zone === "battlefield" ? inCombat(trial, play, placement) : undefined);
    // A Licid may have picked itself, or a host on which its other abilities don't show.
    const becomesAura = (["change: set types", "do: attach"] as const).every((term) =>
      usesAny(termsIn("effects", ability.effects), [term]),
    );
    for (let tries = 0; becomesAura && tries < RECASTS && reach.pending(face).length > 0; tries += 1) {
      const attached = by(ALICE);
      if (attached) liveOn(trial, face, attached);
    }
    latest = done ?? latest;
    if (done && isManaAbility(ability)) reach.mark(face, key);
    if (done) followUp(trial, done);
    if (done && usesAny(termsIn("effects", ability.effects), ["do: mark", "change: add types", "change: set types"]))
      liveOn(trial, face, done);
  }
  for (const { ability } of trial.first ? abilitiesOf(characteristics, "special") : []) {
    const taken = whenLegal(trial, ability.zone, { kind: "special", name: ability.name });
    const later = taken && passTo(referee, taken.state, ALICE);
    if (taken && later) resolve(referee, make(referee, { ...taken, state: later }, ALICE, { kind: "cast" }));
  }
}

/**
 * How many more times to cast a card. An ability that depends on how it was cast, such as kicked, is reached only if
 * the random answers suit it.
 */
const RECASTS = 4;

/** Whether the card has an ability, not reached yet, that only casting the card can reach. */
function wantsCasting({ reach }: Trial): boolean {
  const left = reach.pending();
  if (left.some(({ ability }) => ability.kind === "spell")) return true;
  return occasionsOf(left).includes("own arrival") || left.some(({ from }) => from?.keyword === "buyback");
}

function castEach(trial: Trial): boolean {
  const plays = (["hand", "graveyard"] as const).flatMap((zone) =>
    playsFrom(trial, zone).map((play) => [zone, play] as const),
  );
  const round = (on: Trial): Placed[] => plays.flatMap(([zone, play]) => whenLegal(on, zone, play) ?? []);
  const played = round(trial);
  for (const placed of played) followUp(trial, placed);
  if (played.length === 0) return false;
  const waitsFor = (terms: readonly Term[]): boolean => usesAny(termsOf(trial.reach.pending()), terms);
  const lucky = (): boolean => wantsCasting(trial) && waitsFor(["filter: paid", "amount: times paid", "amount: X"]);
  for (let casts = 0; casts < RECASTS && lucky(); casts += 1) round(trial);
  const { moments, card } = trial;
  const spells = card.faces.flatMap(({ abilities }) => abilities.filter(({ kind }) => kind === "spell"));
  if (trial.first && usesAny(termsIn("abilities", spells), FIGHTING))
    round({ ...trial, moments: { ...moments, all: [moments.inCombat] } });
  for (const type of waitsFor(["amount: mana spent"]) ? COLORS : []) {
    const pool = Array.from({ length: 8 }, () => ({ type }));
    const state = { ...moments.main, players: moments.main.players.map((player) => ({ ...player, pool })) };
    if (wantsCasting(trial)) round({ ...trial, moments: { ...moments, all: [(): State => state] } });
  }
  if (wantsCasting(trial) && waitsFor([...COMBAT, "any target", "ref: active player", "test: step", "event: step"]))
    for (const moment of [moments.afterCombat, ...moments.all.slice(1, 7)])
      if (wantsCasting(trial)) round({ ...trial, moments: { ...moments, all: [moment] } });
  return true;
}

/** For a card that only suspend can cast. Its owner may decline, so it gets several tries. */
function castFromSuspense({ card, moments, referee, reach }: Trial): void {
  if (!has(printedCharacteristics(card.faces[0], ALICE), "suspend")) return;
  const placed = put(referee, moments.main, [ALICE, "exile", card, { counters: { time: 1 } }]);
  for (let tries = 0; placed && tries < RECASTS && !reach.resolved; tries += 1) passTo(referee, placed.state, ALICE);
}

/** Says whether the card has been cast or played, here or on an earlier board. */
export function exercise(trial: Trial, castBefore: boolean): boolean {
  const cast = (!castBefore || wantsCasting(trial)) && castEach(trial);
  for (const face of trial.card.faces.keys()) {
    activateEach(trial, face);
    live(trial, face);
  }
  if (!cast && !castBefore) castFromSuspense(trial);
  return cast || castBefore || trial.reach.resolved;
}
