/** Has things happen around a card, until its triggered, replacement and static abilities have been reached. */

import type { Zone } from "../cards/index.ts";
import { resolving } from "../core/actions.ts";
import { isPermanentCard, printedCharacteristics } from "../core/characteristics.ts";
import type { Placement } from "../core/setup.ts";
import type { AbilityInstance } from "../core/state.ts";
import { COMBAT, countersFor, DEFENDING, lastingTerms, occasionsOf, termsOf, zoneOf } from "../staging/mentions.ts";
import { type Term, usesAny } from "../staging/terms.ts";
import { ALICE, BOB, idOf, type Placed, passTo, put } from "./moves.ts";
import { fight, occasions } from "./occasions.ts";
import { BLADE, HALO } from "./props.ts";
import { placementOf, type Trial } from "./trial.ts";

/** What the engine looks up by itself as the game goes on, so that only playing on tries it. */
const RULES_OF_COMBAT: readonly Term[] = [
  ...COMBAT,
  "keyword: first strike",
  "keyword: double strike",
  "keyword: trample",
  "keyword: deathtouch",
  "keyword: lifelink",
  "keyword: infect",
  "keyword: wither",
  "keyword: toxic",
  "keyword: protection",
  "keyword: indestructible",
  "keyword: defender",
  "keyword: vigilance",
];
const RULES_OF_TURNS: readonly Term[] = [
  "rule: doesn't untap",
  "rule: doesn't untap for you",
  "rule: untaps with others",
  "rule: untap limit",
  "rule: may stay tapped",
  "rule: hand size",
  "rule: keeps mana",
  "keyword: phasing",
  "keyword: daybound",
  "keyword: nightbound",
  "keyword: start your engines!",
];

function playOn(trial: Trial, placed: Placed, terms: readonly Term[]): void {
  const fought = usesAny(terms, RULES_OF_COMBAT) ? fight(trial, placed, 50, 70) : placed.state;
  if (usesAny(terms, RULES_OF_TURNS)) passTo(trial.referee, fought, ALICE);
  if (!usesAny(terms, DEFENDING)) return;
  const theirs = passTo(trial.referee, placed.state, BOB);
  if (theirs && !theirs.result) fight(trial, { ...placed, state: theirs }, 100, 50);
}

/** `dressed` gives it an Aura and an Equipment. */
function settled(
  { card, moments, referee }: Trial,
  zone: Zone,
  { dressed, ...placement }: Variant,
): Placed | undefined {
  const placed = zone === "stack" ? undefined : put(referee, moments.main, [ALICE, zone, card, placement]);
  if (!placed) return undefined;
  const attachedTo = idOf(placed.state, placed.key);
  const ready = (dressed ? [HALO, BLADE] : []).reduce(
    (now, prop) => put(referee, now, [ALICE, "battlefield", prop, { attachedTo }])?.state ?? now,
    placed.state,
  );
  const state = referee.insist(ready, "settling", resolving(true));
  return state && !state.result ? { ...placed, state } : undefined;
}

function onlyArrives(occasions: readonly Term[]): boolean {
  return occasions.length === 1 && occasions[0] === "own arrival";
}

function waitingIn({ reach }: Trial, face: number): AbilityInstance[] {
  return reach
    .pending(face)
    .filter(({ ability }) => ability.kind !== "spell" && ability.kind !== "activated")
    .filter((instance) => !onlyArrives(occasionsOf([instance])));
}

function meet(trial: Trial, placed: Placed, waiting: () => AbilityInstance[]): void {
  for (const [concerns, run, also] of occasions(trial, placed)) {
    const terms = occasionsOf(waiting());
    if (usesAny(terms, concerns) && (!also || usesAny(terms, also))) run();
  }
}

/** For the abilities that wait for what an activated one did: a Class's next level, or a land's becoming a creature. */
export function liveOn(trial: Trial, face: number, placed: Placed): void {
  const { turn, result } = placed.state;
  if (turn.step !== "precombat main" || result) return;
  const animated = usesAny(lastingTerms(placed.state), ["change: add types", "change: set types"]);
  meet(trial, placed, () =>
    waitingIn(trial, face).filter((instance) => animated || occasionsOf([instance]).includes("filter: mark")),
  );
}

type Variant = Placement & { readonly dressed?: true };

/** The states that the card may have to be in, the usual one first. */
function variantsOf(waiting: readonly AbilityInstance[], otherFace: number): Variant[] {
  const terms = occasionsOf(waiting);
  const tried: [readonly Term[], Variant[]][] = [
    [["any counter"], [1, 2, 4, 12].map((count) => ({ counters: countersFor(waiting, count) }))],
    [["status: tapped"], [{ tapped: true }]],
    [["status: enchanted", "status: equipped", "status: modified", "filter: attachedTo"], [{ dressed: true }]],
    [["status: new since last upkeep", "status: entered this turn"], [{ summoningSick: true }]],
    [["event: transform"], [{ face: otherFace }]],
  ];
  return [{}, ...tried.flatMap(([concerns, variants]) => (usesAny(terms, concerns) ? variants : []))];
}

export function live(trial: Trial, face: number): void {
  const { card, first } = trial;
  const definition = card.faces[face] ?? card.faces[0];
  const { abilities } = printedCharacteristics(definition, ALICE);
  const permanent = isPermanentCard(definition);
  const waiting = (zone: Zone): AbilityInstance[] =>
    waitingIn(trial, face).filter((instance) => zoneOf(instance, permanent) === zone);
  const standing = termsOf(abilities.filter(({ ability }) => ability.kind === "static" || ability.kind === "keyword"));
  const usual = placementOf(trial, face);
  if (first && permanent && usesAny(standing, [...RULES_OF_COMBAT, ...RULES_OF_TURNS])) {
    const placed = settled(trial, "battlefield", usual);
    if (placed) playOn(trial, placed, standing);
  }
  for (const zone of new Set(waitingIn(trial, face).map((instance) => zoneOf(instance, permanent)))) {
    const variants: Variant[] =
      zone === "battlefield"
        ? variantsOf(waiting(zone), (face + 1) % card.faces.length).map((variant) => ({ ...usual, ...variant }))
        : [{ counters: zone === "exile" ? countersFor(waiting(zone), 1) : undefined }];
    for (const variant of variants) {
      const placed = waiting(zone).length > 0 ? settled(trial, zone, variant) : undefined;
      if (placed) meet(trial, placed, () => waiting(zone));
    }
  }
}
