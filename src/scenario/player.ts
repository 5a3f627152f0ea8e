/** A player, as a script sees one. */

import { inPoolOrder } from "../core/mana/pool.ts";
import { areOpponents, playerAt } from "../core/players.ts";
import { Refusal, withinLimit } from "../core/refusal.ts";
import type { PlayerId, PlayerState } from "../core/state.ts";
import { manaText } from "../core/wording/events.ts";
import { repliesFor } from "./answers.ts";
import type { Answer, Player } from "./api.ts";
import { counterMethods, joined, settingUp } from "./changes.ts";
import { playerCards } from "./player-cards.ts";
import { manaIn, playerPlays } from "./player-plays.ts";
import { playerStatus } from "./player-status.ts";
import { mistake, text } from "./problem.ts";
import type { Seating } from "./seating.ts";

const MAX_SHEETS = 3;

export function createPlayer(seating: Seating, id: PlayerId): Player {
  const { session, handles, namedCards } = seating;
  const now = (): PlayerState => playerAt(session.state, id);
  const setUp = (change: Partial<PlayerState>, told: string): void =>
    session.act(
      settingUp(
        (game) => game.updatePlayer(id, change),
        () => `${now().name} ${told}.`,
      ),
    );
  const basics = {
    addMana(mana: string): void {
      const added = manaIn(mana).map((type) => ({ type }));
      withinLimit(now().pool.length + added.length, "mana in one pool");
      setUp({ pool: [...now().pool, ...added] }, `has ${manaText(added)} to spend`);
    },
    useStickers(...names: string[]): void {
      const sheets = names.map((name) => namedCards.find(text(name, "A sticker sheet's name")));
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
      if (question.forTeam ? areOpponents(session.state, question.player, id) : question.player !== id)
        throw new Refusal(
          `That is for ${handles.player(question.player).name} to answer: ${question.prompt}`,
          question.rule,
        );
      const job = { question, view: session.view, handles, namedCards };
      session.answer(pending, ...repliesFor(job, answer, (reply) => session.foresee(pending, reply)));
    },
    get name(): string {
      return now().name;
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
  };
  const counters = counterMethods(
    session,
    () => id,
    () => now().counters,
  );
  return joined(joined(joined(basics, playerStatus(seating, id)), playerCards(seating, id)), {
    ...counters,
    ...playerPlays(seating, id),
  });
}
