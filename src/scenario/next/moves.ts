/** Every play that a player might try with one object, and why each illegal one is illegal. */

import { quoteAlone } from "../../cards/describe/quotation.ts";
import { attacking, attempt, blocking, ENGINE, type Play, playing } from "../../core/actions.ts";
import { playableFaces } from "../../core/casting/ways.ts";
import { abilitiesOf, has, isA } from "../../core/characteristics.ts";
import { attackers } from "../../core/combat/participants.ts";
import { Game } from "../../core/game.ts";
import { currentOrLastKnown } from "../../core/information.ts";
import { candidates } from "../../core/legal.ts";
import { isActive, playersFrom } from "../../core/players.ts";
import { targetsOf } from "../../core/query/filters.ts";
import { LimitReached, OnlyShieldedTargets, Unsupported } from "../../core/refusal.ts";
import type { Action, Attempt } from "../../core/stages.ts";
import type { ObjectInformation, PlayerId, State } from "../../core/state.ts";
import { View } from "../../core/view.ts";
import { nameOf } from "../../core/wording/names.ts";
import { newest } from "../handles.ts";
import type { Seating } from "../seating.ts";
import { declarationsIn } from "./declarations.ts";
import { codeFor, reasonOf, thingOf } from "./naming.ts";
import type { MoveView, Reason } from "./views.ts";

/** The engine asks for these only when mana alone can't pay, so using them anyway is a play of its own. */
const HELPING = ["convoke", "improvise", "delve"] as const;

/** Undefined if the engine can't finish the action. It is then offered, and says so when it is taken. */
function tried(state: State, action: Action): Attempt | undefined {
  try {
    return attempt(state, action, []);
  } catch (error) {
    if (error instanceof Unsupported || error instanceof LimitReached) return undefined;
    throw error;
  }
}

/**
 * The plays that the engine would consider. For the object's controller, it adds those that only look possible, such as
 * casting from a graveyard.
 */
function thinkable(game: Game, player: PlayerId, info: ObjectInformation): Play[] {
  const { object, characteristics } = info;
  const plays = candidates(game, player, info);
  if (characteristics.controller === player && !object.ability) {
    const isLoose = object.zone !== "battlefield" && object.zone !== "stack" && object.kind === "card";
    for (const [, face] of isLoose ? playableFaces(info) : [])
      plays.push({ kind: isA(face, "land") ? "play" : "cast" });
    if (object.zone === "battlefield" || object.zone === "graveyard")
      for (const ability of abilitiesOf(characteristics, "activated").keys()) plays.push({ kind: "activate", ability });
  }
  // The engine pays a Phyrexian symbol with mana whenever it can, so paying with life is a play of its own.
  const phyrexian = plays.some(({ kind }) => kind === "cast") ? (characteristics.manaCost.match(/P\}/g) ?? []) : [];
  for (const index of phyrexian.keys()) plays.push({ kind: "cast", life: index + 1 });
  return [...new Map(plays.map((play) => [JSON.stringify(play), play])).values()];
}

/** The play's words on a button, its method, and the options that its call needs. */
function spelled(
  { characteristics }: ObjectInformation,
  play: Play,
): { label: string; paraphrased?: boolean; call: string; more?: string } {
  if (play.kind === "activate") {
    const abilities = abilitiesOf(characteristics, "activated");
    const instance = abilities[play.ability ?? 0];
    const quote = instance && quoteAlone(instance.from ?? instance.ability, characteristics.name || "this permanent");
    return {
      label: quote?.text ?? "Activate it",
      paraphrased: quote?.paraphrased,
      call: "activate",
      more: abilities.length > 1 ? `ability: ${play.ability}` : undefined,
    };
  }
  if (play.kind === "special" && play.name === "end effect") return { label: "Pay to end the effect", call: "use" };
  if (play.kind === "special") return { label: `${play.name.replace(/^./, (c) => c.toUpperCase())} it`, call: "use" };
  if (play.kind === "turn face up") return { label: "Turn it face up", call: "turnFaceUp" };
  if (play.life) return { label: `Cast it, paying ${2 * play.life} life`, call: "cast", more: `life: ${play.life}` };
  return { label: play.kind === "cast" ? "Cast it" : "Play it", call: play.kind };
}

function playMove(seating: Seating, state: State, player: PlayerId, info: ObjectInformation, play: Play): MoveView {
  const { id } = info.object;
  const made = tried(
    state,
    playing(
      player,
      () => id,
      () => play,
    ),
  );
  const { label, paraphrased, call, more } = spelled(info, play);
  const named = play.kind === "special" ? `, ${JSON.stringify(play.name)}` : "";
  const opening = `${codeFor(seating, player)}.${call}(${codeFor(seating, id)}${named}`;
  const move: MoveView = {
    kind: play.kind === "turn face up" ? "special" : play.kind,
    label: player === info.characteristics.controller ? label : `${nameOf(View.of(state), player)}: ${label}`,
    paraphrased,
    player,
    code: `${opening}${more ? `, { ${more} }` : ""});`,
  };
  const refusal = made?.refusal instanceof OnlyShieldedTargets ? made.refusal.shield : made?.refusal;
  if (refusal) return { ...move, obstacle: reasonOf(seating, refusal) };
  const own = made?.state.zones.stack[state.zones.stack.length];
  if (!made || made.question || own === undefined) return move;
  const after = View.of(made.state);
  const stacked = currentOrLastKnown(after, own);
  const [target, another] = stacked.object.kind === "triggered" ? [] : targetsOf(stacked);
  if (target === undefined || another !== undefined) return move;
  const before = `${opening}, { ${more ? `${more}, ` : ""}targets: [`;
  return { ...move, aim: { target: thingOf(after, target), before, after: "] });" } };
}

/** Attacking with the creature, or blocking with it if something is attacking. */
function combatMove(seating: Seating, state: State, { object, characteristics }: ObjectInformation): MoveView {
  const view = View.of(state);
  const { controller: player } = characteristics;
  const [attacker] = isActive(state, player) ? [] : attackers(view);
  const kind = attacker ? "block" : "attack";
  const thing = thingOf(view, object.id);
  const listed = declarationsIn(seating, state)
    .flatMap(({ creatures }) => creatures)
    .find((creature) => creature.thing === thing);
  const untimely = (): Reason | undefined => {
    const action = attacker
      ? blocking(player, () => [[object.id, attacker.object.id]])
      : attacking(player, () => [[object.id, undefined]]);
    const refusal = tried(state, action)?.refusal;
    return refusal && reasonOf(seating, refusal);
  };
  const barred = listed?.obstacles.every(Boolean) ? (listed.obstacles[0] ?? undefined) : undefined;
  return { kind, label: attacker ? "Block with it" : "Attack with it", player, obstacle: listed ? barred : untimely() };
}

/** `state` has had its state-based actions. An object that they removed has no moves. */
export function movesWith(seating: Seating, state: State, key: number): MoveView[] {
  const id = newest(seating.session.state, key);
  if (!state.objects[id]) return [];
  const game = new Game(state, ENGINE, []);
  const info = currentOrLastKnown(game.view, id);
  const plays = playersFrom(state).flatMap((player) =>
    thinkable(game, player, info).map((play) => playMove(seating, state, player, info, play)),
  );
  const { object, characteristics } = info;
  const cast = plays.find(({ kind, obstacle }) => kind === "cast" && !obstacle);
  const help = HELPING.find((keyword) => has(characteristics, keyword));
  if (cast && help) {
    const before = `${codeFor(seating, cast.player as PlayerId)}.cast(${codeFor(seating, id)}, { helpers: [`;
    plays.push({
      kind: "cast",
      label: `Cast it with ${help}`,
      player: cast.player,
      helped: { zone: help === "delve" ? "graveyard" : "battlefield", before, after: "] });" },
    });
  }
  const isIdle = object.attacking === undefined && !object.blocking;
  const fights = isIdle && object.zone === "battlefield" && isA(characteristics, "creature");
  return fights ? [combatMove(seating, state, info), ...plays] : plays;
}
