/** Builds one staging, a card and a move at a time. */

import { type Ability, type CardDefinition, type Filter, manaValueOf } from "../cards/index.ts";
import { mentions, partsOf } from "../cards/visit.ts";
import { printedCharacteristics } from "../core/characteristics.ts";
import type { Counts, PlayerId } from "../core/state.ts";
import { flattened, suits } from "../staging/filters.ts";
import { CREATURE, isHelpful, type Need, needsOf, type Whose, whoseAre } from "./needs.ts";
import type { Props } from "./props.ts";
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
} from "./staging.ts";

/** Ends the building of a staging for which no prop will do. */
export class NoProp {}

export type Setting = Pick<Piece, "token" | "tapped" | "counters" | "attachedTo">;

const USUAL_X = 2;

/** Its first face's abilities, each keyword followed by what it stands for. */
export function abilitiesOfCard(card: CardDefinition): Ability[] {
  return printedCharacteristics(card.faces[0], ALICE).abilities.map(({ ability }) => ability);
}

/** What an Aura or an Equipment goes on. */
export function hostFilter({ faces: [face] }: CardDefinition): Filter | "player" | undefined {
  const enchant = face.abilities.find((ability) => ability.kind === "keyword" && ability.keyword === "enchant");
  if (enchant?.kind === "keyword") return enchant.filter ?? "player";
  return face.subtypes.includes("Equipment") && !face.types.includes("creature") ? CREATURE : undefined;
}

export function helpsItsHost(card: CardDefinition): boolean {
  const [face] = card.faces;
  return face.subtypes.includes("Equipment") || face.abilities.some((one) => one.kind === "static" && isHelpful(one));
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
  readonly props: Props;
  readonly #asked: readonly Role[];
  #starter: PlayerId | undefined;
  #active: PlayerId | undefined;

  constructor(props: Props, asked: readonly Role[]) {
    this.props = props;
    this.#asked = asked;
  }

  /** The X to give a card: another asked card's mana value if its text compares mana values. */
  xFor({ id, card }: Role): number {
    const other = this.#asked.find((role) => role.id !== id);
    const compares = partsOf("card", card, "filter").some(({ compare }) =>
      compare?.some(({ stat, to }) => stat === "mana value" && typeof to !== "number"),
    );
    return other && compares ? manaValueOf(other.card.faces[0].manaCost) : USUAL_X;
  }

  /** A permanent that is set up was never cast, so it is given the counters that its X would have. */
  #countersForX(role: Role): Counts | undefined {
    const found = partsOf("abilities", abilitiesOfCard(role.card), "modification").find(
      (one) => one.mod === "counters" && typeof one.amount !== "number" && mentions("amount", one.amount, "X"),
    );
    return found?.mod === "counters" ? { [found.counter]: this.xFor(role) } : undefined;
  }

  #hostFor({ card }: Role, owner: PlayerId): Aim | undefined {
    const filter = hostFilter(card);
    if (!filter) return undefined;
    const side = helpsItsHost(card) ? owner : opponentOf(owner);
    return filter === "player" ? side : this.fit(filter, sideFor(whoseAre(filter), owner, side), "battlefield").id;
  }

  /** Sets a card up, unless it is in the game already. An Aura or an Equipment gets a host unless one is given. */
  place(role: Role, owner: PlayerId, zone: StartingZone, setting: Setting = {}): Piece {
    const known = pieceOf(this, role.id);
    if (known) return known;
    const usual: Setting =
      (zone === "battlefield" && {
        counters: this.#countersForX(role),
        attachedTo: "attachedTo" in setting ? undefined : this.#hostFor(role, owner),
      }) ||
      {};
    const piece = { id: role.id, card: role.card, asked: role.asked, owner, zone, ...usual, ...setting };
    this.pieces.push(piece);
    return piece;
  }

  /** A prop that isn't in the game yet. */
  role(card: CardDefinition | undefined): Role {
    if (!card) throw new NoProp();
    return { id: `${card.name} ${this.pieces.filter((piece) => piece.card === card).length}`, card, asked: false };
  }

  #add(filter: Filter, owner: PlayerId, zone: StartingZone): Piece {
    const role = this.role(this.props.suiting(filter, owner, zone, this.amiss));
    const { kind, status = [], counter } = flattened(filter);
    const counted = counter === "any" || status.includes("modified") ? "+1/+1" : counter;
    const isToken = kind === "token" || !this.props.named(role.card.name);
    const setting: Setting = {
      ...(isToken && { token: true }),
      ...(status.includes("tapped") && { tapped: true }),
      ...(counted && { counters: { [counted]: 1 } }),
    };
    return this.place(role, owner, zone, zone === "battlefield" ? setting : {});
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
          (this.amiss && piece.card === this.props.suiting(filter, owner, zone, true))),
    );
  }

  /** A prop there that suits and isn't among `taken`, which is added if there is none. */
  fit(filter: Filter, owner: PlayerId, zone: StartingZone, taken: readonly Aim[] = []): Piece {
    const there = this.#suiting(filter, owner, zone).find(({ id, asked }) => !asked && !taken.includes(id));
    return there ?? this.#add(filter, owner, zone);
  }

  /** Adds props until the card has what it needs. A need that no prop suits stays unmet. */
  furnish({ id }: Role, needs: readonly Need[], side: PlayerId): void {
    for (const { filter, zone, whose, count } of needs) {
      for (const owner of whose === "either" ? [side, opponentOf(side)] : [sideFor(whose, side)]) {
        if (!this.props.suiting(filter, owner, zone)) continue;
        const there = this.#suiting(filter, owner, zone).filter((piece) => piece.id !== id);
        for (let have = there.length; have < count; have += 1) this.#add(filter, owner, zone);
      }
    }
  }

  /** Gives a permanent's static abilities something to apply to. */
  furnishStatics(role: Role, side: PlayerId): void {
    const statics = abilitiesOfCard(role.card).filter(({ kind }) => kind === "static");
    this.furnish(role, statics.flatMap(needsOf), side);
  }

  /** Makes it this player's main phase for the moves that follow. */
  turnOf(player: PlayerId): void {
    this.#starter ??= player;
    if ((this.#active ?? player) !== player) this.advance("precombat main", player);
    this.#active = player;
  }

  advance(step: Extract<Move, { do: "advance" }>["step"], whose?: PlayerId, told?: true): void {
    this.#starter ??= whose;
    this.#active = whose ?? this.#active;
    this.moves.push({ do: "advance", step, whose, told });
  }

  resolveAll(): void {
    if (this.moves.at(-1)?.do !== "resolve all") this.moves.push({ do: "resolve all" });
  }

  finished(actor: Role): Staging {
    const { pieces, moves, preferred } = this;
    return { pieces, starter: this.#starter ?? ALICE, moves, actor: actor.id, preferred };
  }
}
