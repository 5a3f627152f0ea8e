/** The plays that a script has a player make, or asks about. */

import { parseManaCost, type ManaType as Type } from "../cards/index.ts";
import { attacking, blocking, type Play, playing } from "../core/actions.ts";
import type { Announcement as Announced } from "../core/casting/announcement.ts";
import { conceding } from "../core/conceding.ts";
import { opponentsOf, playersFrom } from "../core/players.ts";
import { Unsupported, withinLimit } from "../core/refusal.ts";
import type { Action } from "../core/stages.ts";
import type { PlayerId, State } from "../core/state.ts";
import { performStateBasedActions } from "../core/state-based/check.ts";
import type { Announcement, Card, Player } from "./api.ts";
import { refusalOf } from "./legality.ts";
import { observedPlays } from "./observations.ts";
import { knownKeys, listOf, mistake, text } from "./problem.ts";
import type { Seating } from "./seating.ts";
import type { Session } from "./session.ts";

type Plays = Pick<Player, "play" | "cast" | "activate" | "turnFaceUp" | "use" | "attack" | "block">;
type Questions = Pick<Player, "canPlay" | "canCast" | "canActivate" | "canAttack" | "canBlock">;

export function manaIn(mana: string): Type[] {
  const wrong = mistake(`"${mana}" isn't an amount of mana. Write it like "{G}{G}{C}".`);
  const symbols = parseManaCost(text(mana, "Mana").toUpperCase().replace(/\s/g, ""));
  if (!symbols) throw wrong;
  return symbols.flatMap((symbol): readonly Type[] => {
    if (symbol.symbol === "generic") return Array.from({ length: withinLimit(symbol.amount, "mana") }, () => "C");
    if (symbol.symbol !== "typed" || symbol.types.length > 1) throw wrong;
    return symbol.types;
  });
}

function announced({ handles }: Seating, options: Announcement, state: State): Announced {
  knownKeys(options, [
    "targets",
    "x",
    "modes",
    "kicked",
    "paying",
    "using",
    "face",
    "helpers",
    "pay",
    "life",
    "ability",
  ]);
  const { targets, helpers, modes, kicked, paying, pay, x, life, using, face } = options;
  return {
    x,
    life,
    using: using && text(using, "using"),
    face: face && text(face, "face"),
    modes: modes && listOf(modes, "modes"),
    targets: targets && listOf(targets, "targets").map((target) => handles.entity(target, state)),
    helpers: helpers && listOf(helpers, "helpers").map((helper) => handles.object(helper, state)),
    paying: kicked === undefined ? paying : { ...paying, kicker: Number(kicked) },
    pay: pay === undefined ? undefined : manaIn(pay),
  };
}

/** A concession that ends the game also ends whatever was waiting for an answer. */
function concede(session: Session, id: PlayerId): void {
  const { state, pending } = session;
  if (pending && playersFrom(state).includes(id)) {
    const [opponent = id] = opponentsOf(state, id);
    if (opponentsOf(state, id).some((other) => opponentsOf(state, opponent).includes(other)))
      throw new Unsupported(
        `The engine can't play on after a concession in the middle of a choice. Answer first: ${pending.question.prompt}`,
      );
    session.pending = undefined;
  }
  session.act(conceding(id));
}

export function playerPlays(seating: Seating, id: PlayerId): Plays & Questions & Pick<Player, "concede"> {
  const { session, handles } = seating;
  const make = (card: Card, options: Announcement, play: Play): void =>
    session.act(
      playing(
        id,
        (state) => handles.object(card, state),
        (state) => ({ ...announced(seating, options, state), ...play }),
      ),
    );
  /** A board that was set up in the declare attackers step hasn't had its state-based actions checked. */
  const declare = (attack: Action): void => {
    const checked: Action = (game) =>
      game.state.turn.declaring === "attackers" && !game.state.result && performStateBasedActions(game)
        ? checked
        : attack;
    session.act(checked);
  };
  const unobserved: Plays = {
    play: (land, options = {}): void => make(land, options, { kind: "play" }),
    cast: (card, options = {}): void => make(card, options, { kind: "cast" }),
    activate: (card, options = {}): void => make(card, options, { kind: "activate", ability: options.ability }),
    turnFaceUp: (card, options = {}): void => make(card, options, { kind: "turn face up" }),
    use: (card, name, options = {}): void => make(card, options, { kind: "special", name }),
    attack(...attackers): void {
      const pairs = attackers.map((one): readonly [unknown, unknown?] =>
        Array.isArray(one) ? [one[0], one[1]] : [one],
      );
      declare(
        attacking(id, (state) =>
          pairs.map(([card, attacked]) => [
            handles.object(card, state),
            attacked === undefined ? undefined : handles.entity(attacked, state),
          ]),
        ),
      );
    },
    block(...blocks): void {
      const pairs = blocks.map((pair) => listOf(pair, "Each block, [blocker, attacker],"));
      session.act(
        blocking(id, (state) =>
          pairs.map(([blocker, attacker]) => [handles.object(blocker, state), handles.object(attacker, state)]),
        ),
      );
    },
  };
  const plays: Plays = { ...unobserved, ...observedPlays(seating, id, unobserved) };
  const isLegal = (play: () => void): boolean => refusalOf(session, play) === undefined;
  return {
    ...plays,
    concede: (): void => concede(session, id),
    canPlay: (land, options): boolean => isLegal(() => plays.play(land, options)),
    canCast: (card, options): boolean => isLegal(() => plays.cast(card, options)),
    canActivate: (card, options): boolean => isLegal(() => plays.activate(card, options)),
    canAttack: (...attackers): boolean => isLegal(() => plays.attack(...attackers)),
    canBlock: (...blocks): boolean => isLegal(() => plays.block(...blocks)),
  };
}
