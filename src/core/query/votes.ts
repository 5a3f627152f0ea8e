/** Reading the result of a vote (701.38). */

import { opponentsOf } from "../players.ts";
import type { Context, PlayerId, State, Vote } from "../state.ts";

type Choice = Vote["choice"];

/** The voter of each vote for this choice, in the vote of the present resolution. */
export function votersFor({ memory }: Context, choice: Choice): PlayerId[] {
  return (memory.votes ?? []).filter((vote) => vote.choice === choice).map(({ voter }) => voter);
}

/** The choices that got at least one vote. */
export function withVotes({ memory }: Context): Choice[] {
  return [...new Set(memory.votes?.map(({ choice }) => choice))];
}

/** The choices that got the most votes, or tied for it. */
export function withMostVotes(context: Context): Choice[] {
  const most = Math.max(...withVotes(context).map((choice) => votersFor(context, choice).length));
  return withVotes(context).filter((choice) => votersFor(context, choice).length === most);
}

/** In the vote that triggered the ability: the opponents with a vote that is, or isn't, the same as one of yours. */
export function opponentsVoting(state: State, { event, you }: Context, alike: boolean): PlayerId[] {
  const votes = (event?.kind === "action" && event.votes) || [];
  const yours = votes.filter(({ voter }) => voter === you).map(({ choice }) => choice);
  return opponentsOf(state, you).filter((player) =>
    votes.some(({ voter, choice }) => voter === player && yours.includes(choice) === alike),
  );
}
