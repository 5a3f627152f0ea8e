/** What the ways of meeting have in common. */

import type { ActivatedAbility, Filter } from "../../cards/index.ts";
import { partsOf } from "../../cards/visit.ts";
import { isA, isPermanentCard } from "../../core/characteristics.ts";
import type { PlayerId } from "../../core/state.ts";
import { looksSuited } from "../../staging/filters.ts";
import { type Term, termsIn, usesAny } from "../../staging/terms.ts";
import { type Aim, ALICE, BOB, opponentOf, type Role, type StartingZone } from "../staging.ts";
import { attackOf, blockOf } from "./combat.ts";
import { whoseAre, zonesOf } from "./needs.ts";
import { activationsOf, castsOf, type Use, unmaskingsOf } from "./plays.ts";
import { provocationsOf } from "./provocations.ts";
import { awaitDelayed, hastyCopies, imprinted, sequelsOf } from "./sequels.ts";
import { abilitiesOfCard, helpsItsHost, hostFilter, type Stage, sideFor } from "./stage.ts";

/** One way in which two cards can meet. The lower its rank, the sooner it is played. */
export interface Meeting {
  readonly rank: number;
  readonly actor: Role;
  build(stage: Stage): void;
}

export const SIDES: readonly PlayerId[] = [BOB, ALICE];
export const RETYPES: readonly Term[] = [
  "change: add types",
  "change: set types",
  "change: all creature types",
  "change: copy",
];

export function says({ card }: Role, terms: readonly Term[]): boolean {
  return usesAny(termsIn("abilities", abilitiesOfCard(card)), terms);
}

export function does({ abilities }: Use, terms: readonly Term[]): boolean {
  return usesAny(termsIn("abilities", abilities), terms);
}

export function isPermanent({ card }: Role): boolean {
  return isPermanentCard(card.faces[0]);
}

/** Whether the Aura or Equipment can go on the other card. */
export function goesOn(attachment: Role, host: Role): boolean {
  const filter = hostFilter(attachment.card);
  return (
    typeof filter === "object" &&
    isPermanent(host) &&
    zonesOf(filter).includes("battlefield") &&
    looksSuited(host.card.faces[0], filter)
  );
}

/**
 * The given player if the Aura or Equipment helps its host, and otherwise their opponent. This maps the host's
 * controller to the attachment's, and back.
 */
export function acrossFrom(attachment: Role, side: PlayerId): PlayerId {
  return helpsItsHost(attachment.card) ? side : opponentOf(side);
}

/** Every way to make the card do its job. */
export function usesOf(role: Role): Use[] {
  const plays = [...castsOf(role), ...activationsOf(role), ...unmaskingsOf(role)];
  const attacks = isA(role.card.faces[0], "creature") ? [attackOf(role), blockOf(role)] : [];
  const provoked = provocationsOf(role);
  const direct = [...plays, ...provoked];
  return [
    ...direct,
    ...sequelsOf(role, plays),
    ...direct.flatMap(hastyCopies),
    ...provoked.flatMap((use) => imprinted(role, use)),
    ...attacks,
  ];
}

/** The activations that the other card can give the actor. */
export function grantedTo(actor: Role, other: Role): Use[] {
  const granted = partsOf("abilities", abilitiesOfCard(other.card), "change")
    .flatMap((change) => (change.change === "gain" ? change.abilities : []))
    .filter((ability): ability is ActivatedAbility => ability.kind === "activated");
  return granted.length > 0 && isPermanent(actor) ? activationsOf(actor, granted) : [];
}

/** What the use can be aimed at in that zone. */
export function aimsIn({ aims }: Use, zone: StartingZone | "stack"): Filter[] {
  return aims.flatMap(({ objects }) => (objects && zonesOf(objects).includes(zone) ? [objects] : []));
}

/** Whether Alice's use can be aimed at the card, which is that player's. `retyped` allows for its types changing. */
export function canAim(
  use: Use,
  { card }: Role,
  owner: PlayerId,
  zone: StartingZone | "stack",
  retyped = false,
): boolean {
  return aimsIn(use, zone).some(
    (filter) =>
      (retyped || card.faces.some((face, at) => (at === 0 || zone === "graveyard") && looksSuited(face, filter))) &&
      sideFor(whoseAre(filter), ALICE, owner) === owner,
  );
}

/** Lets the stack empty, and plays on through a delayed trigger of the use. */
export function finish(stage: Stage, use: Use, side: PlayerId = ALICE): void {
  stage.resolveAll();
  stage.finishCombat();
  if (!use.extended) awaitDelayed(stage, use, side);
  stage.resolveAll();
}

export function perform(stage: Stage, use: Use, side: PlayerId, aim?: Aim): void {
  use.begin(stage, side, aim);
  finish(stage, use, side);
}
