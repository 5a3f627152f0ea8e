/** Says what a game has on the table and what is done in it. */

import { COLOR_NAMES, type Color } from "../../cards/index.ts";
import { partsOf } from "../../cards/visit.ts";
import { currentOrLastKnown } from "../../core/information.ts";
import type { PlayerId, State } from "../../core/state.ts";
import { View } from "../../core/view.ts";
import { counted } from "../../core/wording/events.ts";
import { listed, stepName } from "../../core/wording/names.ts";
import { newest } from "../../scenario/handles.ts";
import { termsIn } from "../../staging/terms.ts";
import { flipsIn, madeToken, type Played } from "../games/play.ts";
import { pieceName } from "../games/record.ts";
import {
  type Aim,
  ALICE,
  BOB,
  FULL_HAND,
  helpersIn,
  MADE_TOKEN,
  type Move,
  nameOfRole,
  type Piece,
  pieceOf,
  piecesIn,
  playerName,
  possessive,
  ROUNDS,
  TOP_OF_STACK,
} from "../staging.ts";
import { capitalized, infinitive } from "./sentences.ts";

function plainName(piece: Piece): string {
  return piece.token ? pieceName(piece, [piece]).replace(/^the /, "") : nameOfRole(piece);
}

function stateBefore({ deeds, end }: Played, move: Move): State {
  return deeds.find(({ what }) => what === move)?.before ?? end;
}

function topOfStack(state: State): string {
  const top = state.objects[state.zones.stack.at(-1) ?? -1];
  if (!top) return "the spell";
  const { name } = currentOrLastKnown(View.of(state), top.ability?.context.source ?? top.id).characteristics;
  return top.ability ? `${name}'s ${top.kind === "triggered" ? "trigger" : "ability"}` : name;
}

/** What a permanent began the game with that its card doesn't show: counters, a choice, a host. */
function particulars(played: Played, piece: Piece): string {
  const { start, pieces, staging } = played;
  const [key = 0] = [...pieces].find(([, { id }]) => id === piece.id) ?? [];
  const { chosen = {}, copied } = start.objects[newest(start, key)] ?? {};
  const choices = Object.entries(chosen).map(([what, value]) => {
    if (what === "player") return `choosing ${playerName(value === ALICE ? ALICE : BOB)}`;
    return what === "color"
      ? `choosing ${COLOR_NAMES[value as Color]}`
      : `${what === "name" ? "naming" : "choosing"} ${value}`;
  });
  const host = typeof piece.attachedTo === "number" ? playerName(piece.attachedTo) : undefined;
  const carrier = pieceOf(staging, piece.attachedTo);
  const whose = carrier && carrier.owner !== piece.owner ? `${playerName(carrier.owner)}'s ` : "";
  const parts = [
    ...Object.entries(piece.counters ?? {}).map(([kind, count]) => `with ${counted(count, `${kind} counter`)}`),
    ...choices,
    copied && `copying ${copied.name}`,
    piece.tapped && "tapped",
    piece.faceDown && "face down",
    piece.transformed && "transformed",
    piece.commander && `${possessive(piece.owner)} commander`,
    (host ?? carrier) && `on ${host ?? `${whose}${carrier && nameOfRole(carrier)}`}`,
  ].filter(Boolean);
  return parts.length > 0 ? ` (${parts.join(", ")})` : "";
}

/** The card's name. Where it is first mentioned, it has its particulars. */
function mention(played: Played, piece: Piece, move: Move, brief: boolean): string {
  if (brief) return pieceName(piece, [piece]);
  const isFirst = played.staging.moves.find((one) => piecesIn(one).includes(piece.id)) === move;
  return isFirst ? `${plainName(piece)}${particulars(played, piece)}` : pieceName(piece, [piece]).replace(/^the /, "");
}

function aimName(played: Played, aim: Aim, move: Move & { readonly by: Aim }, brief: boolean): string {
  if (typeof aim === "number") return aim === move.by ? (aim === ALICE ? "herself" : "himself") : playerName(aim);
  const piece = pieceOf(played.staging, aim);
  const state = stateBefore(played, move);
  const token = aim === MADE_TOKEN ? madeToken(state, played.pieces) : undefined;
  if (token) return `the new ${token.card.faces[0].name.replace(/ Token$/, "")} token`;
  if (!piece) return topOfStack(state);
  if (piecesIn(move)[0] === aim) return "itself";
  const [key = 0] = [...played.pieces].find(([, { id }]) => id === aim) ?? [];
  const { object, characteristics } = currentOrLastKnown(View.of(state), newest(state, key));
  const name = mention(played, piece, move, brief).replace(/^the /, "");
  if (object.zone === "stack") return object.face > 0 || piece.card.layout === "split" ? characteristics.name : name;
  const side = characteristics.controller;
  const whose = side === move.by ? possessive(side) : `${playerName(side)}'s`;
  return object.zone === "graveyard" ? `${name} in ${whose} graveyard` : `${whose} ${name}`;
}

/** What the player does, to follow their name. With `brief`, cards go by their short names alone. */
export function deedWords(played: Played, move: Move, brief = false): string {
  const piece = "card" in move ? pieceOf(played.staging, move.card) : undefined;
  if (move.do === "attack" && move.card === MADE_TOKEN)
    return `attacks with ${aimName(played, move.card, move, brief)}`;
  if (!piece || !("card" in move)) return "";
  const name = `${piece.token && !brief ? "a " : ""}${mention(played, piece, move, brief)}`;
  if (move.do === "attack") return `attacks ${move.at ? `${aimName(played, move.at, move, brief)} ` : ""}with ${name}`;
  if (move.do === "block") return `blocks with ${name}`;
  const { told, x, targets = [], using } = move;
  const [key = 0] = [...played.pieces].find(([, { id }]) => id === piece.id) ?? [];
  const state = stateBefore(played, move);
  const zone = state.objects[newest(state, key)]?.zone;
  const place =
    zone === "exile"
      ? zone
      : zone === "command"
        ? "the command zone"
        : zone === "library"
          ? `the top of ${possessive(piece.owner)} library`
          : `the ${zone}`;
  const from = !using && zone !== "hand" && zone !== "battlefield" ? ` from ${place}` : "";
  const aimed =
    targets.length > 0 ? ` targeting ${listed(targets.map((aim) => aimName(played, aim, move, brief)))}` : "";
  if (move.do === "turn face up") return told.replace("@", () => (brief ? name : plainName(piece)));
  const [, plain = name, details = ""] = /^(.*?)( \(.*\))$/.exec(name) ?? [];
  const isPossessive = told.includes("@'s") || told.includes("@ (") || told.includes("@)");
  const said = isPossessive
    ? `${told.replace("@", () => plain)}${details}`.replace(") (with ", "; it has ").replace(") (", "; ")
    : told.replace("@", () => name);
  const helpers = helpersIn(move).flatMap((id) => pieceOf(played.staging, id) ?? []);
  const helped =
    helpers.length > 0 && !brief
      ? ` (${helpers[0]?.zone === "graveyard" ? "exiling" : "tapping"} ${described(played, helpers)})`
      : "";
  return `${said}${helped}${from}${x === undefined ? "" : ` with X = ${x}`}${aimed}`;
}

function doings(played: Played): string {
  const { staging, refused, deeds } = played;
  let [text, last, turn] = ["", undefined as Aim | undefined, played.start.turn.number];
  const made = staging.moves.filter((move) => move === refused?.move || deeds.some(({ what }) => what === move));
  for (const move of made) {
    const state = stateBefore(played, move);
    if (move.do === "advance" && move.told && move.ends) {
      [text, last] = [`${text}${text && ", then "}${playerName(state.turn.active)}'s turn ends`, undefined];
      turn = deeds.find(({ what }) => what === move)?.after.turn.number ?? turn;
    } else if (move.do === "advance" && move.told) {
      const isLater = move.step === "end" && state.turn.number > turn;
      const whose =
        move.whose === undefined
          ? `the next${isLater ? " turn's" : ""}`
          : `${playerName(move.whose)}'s${text && " next"}`;
      [text, last] = [`${text}${text && ", then "}${whose} ${stepName(move.step)} begins`, undefined];
      turn = deeds.find(({ what }) => what === move)?.after.turn.number ?? turn;
    }
    if (!("card" in move) || ("round" in move && move.round)) continue;
    const isResponse = state.zones.stack.length > 0 && move.do !== "block" && move.do !== "attack";
    const top = state.objects[state.zones.stack.at(-1) ?? -1];
    const isAimedAtTop = "targets" in move && move.targets?.includes(TOP_OF_STACK);
    const response =
      top?.kind === "triggered" && !isAimedAtTop ? `, and in response to ${topOfStack(state)} ` : ", and in response ";
    const later = state.turn.number === turn ? ", then " : `, then in ${playerName(state.turn.active)}'s next turn `;
    const link = text === "" ? "" : isResponse ? response : move.do === "block" ? " and " : later;
    const who = last === move.by && state.turn.number === turn ? "" : `${playerName(move.by)} `;
    const words = move === refused?.move ? `tries to ${infinitive(deedWords(played, move))}` : deedWords(played, move);
    const isOffTurn =
      text === "" && move.by !== state.turn.active && (pieceOf(staging, move.card)?.asked || move === refused?.move);
    text += `${link}${who}${words}${isOffTurn ? ` in ${playerName(state.turn.active)}'s turn` : ""}`;
    [last, turn] = [move.by, state.turn.number];
  }
  return made.some((move) => "round" in move && move.round === ROUNDS - 1) ? `${text}, ${ROUNDS} times over,` : text;
}

function described(played: Played, pieces: readonly Piece[]): string {
  const groups = Map.groupBy(pieces, (piece) => `${plainName(piece)}|${particulars(played, piece)}`);
  return listed(
    [...groups].map(([key, { length }]) => {
      const [name = "", details = ""] = key.split("|");
      const several = name.endsWith(" token")
        ? `${length} ${name}s`
        : `${length === 2 ? "two" : length} copies of ${name}`;
      return `${length > 1 ? several : name.endsWith(" token") ? `a ${name}` : name}${details}`;
    }),
  );
}

/** Whether the player's hand is empty, and a permanent of theirs counts the cards in it. */
function countsHands({ staging: { pieces, laden } }: Played, player: PlayerId): boolean {
  const own = pieces.filter(({ owner }) => owner === player);
  const counts = ({ asked, zone, card }: Piece): boolean =>
    asked &&
    zone === "battlefield" &&
    partsOf(
      "abilities",
      card.faces[0].abilities.filter(({ kind }) => kind === "static"),
      "amount",
    ).some((amount) => termsIn("amount", amount).includes("in: hand"));
  return laden !== player && own.some(counts) && !own.some(({ zone }) => zone === "hand");
}

function surroundings(played: Played): string[] {
  const { staging, refused, deeds } = played;
  const named = [
    ...deeds.flatMap(({ what }) => ("do" in what ? [what] : [])),
    ...(refused ? [refused.move] : []),
  ].flatMap((move) => [...piecesIn(move), ...helpersIn(move)]);
  const hosts = staging.pieces.flatMap(({ attachedTo }) => attachedTo ?? []);
  const rest = staging.pieces.filter(({ id }) => !named.includes(id) && !hosts.includes(id));
  return [ALICE, BOB].flatMap((player) => {
    const own = possessive(player);
    const placeOf = ({ zone, buried }: Piece): string =>
      zone === "battlefield"
        ? ""
        : zone === "exile"
          ? "in exile"
          : zone === "library"
            ? `${buried ? "at the bottom" : "on top"} of ${own} library`
            : zone === "command"
              ? "in the command zone"
              : `in ${own} ${zone}`;
    const groups = Map.groupBy(
      rest.filter(({ owner }) => owner === player),
      placeOf,
    );
    const parts = [
      ...[...groups].map(([place, pieces]) =>
        place ? `has ${described(played, pieces)} ${place}` : `controls ${described(played, pieces)}`,
      ),
      ...(staging.nearlyDead === player ? [`is at ${staging.lifeLeft ?? 1} life`] : []),
      ...(staging.rainbow === player ? ["has mana of every color"] : []),
      ...(countsHands(played, player) ? ["has no cards in hand"] : []),
      ...(staging.laden === player ? [`began with ${FULL_HAND} cards in hand`] : []),
      ...(staging.decked === player ? ["has an empty library"] : []),
    ];
    return parts.length > 0 ? [`${playerName(player)} ${parts.join(" and ")}`] : [];
  });
}

export function titleOf(played: Played): string {
  const done = doings(played);
  const around = surroundings(played).join(", and ");
  // The player who acted last needn't be named again.
  const last = [...done.matchAll(/\b(Alice|Bob) /g)].at(-1)?.[1];
  const there = last ? around.replace(new RegExp(`^${last} `), last === "Alice" ? "she " : "he ") : around;
  const flips = flipsIn(played);
  const luck =
    flips > 0
      ? `, and ${flips > 1 ? "every" : "the"} coin flip is ${played.staging.flips === "win" ? "won" : "lost"}`
      : "";
  const title = [done, there].filter(Boolean).join(" while ").replace(/,$/, "").concat(luck);
  return played.staging.crowded ? `In a game of four, ${title}` : capitalized(title);
}
