/** Voting (701.38). */

import { confirm, type Offered, offer, offerWords, pickMany } from "../ask.ts";
import { performEvents } from "../events/perform-events.ts";
import type { Game } from "../game.ts";
import { playersFrom } from "../players.ts";
import type { Context, PlayerId, Vote } from "../state.ts";
import * as prompts from "../wording/prompts/effects.ts";
import * as story from "../wording/story/effects.ts";
import { available, type EffectOf } from "./objects.ts";
import type { Outcome } from "./outcome.ts";

/** Who decides this player's votes. Of several effects that say so, the one that began last wins. */
function decider(game: Game, voter: PlayerId): PlayerId {
  const choosers = playersFrom(game.state).flatMap((player) =>
    game.view.rulesOn(player, "chooses votes").map(({ query }) => ({ player, source: query.context.source })),
  );
  return choosers.sort((first, second) => first.source - second.source).at(-1)?.player ?? voter;
}

/** 701.38d: a player's extra votes come straight after their first. */
function votesOf(game: Game, context: Context, voter: PlayerId, { words = [], among, upTo }: EffectOf<"vote">): Vote[] {
  const options: Offered<Vote["choice"]>[] = among
    ? offer(game, available(game.query({ ...context, actor: voter }), among))
    : offerWords(words);
  if (options.length === 0) return [];
  const asking = {
    player: decider(game, voter),
    rule: "701.38a",
    prompt: (): string => prompts.howToVote(game.view, voter, context.source),
  };
  const cast = (): Vote[] => pickMany(game, asking, options, upTo ? 0 : 1, 1).map((choice) => ({ voter, choice }));
  const again = (): boolean => confirm(game, { player: voter, rule: "701.38d", prompt: prompts.voteAgain });
  return [
    ...cast(),
    ...game.view.rulesOn(voter, "extra vote").flatMap(cast),
    ...game.view.rulesOn(voter, "may vote again").flatMap(() => (again() ? cast() : [])),
  ];
}

export function vote(game: Game, context: Context, effect: EffectOf<"vote">): Outcome {
  const voters = effect.secret ? playersFrom(game.state) : playersFrom(game.state, context.you);
  const votes = voters.flatMap((voter) => votesOf(game, context, voter, effect));
  context.memory.votes = votes;
  game.log("event", "701.38a", () => story.votes(game.view, votes));
  performEvents(game, [{ kind: "action", name: "finish voting", votes }]);
  return {};
}
