/** A player, as a script sees one. */

import { type CardDefinition, parseManaCost, type ManaType as Type, ZONES } from "../cards/index.ts";
import { foldName } from "../cards/names.ts";
import { attacking, blocking, type Play, playing } from "../core/actions.ts";
import type { Announcement as Announced } from "../core/casting/announcement.ts";
import { isPermanentCard } from "../core/characteristics.ts";
import { objectsIn } from "../core/information.ts";
import { inPoolOrder } from "../core/mana/pool.ts";
import { playerAt } from "../core/players.ts";
import { Refusal, withinLimit } from "../core/refusal.ts";
import { type Placement, place } from "../core/setup.ts";
import type { ObjectInformation, PlayerId, PlayerState, State } from "../core/state.ts";
import { manaText } from "../core/wording/events.ts";
import { repliesFor } from "./answers.ts";
import type { Announcement, Answer, Card, Player, PutOptions, Zone } from "./api.ts";
import { countIn, type Handles } from "./handles.ts";
import { knownKeys, listOf, mistake, oneOf, text, wholeNumber } from "./problem.ts";
import type { Renumbering } from "./renumbering.ts";
import type { Session } from "./session.ts";
import type { Shelf } from "./shelf.ts";

export interface Seating {
  readonly session: Session;
  readonly handles: Handles;
  readonly shelf: Shelf;
  readonly renumbering: Renumbering;
}

const PUT_ZONES = ["battlefield", "hand", "library", "graveyard", "exile", "command"] as const;
const MAX_SHEETS = 3;

function manaIn(mana: string): Type[] {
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

function placement(
  { handles }: Seating,
  zone: Zone,
  name: string,
  card: CardDefinition,
  options: PutOptions,
): Placement {
  const { attachedTo, controller, counters = {}, damage, transformed, ...plain } = options;
  const back =
    transformed ||
    (card.layout !== "split" &&
      card.layout !== "adventure" &&
      foldName(card.faces[1]?.name ?? "") === foldName(name) &&
      zone === "battlefield");
  const face = card.faces[back ? 1 : 0];
  if (card.layout === "stickers")
    throw mistake(`${card.name} is a sticker sheet, not a card. Give it to a player with useStickers(...).`);
  if (card.layout === "dungeon") throw mistake(`${card.name} is a dungeon. Name it when a card has you venture.`);
  if (!face) throw mistake(`${card.name} has no back face.`);
  if (zone === "battlefield" && !options.faceDown && !isPermanentCard(face))
    throw mistake(
      `${face.name} isn't a permanent card, so it can't be on the battlefield. Put it in a hand and cast it.`,
    );
  return {
    ...plain,
    commander: options.commander ?? zone === "command",
    face: back ? 1 : undefined,
    attachedTo: attachedTo && handles.entity(attachedTo),
    controller: controller && handles.playerId(controller),
    damage: wholeNumber(damage ?? 0, "Damage"),
    counters: Object.fromEntries(
      Object.entries(counters).map(([kind, count]) => [kind.toLowerCase(), wholeNumber(count, "A number of counters")]),
    ),
  };
}

/** What `cards` lists, and `card` counts through. */
export function cardsIn({ session }: Pick<Seating, "session">, id: PlayerId, zone: Zone): ObjectInformation[] {
  return objectsIn(session.view, oneOf(zone, ZONES, "a zone")).filter(
    ({ object, characteristics }) =>
      characteristics.controller === id && !object.ability && object.kind !== "designation",
  );
}

export function createPlayer(seating: Seating, id: PlayerId): Player {
  const { session, handles, shelf } = seating;
  const now = (): PlayerState => playerAt(session.state, id);
  const setUp = (change: Partial<PlayerState>, told: string): void =>
    session.act((game) => {
      game.updatePlayer(id, change);
      game.log("setup", undefined, () => `${now().name} ${told}.`);
    });
  const make = (card: Card, options: Announcement, play: Play): void =>
    session.act(
      playing(
        id,
        (state) => handles.object(card, state),
        (state) => ({ ...announced(seating, options, state), ...play }),
      ),
    );
  return {
    put(zone, name, options = {}): Card {
      knownKeys(options, [
        "tapped",
        "summoningSick",
        "counters",
        "attachedTo",
        "controller",
        "damage",
        "token",
        "faceDown",
        "transformed",
        "commander",
      ]);
      const to = oneOf(zone, PUT_ZONES, "a zone that a card can be put in");
      const card = shelf.find(text(name, "A card's name"), options.token);
      const how = placement(seating, to, name, card, options);
      const key = session.state.objects.length;
      session.act((game) => place(game, id, to, card, how));
      return handles.card(key);
    },
    addMana(mana): void {
      const added = manaIn(mana).map((type) => ({ type }));
      withinLimit(now().pool.length + added.length, "mana in one pool");
      setUp({ pool: [...now().pool, ...added] }, `has ${manaText(added)} to spend`);
    },
    addCounters(kind, count): void {
      const total = countIn(now().counters, kind) + wholeNumber(count, "A number of counters", 1);
      setUp(
        { counters: { ...now().counters, [kind.toLowerCase()]: total } },
        `has ${total} ${kind} counter${total === 1 ? "" : "s"}`,
      );
    },
    useStickers(...names): void {
      const sheets = names.map((name) => shelf.find(text(name, "A sticker sheet's name")));
      const card = sheets.find(({ layout }) => layout !== "stickers");
      if (card) throw mistake(`${card.name} is a card, not a sticker sheet.`);
      const stickers = [
        ...now().stickers,
        ...sheets.flatMap(({ name, stickers: own = [] }) => own.map((sticker) => ({ sheet: name, sticker }))),
      ];
      if (new Set(now().stickers.map(({ sheet }) => sheet)).size + sheets.length > MAX_SHEETS)
        throw new Refusal("A player has access to at most three sticker sheets in a game.", "123.2a", "123.2b");
      setUp({ stickers }, `has the stickers of ${sheets.map(({ name }) => name).join(", ")}`);
    },
    choose(answer: Answer): void {
      const { pending } = session;
      if (!pending)
        throw new Refusal(
          "There is no question to answer now. A choice with only one possible outcome isn't asked.",
          "608.2d",
        );
      const { question } = pending;
      if (question.player !== id)
        throw new Refusal(
          `That is for ${handles.player(question.player).name} to answer: ${question.prompt}`,
          question.rule,
        );
      const job = { question, view: session.view, handles, shelf };
      session.answer(pending, ...repliesFor(job, answer, (reply) => session.foresee(pending, reply)));
    },
    play: (land, options = {}): void => make(land, options, { kind: "play" }),
    cast: (card, options = {}): void => make(card, options, { kind: "cast" }),
    activate: (card, options = {}): void => make(card, options, { kind: "activate", ability: options.ability }),
    turnFaceUp: (card, options = {}): void => make(card, options, { kind: "turn face up" }),
    use: (card, name, options = {}): void => make(card, options, { kind: "special", name }),
    attack(...attackers): void {
      const pairs = attackers.map((one): readonly [unknown, unknown?] =>
        Array.isArray(one) ? [one[0], one[1]] : [one],
      );
      session.act(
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
    get name(): string {
      return now().name;
    },
    get life(): number {
      return now().life;
    },
    set life(life: number) {
      setUp({ life: wholeNumber(life, "A life total", Number.MIN_SAFE_INTEGER) }, `is at ${life} life`);
    },
    get lost(): boolean {
      return now().lost;
    },
    get revealed(): readonly string[] {
      return session.entries.flatMap(({ revealed }) => (revealed?.player === id ? revealed.names : []));
    },
    get manaPool(): string {
      return manaText(inPoolOrder(now().pool));
    },
    cards: (zone): readonly string[] => cardsIn(seating, id, zone).map(({ characteristics }) => characteristics.name),
    card(name, zone, index = 0): Card {
      const wanted = foldName(text(name, "A card's name"));
      const called = ({ object, characteristics }: ObjectInformation): boolean =>
        [
          characteristics.name,
          characteristics.name.replace(/ Token$/, ""),
          object.card.name,
          object.card.faces[0].name,
        ].some((own) => foldName(own) === wanted);
      const found = (zone ? [zone] : ZONES).flatMap((where) => cardsIn(seating, id, where)).filter(called)[index];
      if (!found)
        throw mistake(
          `${now().name} has no ${index > 0 ? "further " : ""}"${name}"${zone ? ` in this zone: ${zone}` : ""}.`,
        );
      return handles.card(found.object.key);
    },
    counters: (kind): number => countIn(now().counters, kind),
  };
}
