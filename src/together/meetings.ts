/** The ways in which cards can meet, the most promising first. */

import type { ActivatedAbility, Filter } from "../cards/index.ts";
import { partsOf } from "../cards/visit.ts";
import { isA, isPermanentCard } from "../core/characteristics.ts";
import type { PlayerId } from "../core/state.ts";
import { looksSuited } from "../staging/filters.ts";
import { type Term, termsIn, usesAny } from "../staging/terms.ts";
import { whoseAre, zonesOf } from "./needs.ts";
import { activationsOf, attackOf, castsOf, needsOfUse, type Use, worksOnArrival } from "./plays.ts";
import type { Props } from "./props.ts";
import { provocationsOf } from "./provocations.ts";
import { abilitiesOfCard, hostFilter, NoProp, Stage, sideFor } from "./stage.ts";
import {
  type Aim,
  ALICE,
  BOB,
  keyOf,
  pieceOf,
  type Role,
  type Staging,
  type StartingZone,
  TOP_OF_STACK,
} from "./staging.ts";

/** The lower its rank, the sooner it is played. */
interface Meeting {
  readonly rank: number;
  readonly actor: Role;
  build(stage: Stage): void;
}

const SIDES: readonly PlayerId[] = [BOB, ALICE];
const RETYPES: readonly Term[] = [
  "change: add types",
  "change: set types",
  "change: all creature types",
  "change: copy",
];
const ALTERS: readonly Term[] = [...RETYPES, "change: set colors", "change: add colors"];

function says({ card }: Role, terms: readonly Term[]): boolean {
  return usesAny(termsIn("abilities", abilitiesOfCard(card)), terms);
}

function does({ abilities }: Use, terms: readonly Term[]): boolean {
  return usesAny(termsIn("abilities", abilities), terms);
}

function isPermanent({ card }: Role): boolean {
  return isPermanentCard(card.faces[0]);
}

function usesOf(role: Role): Use[] {
  const attacks = isA(role.card.faces[0], "creature") ? [attackOf(role)] : [];
  return [...castsOf(role), ...activationsOf(role), ...provocationsOf(role), ...attacks];
}

/** What the use can be aimed at in that zone. */
function aimsIn({ aims }: Use, zone: StartingZone | "stack"): Filter[] {
  return aims.flatMap(({ objects }) => (objects && zonesOf(objects).includes(zone) ? [objects] : []));
}

/** Whether Alice's use can be aimed at the card, which is that player's. `retyped` allows for its types changing. */
function canAim(use: Use, { card }: Role, owner: PlayerId, zone: StartingZone | "stack", retyped = false): boolean {
  return aimsIn(use, zone).some(
    (filter) => (retyped || looksSuited(card.faces[0], filter)) && sideFor(whoseAre(filter), ALICE, owner) === owner,
  );
}

/** Lets the stack empty, and plays on to the step that a delayed trigger of the use waits for. */
function finish(stage: Stage, { abilities }: Use): void {
  stage.resolveAll();
  const delays = partsOf("abilities", abilities, "effect").flatMap((effect) =>
    effect.do === "delay" && "on" in effect.trigger ? effect.trigger.on : [],
  );
  const step = delays.find(({ event }) => event === "step")?.step;
  if (step !== "end" && step !== "upkeep") return;
  stage.advance(step, undefined, true);
  stage.resolveAll();
}

function perform(stage: Stage, use: Use, side: PlayerId, aim?: Aim): void {
  use.begin(stage, side, aim);
  finish(stage, use);
}

/** Both are on the battlefield, and nothing is done. */
function* standing(actor: Role, other: Role): Generator<Meeting> {
  if (!isPermanent(actor) || !isPermanent(other)) return;
  const host = hostFilter(other.card);
  const wears = typeof host === "object" && looksSuited(actor.card.faces[0], host);
  for (const side of [ALICE, BOB]) {
    const build = (stage: Stage): void => {
      stage.place(actor, ALICE, "battlefield");
      stage.place(other, side, "battlefield", wears ? { attachedTo: actor.id } : {});
      stage.furnishStatics(actor, ALICE);
      stage.furnishStatics(other, side);
      stage.resolveAll();
    };
    yield { rank: 0, actor, build };
  }
}

/** One card is used while the other is on the battlefield, on either side. */
function* beside(use: Use, other: Role): Generator<Meeting> {
  if (!isPermanent(other)) return;
  const actor = use.role;
  const host = hostFilter(other.card);
  const wears = typeof host === "object" && use.zone === "battlefield" && looksSuited(actor.card.faces[0], host);
  for (const side of SIDES) {
    const meeting = (rank: number, aimOf: (stage: Stage) => Aim | undefined, worn = wears): Meeting => ({
      rank,
      actor,
      build(stage): void {
        if (worn) stage.place(actor, ALICE, use.zone, use.setting);
        stage.place(other, side, "battlefield", worn ? { attachedTo: actor.id } : {});
        const aim = aimOf(stage);
        stage.preferred.push(other.id);
        use.begin(stage, ALICE, aim);
        stage.furnishStatics(other, side);
        finish(stage, use);
      },
    });
    const plain = meeting(1, () => undefined);
    if (canAim(use, other, side, "battlefield")) yield meeting(0, () => other.id);
    yield plain;
    const [filter] = aimsIn(use, "battlefield");
    if (filter && typeof host === "object") yield meeting(1, (stage) => pieceOf(stage, other.id)?.attachedTo, false);
    if (filter && (use.kind === "attack" || use.aims.some(({ players }) => players)))
      yield meeting(2, (stage) => stage.fit(filter, BOB, "battlefield").id);
    if (filter && side === ALICE && use.kind !== "attack")
      yield meeting(3, (stage) => stage.fit(filter, ALICE, "battlefield").id);
    if (says(other, ALTERS))
      yield { rank: 2, actor, build: (stage) => plain.build(Object.assign(stage, { amiss: true })) };
    if (side === ALICE && (use.kind === "ability" || use.kind === "mana")) {
      const aimed = canAim(use, other, side, "battlefield") ? [meeting(2, () => other.id)] : [];
      const atProp = filter ? [meeting(2, (stage) => stage.fit(filter, BOB, "battlefield").id)] : [];
      for (const once of [plain, ...aimed, ...atProp]) yield { rank: 3, actor, build: (stage) => repeat(stage, once) };
    }
  }
}

const REPEATS = 2;

/** The activation is made again for as long as it is legal, up to a few times, which shows a loop. */
function repeat(stage: Stage, once: Meeting): void {
  once.build(stage);
  const move = stage.moves.findLast((one) => one.do === "activate");
  if (move?.do !== "activate") throw new NoProp();
  for (let count = 0; count < REPEATS; count += 1) {
    const targets = move.targets?.map((aim) => {
      const prop = pieceOf(stage, aim);
      return prop && !prop.asked ? stage.place(stage.role(prop.card), prop.owner, prop.zone).id : aim;
    });
    stage.moves.push({ ...move, targets, again: true }, { do: "resolve all" });
  }
}

/** The other card is what the use finds in a hand, library, graveyard or exile, and may then be cast from there. */
function* asMaterial(use: Use, other: Role): Generator<Meeting> {
  const [face] = other.card.faces;
  for (const zone of ["graveyard", "library", "hand", "exile"] as const) {
    for (const owner of [ALICE, BOB]) {
      const aimed = canAim(use, other, owner, zone);
      const needed = needsOfUse(use).some(
        (need) => need.zone === zone && looksSuited(face, need.filter) && sideFor(need.whose, ALICE, owner) === owner,
      );
      if (!aimed && !needed) continue;
      const build = (stage: Stage): void => {
        stage.place(other, owner, zone);
        stage.preferred.push(other.id);
        perform(stage, use, ALICE, aimed ? other.id : undefined);
      };
      // Any card can be discarded or looked at, which is worth telling only if something more comes of it.
      yield { rank: aimed ? 1 : 2, actor: use.role, build };
      const [cast] = castsOf(other);
      if (!cast || !does(use, ["rule: may play", "change: gain"])) continue;
      const thenCast = (stage: Stage): void => {
        build(stage);
        perform(stage, cast, ALICE);
      };
      yield { rank: 1, actor: other, build: thenCast };
    }
  }
}

/** What a permanent's text lets a player do with the other card that they otherwise couldn't. */
function* permitted(actor: Role, other: Role): Generator<Meeting> {
  const [cast] = castsOf(actor);
  if (!cast || !isPermanent(other)) return;
  const statics = abilitiesOfCard(other.card).filter((ability) => ability.kind === "static");
  const meeting = (side: PlayerId, build: (stage: Stage) => void): Meeting => ({
    rank: 1,
    actor,
    build(stage): void {
      const wears = typeof hostFilter(other.card) === "object" && pieceOf(stage, actor.id);
      stage.place(other, side, "battlefield", wears ? { attachedTo: actor.id } : {});
      build(stage);
    },
  });
  const zones = needsOfUse({ abilities: statics }).map(({ zone }) => zone);
  for (const zone of says(other, ["rule: may play", "change: gain"]) ? new Set(zones) : []) {
    if (zone === "battlefield") continue;
    yield meeting(ALICE, (stage) => {
      stage.place(actor, ALICE, zone);
      for (let count = 0; count < 3 && says(other, ["keyword: escape"]); count += 1)
        stage.place(stage.role(stage.props.suiting({ types: ["land"] }, ALICE, zone)), ALICE, zone);
      perform(stage, cast, ALICE);
    });
  }
  if (says(other, ["rule: as though flash", "keyword: flash", "rule: sorcery timing only", "rule: can't be cast"])) {
    for (const side of SIDES) {
      yield meeting(side, (stage) => {
        stage.turnOf(BOB);
        perform(stage, cast, ALICE);
        const wait = stage.moves.findIndex((move) => move.do === "advance");
        if (wait >= 0) stage.moves.splice(wait, 1);
      });
    }
  }
  const fresh = usesOf(actor).filter(({ kind, zone }) => zone === "battlefield" && kind !== "provoked");
  for (const use of says(other, ["keyword: haste", "rule: activates as though hasty", ...RETYPES]) ? fresh : []) {
    yield meeting(ALICE, (stage) => {
      perform(stage, cast, ALICE);
      perform(stage, use, ALICE);
    });
  }
  if (!isPermanent(actor)) return;
  const granted = statics.flatMap(({ changes }) =>
    changes.flatMap((change) => (change.change === "gain" ? change.abilities : [])),
  );
  const activated = granted.filter((ability): ability is ActivatedAbility => ability.kind === "activated");
  const animated = says(other, RETYPES) && !isA(actor.card.faces[0], "creature") ? [attackOf(actor)] : [];
  for (const use of [...(activated.length > 0 ? activationsOf(actor, activated) : []), ...animated])
    yield* beside(use, other);
}

/** Whether doing it first can leave more behind than its card's being on the battlefield does. */
function leavesMark(use: Use): boolean {
  if (use.kind === "permanent") return use.abilities.some(worksOnArrival) || use.aims.length > 0;
  return use.kind === "spell" || use.kind === "ability";
}

/** `first` resolves, and then Alice makes `second`. */
function* inTurn(first: Use, second: Use): Generator<Meeting> {
  if (!leavesMark(first)) return;
  const actor = second.role;
  const waits = second.zone === "battlefield";
  for (const side of [ALICE, BOB]) {
    const meeting = (rank: number, firstAim: Aim | undefined, aimOf: (hit?: Aim) => Aim | undefined): Meeting => ({
      rank,
      actor,
      build(stage): void {
        // An effect that lasts for a turn has to be made in the turn in which it is tried.
        if (first.instant && !second.instant && second.kind !== "provoked") stage.turnOf(ALICE);
        if (waits) stage.place(actor, ALICE, second.zone, second.setting);
        stage.preferred.push(actor.id, first.role.id);
        const hit = first.begin(stage, side, firstAim);
        stage.resolveAll();
        perform(stage, second, ALICE, aimOf(hit));
        if (does(first, ["do: delay"])) finish(stage, first);
      },
    });
    const aimsBack = waits && aimsIn(first, "battlefield").some((filter) => looksSuited(actor.card.faces[0], filter));
    if (aimsBack) yield meeting(3, actor.id, () => undefined);
    if (isPermanent(first.role) && canAim(second, first.role, side, "battlefield", does(first, RETYPES)))
      yield meeting(3, undefined, () => first.role.id);
    if (second.kind !== "attack" && aimsIn(first, "battlefield").length > 0 && aimsIn(second, "battlefield").length > 0)
      yield meeting(3, undefined, (hit) => hit);
    yield meeting(4, undefined, () => undefined);
  }
}

/** Alice begins `first`, and either player makes `second` in response to it, or to the trigger that it leaves. */
function* inResponse(first: Use, second: Use): Generator<Meeting> {
  if (!second.instant || second.kind === "mana" || first.kind === "mana" || first.kind === "attack") return;
  if (second.kind === "permanent" && !leavesMark(second) && !says(second.role, ["change: rule", "event: draw"])) return;
  const actor = first.role;
  const isCast = first.kind === "spell" || first.kind === "permanent";
  const triggers = first.kind === "provoked" || (first.kind === "permanent" && first.abilities.some(worksOnArrival));
  const onStack = aimsIn(second, "stack");
  const hitsAbilities = onStack.some((filter) =>
    partsOf("filter", filter, "filter").some(({ kind }) => kind && kind !== "spell"),
  );
  for (const side of SIDES) {
    const meeting = (rank: number, late: boolean, aimOf: (hit?: Aim) => Aim | undefined, firstAim?: Aim): Meeting => ({
      rank,
      actor,
      build(stage): void {
        if (second.zone === "battlefield") stage.place(second.role, side, second.zone, second.setting);
        const hit = first.begin(stage, ALICE, firstAim);
        const last = stage.moves.at(-1);
        if (late && last?.do === "cast") stage.moves.push({ do: "resolve" });
        stage.preferred.push(actor.id);
        second.begin(stage, side, aimOf(hit));
        finish(stage, first);
      },
    });
    const suited = (zone: StartingZone | "stack"): boolean =>
      aimsIn(second, zone).some((filter) => looksSuited(actor.card.faces[0], filter));
    if (isCast && !isA(actor.card.faces[0], "land") && suited("stack")) yield meeting(0, false, () => actor.id);
    if (hitsAbilities && first.kind !== "permanent") yield meeting(1, first.kind === "provoked", () => TOP_OF_STACK);
    if (hitsAbilities && isCast) yield meeting(1, triggers, () => TOP_OF_STACK);
    if (onStack.length > 0 && onStack.length === second.aims.length) continue;
    const isThere = first.zone === "battlefield" || (first.kind === "permanent" && triggers);
    if (isThere && suited("battlefield")) yield meeting(2, triggers, () => actor.id);
    const sharedZone = (["battlefield", "graveyard"] as const).some(
      (zone) => aimsIn(first, zone).length > 0 && aimsIn(second, zone).length > 0,
    );
    if (sharedZone) {
      yield meeting(2, triggers, (hit) => hit);
      const [filter] = aimsIn(first, "battlefield");
      if (filter && first.aims.some(({ players }) => players)) {
        const build = (stage: Stage): void =>
          meeting(2, triggers, (hit) => hit, stage.fit(filter, BOB, "battlefield").id).build(stage);
        yield { rank: 2, actor, build };
      }
    }
    if (second.zone === "battlefield" && canAim(first, second.role, side, "battlefield", does(second, RETYPES)))
      yield meeting(2, triggers, () => undefined, second.role.id);
    if (first.kind !== "permanent" || triggers) yield meeting(3, triggers, () => undefined);
  }
}

function* meetingsOf(actor: Role, other: Role): Generator<Meeting> {
  yield* standing(actor, other);
  yield* permitted(actor, other);
  const others = usesOf(other);
  for (const use of usesOf(actor)) {
    yield* beside(use, other);
    yield* asMaterial(use, other);
    for (const theirs of others) {
      yield* inResponse(use, theirs);
      yield* inTurn(theirs, use);
    }
  }
}

/** With more than two cards, the rest join a meeting: permanents on the battlefield, and spells cast beforehand. */
function* joined(meeting: Meeting, rest: readonly Role[]): Generator<Meeting> {
  if (rest.length > 0) {
    for (const side of [ALICE, BOB]) {
      const build = (stage: Stage): void => {
        for (const role of rest.filter(isPermanent)) stage.place(role, side, "battlefield");
        for (const cast of rest.flatMap((role) => (isPermanent(role) ? [] : castsOf(role).slice(0, 1))))
          perform(stage, cast, side);
        meeting.build(stage);
      };
      yield { ...meeting, rank: meeting.rank + side / 2, build };
    }
  }
  yield { ...meeting, rank: meeting.rank + (rest.length > 0 ? 1 : 0) };
}

/** Each staging once. They are built as they are asked for, so that the first can be played at once. */
export function stagingsOf(asked: readonly Role[], props: Props): (() => Staging | undefined)[] {
  const meetings = asked.flatMap((actor) =>
    asked.flatMap((other) => {
      const rest = asked.filter((role) => role !== actor && role !== other);
      return other === actor ? [] : [...meetingsOf(actor, other)].flatMap((meeting) => [...joined(meeting, rest)]);
    }),
  );
  const seen = new Set<string>();
  return meetings
    .toSorted((first, second) => first.rank - second.rank)
    .map(({ actor, build }) => (): Staging | undefined => {
      const stage = new Stage(props, asked);
      try {
        build(stage);
      } catch (error) {
        if (error instanceof NoProp) return undefined;
        throw error;
      }
      const staging = stage.finished(actor);
      const key = keyOf(staging);
      return seen.has(key) ? undefined : seen.add(key) && staging;
    });
}
