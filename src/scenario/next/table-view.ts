/** The table as a set-up sees it: how the script names each card, and the statuses that the boards don't show. */

import { attractionDeck } from "../../core/attractions.ts";
import { isPermanentCard } from "../../core/characteristics.ts";
import { dungeonOf, roomNames } from "../../core/effects/dungeons.ts";
import { ringLevel } from "../../core/effects/ring.ts";
import { objectsIn } from "../../core/information.ts";
import { playerAt } from "../../core/players.ts";
import type { Attempt } from "../../core/stages.ts";
import { isPlayer, type ObjectInformation, type PlayerId, type State } from "../../core/state.ts";
import { isSummoningSick } from "../../core/summoning-sickness.ts";
import type { Seating } from "../seating.ts";
import { declarationsIn } from "./declarations.ts";
import { codeFor, reasonOf } from "./naming.ts";
import type { CardStatus, SeatStatus, TableView } from "./views.ts";

const OPEN_ZONES = ["battlefield", "stack", "hand", "graveyard", "exile", "command"] as const;
/** No board shows more of a library than this. */
const LIBRARY_DEPTH = 5;

function cardStatus(seating: Seating, info: ObjectInformation): CardStatus {
  const { object, characteristics } = info;
  const { key, zone, owner, card, face, attachedTo } = object;
  const { state, view } = seating.session;
  const casts = playerAt(state, owner).commanderCasts[key] ?? 0;
  const isTwoFaced = zone === "battlefield" && (card.layout === "transform" || card.layout === "modal");
  return {
    key,
    code: codeFor(seating, object.id),
    name: (card.faces[face] ?? card.faces[0]).name,
    zone,
    owner,
    controller: characteristics.controller,
    isPermanentCard: isPermanentCard(card.faces[0]),
    isNew: object.arrivedOnTurn === state.turn.number || isSummoningSick(view, info, "attack"),
    enchantedPlayer: attachedTo !== undefined && isPlayer(attachedTo) ? attachedTo : undefined,
    commanderCasts: object.commander ? casts : undefined,
    transformed: isTwoFaced ? face === 1 : undefined,
    designations: Object.keys(object.marks),
  };
}

function dungeonStatus(state: State, player: PlayerId): SeatStatus["dungeon"] {
  const dungeon = dungeonOf({ state }, player);
  return (
    dungeon && { name: dungeon.card.name, room: String(dungeon.chosen.word), rooms: roomNames(dungeon.card.faces[0]) }
  );
}

function dueIn(seating: Seating, before: State, { state, trace, question }: Attempt): TableView["due"] {
  const actions = trace
    .filter(({ kind }) => kind === "state-based")
    .map(({ text, rule }) => reasonOf(seating, { message: text, rule }));
  if (question) actions.push(reasonOf(seating, { message: question.prompt, rule: question.rule }));
  const leaving = before.zones.battlefield.flatMap((id) => (state.objects[id] ? [] : (before.objects[id]?.key ?? [])));
  return actions.length > 0 ? { actions, leaving } : undefined;
}

/** `checked` is the game after its state-based actions. There is none while a question is open. */
export function tableView(seating: Seating, checked: Attempt | undefined): TableView {
  const { view, state } = seating.session;
  const libraries = Map.groupBy(objectsIn(view, "library"), ({ object }) => object.owner);
  const attractions = attractionDeck(state)
    .flatMap((id) => state.objects[id] ?? [])
    .reverse();
  const shown = [
    ...OPEN_ZONES.flatMap((zone) => objectsIn(view, zone)),
    ...[...libraries.values()].flatMap((library) => library.slice(-LIBRARY_DEPTH)),
  ];
  return {
    cards: shown.map((info) => cardStatus(seating, info)),
    seats: state.players.map(({ speed, marks, commanderDamage }, seat) => ({
      speed,
      commanderDamage,
      ringLevel: ringLevel(state, seat as PlayerId),
      hasCitysBlessing: marks.includes("city's blessing"),
      hasEnduringStory: marks.includes("enduring story"),
      hasCompletedDungeon: marks.includes("completed a dungeon"),
      attractions: attractions.filter(({ owner }) => owner === seat).map(({ card }) => card.name),
      dungeon: dungeonStatus(state, seat as PlayerId),
    })),
    monarch: state.monarch,
    initiative: state.initiative,
    startingLife: playerAt(state, state.turn.active).startingLife,
    dayNight: state.time,
    landsPlayed: state.turn.landsPlayed[state.turn.active] ?? 0,
    suppliesMana: state.manaSupplied,
    due: checked && dueIn(seating, state, checked),
    declarations: checked ? declarationsIn(seating, checked.state) : [],
  };
}
