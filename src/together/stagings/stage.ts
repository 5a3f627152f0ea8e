/** Builds one staging, a card and a move at a time. */

import { type Ability, type CardDefinition, type Filter, manaValueOf } from "../../cards/index.ts";
import { mentions, partsOf } from "../../cards/visit.ts";
import { printedCharacteristics } from "../../core/characteristics.ts";
import type { Counts, PlayerId } from "../../core/state.ts";
import { flattened, suits } from "../../staging/filters.ts";
import { isOwnArrival } from "../../staging/mentions.ts";
import { type Term, termsIn, usesAny } from "../../staging/terms.ts";
import {
  type Aim,
  ALICE,
  type Move,
  opponentOf,
  type Piece,
  pieceOf,
  type Role,
  type Staging,
  type StartingZone,
} from "../staging.ts";
import { CREATURE, isHelpful, type Need, needsOf, targetsAsNeeds, type Whose, whoseAre, zonesOf } from "./needs.ts";
import type { Props } from "./props.ts";

/** Ends the building of a staging for which no prop will do. */
export class NoProp {}

export type Setting = Pick<
  Piece,
  "token" | "tapped" | "counters" | "attachedTo" | "buried" | "commander" | "faceDown" | "transformed"
>;

const USUAL_X = 2;
const FOR_SEVERAL_OPPONENTS: readonly Term[] = ["keyword: myriad", "keyword: encore"];

/** Its first face's abilities, each keyword followed by what it stands for. */
export function abilitiesOfCard(card: CardDefinition): Ability[] {
  return printedCharacteristics(card.faces[0], ALICE).abilities.map(({ ability }) => ability);
}

/** The counters that a permanent needs before an ability of its own triggers on what other cards do. */
function thresholdOf(abilities: readonly Ability[]): Counts | undefined {
  const [counts] = abilities.flatMap((ability): Counts[] => {
    if (
      ability.kind !== "triggered" ||
      !("on" in ability.trigger) ||
      ability.trigger.on.some(({ event }) => event === "step")
    )
      return [];
    if (ability.if?.test !== "compare") return [];
    const { left, op, right } = ability.if;
    const counter = typeof left === "object" && left.amount === "counters" && left.on === "self" && left.counter;
    return counter && op === ">=" && typeof right === "number" && right > 1 ? [{ [counter]: right }] : [];
  });
  return counts;
}

/** What an Aura or an Equipment goes on. */
export function hostFilter({ faces: [face] }: CardDefinition): Filter | "player" | undefined {
  const enchant = face.abilities.find((ability) => ability.kind === "keyword" && ability.keyword === "enchant");
  if (enchant?.kind === "keyword") return enchant.filter ?? "player";
  return face.subtypes.includes("Equipment") && !face.types.includes("creature") ? CREATURE : undefined;
}

export function helpsItsHost(card: CardDefinition): boolean {
  const [face] = card.faces;
  const statics = face.abilities.filter((one) => one.kind === "static" && one.affects === "attached");
  if (usesAny(termsIn("abilities", face.abilities), ["do: untap"]) && statics.length === 0) return true;
  const hurts =
    usesAny(termsIn("abilities", face.abilities), ["do: destroy", "do: tap", "do: lose life"]) ||
    face.subtypes.includes("Curse");
  return face.subtypes.includes("Equipment") || (statics.length > 0 ? statics.some(isHelpful) : !hurts);
}

export function sideFor(whose: Whose, side: PlayerId, otherwise: PlayerId = side): PlayerId {
  return whose === "either" ? otherwise : whose === "mine" ? side : opponentOf(side);
}

export class Stage {
  readonly pieces: Piece[] = [];
  readonly moves: Move[] = [];
  readonly preferred: Aim[] = [];
  /** Props are picked to fall just short of what is needed, to show whether another card makes up the difference. */
  amiss = false;
  /** Creature props have toughness 1, where that suits. */
  frail = false;
  /** Props are supplied even where an asked card would do, so that the asked card stays free to watch what happens. */
  sparing = true;
  /** The asked card that is about to be cast, whose mana value another card's X should match. */
  spell: Role | undefined;
  readonly start: {
    -readonly [Key in
      | "sequel"
      | "encore"
      | "flips"
      | "nearlyDead"
      | "lifeLeft"
      | "decked"
      | "laden"
      | "rainbow"
      | "contrary"]?: Staging[Key];
  } = {};
  readonly props: Props;
  readonly #asked: readonly Role[];
  #starter: PlayerId | undefined;
  #active: PlayerId | undefined;
  #isWaitless = false;

  constructor(props: Props, asked: readonly Role[]) {
    this.props = props;
    this.#asked = asked;
  }

  /**
   * The X to give a card: the mana value of the spell that it may meet, or else an X that gives it the mana value that
   * another asked card looks for.
   */
  xFor({ id, card }: Role): number {
    const comparisons = (of: CardDefinition): NonNullable<Filter["compare"]> =>
      partsOf("card", of, "filter").flatMap(({ compare = [] }) => compare.filter(({ stat }) => stat === "mana value"));
    const costWith = ({ faces: [{ manaCost }] }: CardDefinition, x: number): number =>
      manaValueOf(manaCost) + x * (manaCost.split("{X}").length - 1);
    const { spell } = this;
    if (spell && spell.id !== id && comparisons(card).some(({ to }) => typeof to !== "number"))
      return costWith(spell.card, USUAL_X);
    const exact = this.#asked
      .flatMap((other) => (other.id === id ? [] : comparisons(other.card)))
      .filter(({ op }) => op === "=");
    return [1, 2, 3].find((x) => exact.some(({ to }) => to === costWith(card, x))) ?? USUAL_X;
  }

  /** A permanent that is set up was never cast, so it is given the counters that its X would have, or that it counts. */
  #usualCounters(role: Role): Counts | undefined {
    const abilities = abilitiesOfCard(role.card);
    const entering = partsOf("abilities", abilities, "modification").filter((one) => one.mod === "counters");
    const found = entering.find(({ amount }) => typeof amount !== "number" && mentions("amount", amount, "X"));
    if (found) return { [found.counter]: this.xFor(role) };
    const threshold = thresholdOf(abilities);
    if (threshold && entering.length === 0) return threshold;
    const counted = partsOf(
      "abilities",
      abilities.filter(({ kind }) => kind === "activated"),
      "amount",
    ).flatMap((amount) =>
      typeof amount === "object" && amount.amount === "counters" && amount.on === "self" ? (amount.counter ?? []) : [],
    );
    return counted[0] && entering.length === 0 && counted[0] !== "loyalty"
      ? { [counted[0]]: this.xFor(role) }
      : undefined;
  }

  /** Whether another asked card can make an ability happen twice, so that it needs a second target. */
  doubles({ id }: Role): boolean {
    return this.#asked.some((role) => {
      const terms = role.id === id ? [] : termsIn("card", role.card);
      const blinks = terms.includes("to: exile") && terms.includes("to: battlefield");
      return blinks || usesAny(terms, ["rule: triggers again", "do: copy"]);
    });
  }

  /** Gives a permanent the X that suits the prop, or the part of a card, which has just been cast. */
  matchLastSpell(role: Role): void {
    const cast = this.moves.flatMap((move) => (move.do === "cast" ? move : [])).at(-1);
    const [spell, piece] = [pieceOf(this, cast?.card), pieceOf(this, role.id)];
    const face = spell?.card.faces.find(({ name }) => name === cast?.face);
    if (!spell || (spell.asked && !face) || !piece?.counters) return;
    this.spell = face ? { ...spell, card: { ...spell.card, faces: [face] } } : spell;
    this.pieces[this.pieces.indexOf(piece)] = { ...piece, counters: this.#usualCounters(role) };
  }

  #hostFor({ card }: Role, owner: PlayerId): Aim | undefined {
    const filter = hostFilter(card);
    if (!filter) return undefined;
    const side = helpsItsHost(card) ? owner : opponentOf(owner);
    if (filter === "player") return side;
    // An Aura for a card in a graveyard is on the battlefield only by having been cast.
    if (!zonesOf(filter).includes("battlefield")) throw new NoProp();
    // A host that has the subtype already wouldn't show that it is given it.
    const given = partsOf("card", card, "change").flatMap((change) =>
      change.change === "set types" && change.subtypes?.length ? [{ subtypes: change.subtypes }] : [],
    );
    const wanted = given.length > 0 ? { ...filter, noneOf: [...(filter.noneOf ?? []), ...given] } : filter;
    return this.fit(wanted, sideFor(whoseAre(filter), owner, side), "battlefield").id;
  }

  /** Sets a card up, unless it is in the game already. An Aura or an Equipment gets a host unless one is given. */
  place(role: Role, owner: PlayerId, zone: StartingZone, setting: Setting = {}): Piece {
    const known = pieceOf(this, role.id);
    if (known) return known;
    const usual: Setting =
      zone === "battlefield"
        ? {
            counters: this.#usualCounters(role),
            attachedTo: "attachedTo" in setting ? undefined : this.#hostFor(role, owner),
          }
        : {};
    const piece = { id: role.id, card: role.card, asked: role.asked, owner, zone, ...usual, ...setting };
    this.pieces.push(piece);
    return piece;
  }

  /** A prop that isn't in the game yet. */
  role(card: CardDefinition | undefined): Role {
    if (!card) throw new NoProp();
    return { id: `${card.name} ${this.pieces.filter((piece) => piece.card === card).length}`, card, asked: false };
  }

  /** A prop that suits and isn't in the game yet. */
  prop(filter: Filter, owner: PlayerId, zone: StartingZone | "stack"): Role {
    const used = this.pieces.map(({ card }) => card);
    const wish = { filter, owner, zone, amiss: this.amiss, used };
    // Prefer a prop that is within the usual X and, if `frail` is set, has toughness 1.
    const compare = [
      ...(filter.compare ?? []).map((one) => (one.to === "X" && one.op === "<=" ? { ...one, to: USUAL_X } : one)),
      ...(this.frail && filter.types?.includes("creature") ? [{ stat: "toughness", op: "=", to: 1 } as const] : []),
    ];
    const better = compare.length > 0 ? this.props.suiting({ ...wish, filter: { ...filter, compare } }) : undefined;
    return this.role(better ?? this.props.suiting(wish));
  }

  add(filter: Filter, owner: PlayerId, zone: StartingZone, more: Setting = {}): Piece {
    const role = this.prop(filter, owner, zone);
    const { kind, status = [], counter } = flattened(filter);
    const counted = counter === "any" || status.includes("modified") ? "+1/+1" : counter;
    const isToken = kind === "token" || !this.props.named(role.card.name);
    const setting: Setting = {
      ...(isToken && { token: true }),
      ...(status.includes("tapped") && { tapped: true }),
      ...(status.includes("commander") && { commander: true }),
      ...(counted && { counters: { [counted]: 1 } }),
    };
    return this.place(role, owner, zone, zone === "battlefield" ? { ...setting, ...more } : more);
  }

  #suiting(filter: Filter, owner: PlayerId, zone: StartingZone): Piece[] {
    const { kind, counter } = flattened(filter);
    return this.pieces.filter(
      (piece) =>
        piece.owner === owner &&
        piece.zone === zone &&
        (zone === "battlefield" || !this.moves.some((move) => "card" in move && move.card === piece.id)) &&
        (kind !== "token" || piece.token) &&
        (!counter || piece.counters) &&
        (suits(piece.card.faces[0], filter) ||
          (this.amiss && piece.card === this.props.suiting({ filter, owner, zone, amiss: true }))),
    );
  }

  /** A prop there that suits and isn't among `taken`, which is added if there is none. */
  fit(filter: Filter, owner: PlayerId, zone: StartingZone, taken: readonly Aim[] = []): Piece {
    const there = this.#suiting(filter, owner, zone).find(({ id, asked }) => !asked && !taken.includes(id));
    return there ?? this.add(filter, owner, zone);
  }

  /** Whether the need is for cards in hand, and an asked card may keep them from being drawn. */
  #missesDraws({ zone }: Need): boolean {
    const stops = (one: Ability): boolean =>
      one.kind === "replacement" ? one.on.event === "draw" : termsIn("ability", one).includes("rule: draw limit");
    return zone === "hand" && this.#asked.some(({ card }) => abilitiesOfCard(card).some(stops));
  }

  /** How many lands a player may play in a turn with all the asked cards that are set up, or 2 at the least. */
  landPlays(side: PlayerId): number {
    const counts = this.pieces
      .filter(({ asked, owner, zone }) => asked && owner === side && zone === "battlefield")
      .flatMap(({ card }) => partsOf("card", card, "change"))
      .map((one) => (one.change === "rule" && one.rule === "extra lands" ? (one.count === "any" ? 2 : one.count) : 0));
    return Math.max(
      2,
      counts.reduce((sum, count) => sum + count, 1),
    );
  }

  /** Adds props until the card has what it needs. A need that no prop suits stays unmet. */
  furnish(role: Role, needs: readonly Need[], side: PlayerId): void {
    const { id } = role;
    for (const { filter, zone, whose, count, buried, tapped } of needs.filter(
      (need) => !need.met || this.#missesDraws(need),
    )) {
      for (const owner of whose === "either" ? [side, opponentOf(side)] : [sideFor(whose, side)]) {
        if (!this.props.suiting({ filter, owner, zone })) continue;
        const there = this.#suiting(filter, owner, zone).filter(
          (piece) => piece.id !== id && !(piece.asked && this.sparing && count === 1),
        );
        for (let have = there.length; have < (buried && this.doubles(role) ? 2 : count); have += 1)
          if (this.props.suiting({ filter, owner, zone, used: this.pieces.map(({ card }) => card) }))
            this.add(filter, owner, zone, {
              ...(buried && { buried }),
              ...(tapped && zone === "battlefield" && { tapped }),
            });
      }
    }
  }

  /** Gives a permanent's static abilities something to apply to. */
  furnishStatics(role: Role, side: PlayerId): void {
    const statics = abilitiesOfCard(role.card).filter(({ kind }) => kind === "static");
    this.furnish(role, statics.flatMap(needsOf), side);
  }

  /** Gives a permanent's triggered abilities something to work on, in case they are set off. */
  furnishTriggers(role: Role, side: PlayerId, reenters: boolean): void {
    const triggers = abilitiesOfCard(role.card).filter(
      (one) =>
        one.kind === "triggered" &&
        "on" in one.trigger &&
        one.trigger.on.some(({ event }) => event !== "step" && event !== "attack") &&
        (reenters || !one.trigger.on.every(isOwnArrival)),
    );
    this.furnish(
      role,
      triggers.flatMap((one) => [...needsOf(one), ...targetsAsNeeds(one)]),
      side,
    );
  }

  /** Has the permanents that are set up already, and pass the test, begin tapped. */
  tapAll(test: (piece: Piece) => boolean): void {
    for (const [at, piece] of this.pieces.entries())
      if (piece.zone === "battlefield" && test(piece)) this.pieces[at] = { ...piece, tapped: true };
  }

  /** Makes it this player's main phase for the moves that follow. */
  turnOf(player: PlayerId): void {
    if (this.#isWaitless) return;
    this.#starter ??= player;
    if ((this.#active ?? player) !== player) this.advance("precombat main", player);
    this.#active = player;
  }

  /** Plays on to a main phase, if the moves so far have left the last one. */
  reachMainPhase(): void {
    const last = this.moves.findLast((move) => move.do === "advance");
    if (last?.do !== "advance" || last.step === "precombat main") return;
    this.advance(last.step === "end of combat" ? "postcombat main" : "precombat main", last.whose);
    this.resolveAll();
  }

  /** An asked creature of the player's, unless it is there to look on, or else a prop. */
  attackerFor(player: PlayerId): Piece {
    const asked = this.#suiting(CREATURE, player, "battlefield").find((piece) => piece.asked && !this.sparing);
    return asked ?? this.fit(CREATURE, player, "battlefield");
  }

  /** Has the creature attack, unless it is attacking already, and leaves the combat to be finished. */
  attackWith({ id, owner }: Piece): void {
    if (this.moves.some((move) => move.do === "attack")) return;
    this.turnOf(owner);
    this.moves.push({ do: "attack", by: owner, card: id }, { do: "resolve all" });
  }

  /** Plays an unfinished combat to its end. */
  finishCombat(): void {
    const attack = this.moves.findLastIndex((move) => move.do === "attack");
    if (
      attack >= 0 &&
      !this.moves
        .slice(attack)
        .some((move) => move.do === "advance" && move.step !== "combat damage" && move.step !== "declare blockers")
    )
      this.advance("end of combat");
  }

  /** If a combat has just been played through, stops it while what triggered on the attack, block or damage is waiting. */
  pauseCombat(atDamage: boolean): void {
    const last = this.moves.at(-1);
    if (last?.do !== "advance" || last.step !== "end of combat" || last.told) return;
    this.moves.pop();
    if (atDamage) this.advance("combat damage");
    else if (this.moves.at(-1)?.do === "resolve all") this.moves.pop();
  }

  /** Plays through the beginning of combat, where an asked card may make a token that has to attack. */
  beginCombat(): void {
    const makes = ({ card }: Role): boolean =>
      usesAny(termsIn("card", card), ["rule: must attack"]) && usesAny(termsIn("card", card), ["do: create"]);
    if (!this.#asked.some(makes) || this.moves.some((move) => move.do === "advance" && move.told)) return;
    this.advance("beginning of combat");
    this.resolveAll();
  }

  /** Has the player do something in their opponent's turn, without waiting for their own. */
  outOfTurn(player: PlayerId, begin: () => void): void {
    this.turnOf(opponentOf(player));
    this.#isWaitless = true;
    begin();
    this.#isWaitless = false;
  }

  advance(step: Extract<Move, { do: "advance" }>["step"], whose?: PlayerId, told?: true): void {
    this.#starter ??= whose;
    this.#active = whose ?? this.#active;
    this.moves.push({ do: "advance", step, whose, told });
  }

  /** Plays through the player's cleanup step. */
  endTurn(player: PlayerId): void {
    this.#active = opponentOf(player);
    this.moves.push({ do: "advance", step: "upkeep", whose: this.#active, told: true, ends: true });
  }

  resolveAll(): void {
    if (this.moves.at(-1)?.do !== "resolve all") this.moves.push({ do: "resolve all" });
  }

  finished(actor: Role): Staging {
    const { pieces, moves, preferred } = this;
    const crowded =
      !moves.some((move) => move.do === "advance" && move.whose !== undefined) &&
      moves.some((move) => move.do === "attack" || ("activating" in move && move.activating?.name === "encore")) &&
      this.#asked.some(({ card }) => usesAny(termsIn("card", card), FOR_SEVERAL_OPPONENTS));
    return { ...this.start, crowded, pieces, starter: this.#starter ?? ALICE, moves, actor: actor.id, preferred };
  }
}
