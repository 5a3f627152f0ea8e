/** What is voted for, and the words that read the result of a vote (701.38). */

import type { Amount, Condition, Filter, Ref } from "../../../cards/index.ts";
import { flag, oneOf, type Parser, phrase, table, token } from "../../parser/combinators.ts";
import { properName } from "../../parser/names.ts";

/** A word with no meaning in the rules, such as "grace", or the name of a place. */
export const voteWord: Parser<string> = oneOf(
  token(({ raw }) => (/^[a-z]{3,}$/.test(raw) ? raw : undefined)),
  properName,
);

/** "grace vote(s)", as the player who cast each. */
export const voters: Parser<Ref> = phrase`${voteWord} vote(s)`((word) => ({ ref: "voters", word }));

/** What follows "the number of" or "for each". */
export const votes: Parser<Amount> = oneOf<Amount>(
  phrase`${voters}`((of) => ({ amount: "count", of })),
  table<Amount>({
    "vote(s) you received": { amount: "votes", for: "you" },
    "opponent(s) who voted for a choice you didn't vote for": {
      amount: "count",
      of: "opponents who voted against you",
    },
  }),
);

export const votedFor: Parser<Filter> = table<Filter>({
  "with the most votes or tied for most votes": { is: "with most votes" },
  "with one or more votes": { is: "with votes" },
});

export const voteResult: Parser<Condition> = oneOf<Condition>(
  phrase`${voteWord} gets more votes ${flag("or the vote is tied")}`((word, orTied) => ({
    test: "most votes",
    word,
    ...(orTied && { orTied }),
  })),
  table<Condition>({ "no creature got votes": { test: "not", of: { test: "exists", of: "with votes" } } }),
);
