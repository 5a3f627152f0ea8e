/** Giving a player cards, tokens and emblems, and finding them again. */

import { ZONES } from "../cards/index.ts";
import { foldName } from "../cards/names.ts";
import { attractionDeck } from "../core/attractions.ts";
import { isAttractionCard } from "../core/components.ts";
import { drawCards } from "../core/effects/zone.ts";
import { createObject, removeObject } from "../core/events/zones.ts";
import type { Game } from "../core/game.ts";
import { owned } from "../core/information.ts";
import { playerAt } from "../core/players.ts";
import { withinLimit } from "../core/refusal.ts";
import { place } from "../core/setup.ts";
import { revealCompanion } from "../core/start/companion.ts";
import { componentsOf, type GameObject, type ObjectId, type ObjectInformation, type PlayerId } from "../core/state.ts";
import { reachPriority, requireGameOn } from "../core/turn/priority.ts";
import { mayLookAt } from "../core/visibility.ts";
import { listed } from "../core/wording/names.ts";
import type { Card, CardsNamed, Player } from "./api.ts";
import { setCommanderCasts } from "./card-status.ts";
import { happening, settingUp } from "./changes.ts";
import { emblemFor, tokenFor } from "./described.ts";
import { isMeldedFace, putMelded } from "./melded.ts";
import { moveByEffect, PUT_OPTIONS, placement, putZone, requireCard } from "./placement.ts";
import { knownKeys, listOf, mistake, text, wholeNumber } from "./problem.ts";
import { cardsIn, type Seating } from "./seating.ts";

type Cards = Pick<
  Player,
  | "put"
  | "setLibrary"
  | "revealCompanion"
  | "addToSideboard"
  | "setAttractionDeck"
  | "addEmblem"
  | "createToken"
  | "draw"
  | "cards"
  | "card"
  | "library"
  | "emblems"
  | "commanders"
  | "canLookAt"
>;

export function playerCards(seating: Seating, id: PlayerId): Cards {
  const { session, handles, namedCards } = seating;
  const now = (): { readonly name: string } => playerAt(session.state, id);
  const objectsOf = (ids: readonly ObjectId[]): GameObject[] => ids.flatMap((one) => session.state.objects[one] ?? []);
  /** A new object's key is the next free id. */
  const nextKey = (): number => session.state.objects.length;
  return {
    put(zone, name, options = {}): Card {
      knownKeys(options, PUT_OPTIONS);
      const to = putZone(zone);
      text(name, "A card's name");
      const token = to === "battlefield" || options.token ? tokenFor(namedCards, name) : undefined;
      const card = token ?? namedCards.find(name);
      const how = { ...placement(handles, to, name, card, options), token: token !== undefined || options.token };
      if (how.token && options.asEffect) throw mistake("An effect creates a token. Use createToken(...) for that.");
      if (isMeldedFace(card) && !how.token) return putMelded(seating, id, to, card, how);
      const [key, casts] = [nextKey(), wholeNumber(options.commanderCasts ?? 0, "A number of casts")];
      session.act((game) => {
        if (casts > 0) setCommanderCasts(game, id, key, casts);
        if (!options.asEffect) return place(game, id, to, card, how);
        const made = createObject(game, { kind: "card", card, owner: id, commander: how.commander });
        return happening((later) => [moveByEffect(later, made, to, how)]);
      });
      return handles.card(key);
    },
    setLibrary<const Names extends readonly string[]>(names: Names): CardsNamed<Names> {
      const cards = listOf(names, "A library").map((name) => namedCards.find(text(name, "A card's name")));
      cards.forEach(requireCard);
      const last = nextKey() + cards.length - 1;
      const change = (game: Game): void => {
        const { view } = game;
        for (const old of owned(game.state, id, "library")) removeObject(game, old, view);
        for (const card of cards.toReversed()) createObject(game, { kind: "card", card, owner: id, zone: "library" });
      };
      const contents = cards.length === 0 ? "is empty" : `holds ${listed(cards.map(({ name }) => name))}`;
      session.act(settingUp(change, () => `${now().name}'s library ${contents}.`));
      return cards.map((_, depth) => handles.card(last - depth)) as CardsNamed<Names>;
    },
    revealCompanion(name): Card {
      const [card, key] = [namedCards.find(text(name, "A card's name")), nextKey()];
      session.act((game) => revealCompanion(game, id, card));
      return handles.card(key);
    },
    addToSideboard(name): Card {
      const [card, key] = [namedCards.find(text(name, "A card's name")), nextKey()];
      session.act(
        settingUp(
          (game) => createObject(game, { kind: "card", card, owner: id }),
          () => `${now().name} has ${card.name} outside the game.`,
        ),
      );
      return handles.card(key);
    },
    setAttractionDeck(names): readonly Card[] {
      const cards = listOf(names, "An Attraction deck").map((name) => namedCards.find(text(name, "A card's name")));
      const stray = cards.find((card) => !isAttractionCard({ kind: "card", card }));
      if (stray) throw mistake(`${stray.name} isn't an Attraction, so it can't be in an Attraction deck.`);
      const last = nextKey() + cards.length - 1;
      const change = (game: Game): void => {
        const { view } = game;
        for (const old of objectsOf(attractionDeck(game.state))) if (old.owner === id) removeObject(game, old.id, view);
        for (const card of cards.toReversed())
          createObject(game, { kind: "card", card, owner: id, zone: "command", faceDown: "hidden" });
      };
      session.act(
        settingUp(change, () => `${now().name}'s Attraction deck holds ${listed(cards.map(({ name }) => name))}.`),
      );
      return cards.map((_, depth) => handles.card(last - depth));
    },
    addEmblem(cardOrText): Card {
      const [card, key] = [emblemFor(namedCards, text(cardOrText, "An emblem's card or text")), nextKey()];
      session.act(
        settingUp(
          (game) => createObject(game, { kind: "emblem", card, owner: id, zone: "command" }),
          () => `${now().name} has ${card.name} in the command zone.`,
        ),
      );
      return handles.card(key);
    },
    createToken(description, count = 1): Card | undefined {
      const card = tokenFor(namedCards, text(description, "A token's description")) ?? namedCards.find(description);
      const { face } = placement(handles, "battlefield", description, card, {});
      const [amount, first] = [wholeNumber(count, "A number of tokens", 1), nextKey()];
      session.act(
        happening((game) => [
          { kind: "create", object: createObject(game, { kind: "token", card, face, owner: id }), player: id, amount },
        ]),
      );
      const made = session.state.history.find(({ kind, object = -1 }) => kind === "create" && object >= first)?.object;
      return made === undefined ? undefined : (handles.for(made) as Card);
    },
    draw(count = 1): void {
      withinLimit(wholeNumber(count, "A number of cards"), "cards");
      session.act(
        reachPriority((game) => {
          requireGameOn(game, id);
          drawCards(game, id, count, { byEffect: true });
          return reachPriority();
        }),
      );
    },
    cards: (zone): readonly string[] => cardsIn(seating, id, zone).map(({ characteristics }) => characteristics.name),
    card(name, zone, index = 0): Card {
      const wanted = foldName(text(name, "A card's name"));
      const called = ({ object, characteristics }: ObjectInformation): boolean =>
        [
          characteristics.name,
          characteristics.name.replace(/ Token$/, ""),
          ...componentsOf(object).flatMap(({ card }) => [card.name, card.faces[0].name]),
        ].some((own) => foldName(own) === wanted);
      const found = (zone ? [zone] : ZONES).flatMap((where) => cardsIn(seating, id, where)).filter(called)[index];
      if (!found)
        throw mistake(
          `${now().name} has no ${index > 0 ? "further " : ""}"${name}"${zone ? ` in this zone: ${zone}` : ""}.`,
        );
      return handles.card(found.object.key);
    },
    get library(): readonly string[] {
      return cardsIn(seating, id, "library")
        .map(({ characteristics }) => characteristics.name)
        .reverse();
    },
    get emblems(): readonly Card[] {
      return objectsOf(owned(session.state, id, "command"))
        .filter(({ kind, card }) => kind === "emblem" && card.layout !== "dungeon")
        .map(({ key }) => handles.card(key));
    },
    get commanders(): readonly Card[] {
      return objectsOf(ZONES.flatMap((zone) => session.state.zones[zone]))
        .flatMap(componentsOf)
        .filter(({ commander, owner }) => commander && owner === id)
        .toSorted((first, second) => first.key - second.key)
        .map(({ key }) => handles.card(key));
    },
    canLookAt(card): boolean {
      const object = handles.object(card);
      const question = session.pending?.question;
      // A player who is choosing among cards in a hand or a library, as in a search, is looking at them.
      const offered = question?.player === id && question.options.some(({ entity }) => entity === object);
      return (offered && (card.zone === "hand" || card.zone === "library")) || mayLookAt(session.view, id, object);
    },
  };
}
