import type { Condition } from "../../cards/index.ts";
import { playerAt } from "../players.ts";
import { isPlayer } from "../state.ts";
import { isAfterBlocks } from "../turn/steps.ts";
import { colorIdentity } from "./color-identity.ts";
import { compare } from "./filters.ts";
import { chosenFor, findObject, includes, playersIn, type Query, satisfying } from "./query.ts";
import { withMostVotes } from "./votes.ts";

export function evaluateCondition(query: Query, condition: Condition): boolean {
  const { state } = query.view;
  switch (condition.test) {
    case "compare":
      return compare(query.amount(condition.left), condition.op, query.amount(condition.right));
    case "exists":
      return query
        .refs(condition.of)
        .some((entity) => !query.context.presentOnly || isPlayer(entity) || findObject(query, entity));
    case "matches":
      return (
        query.refs({
          ref: "all",
          filter: {
            ...condition.filter,
            is: condition.what,
            allOf: [...(condition.filter.allOf ?? []), { is: condition.filter.is }],
          },
        }).length > 0
      );
    case "among":
      return query.refs(condition.what).some((entity) => includes(query, condition.among, entity));
    case "some":
      return satisfying(query, condition.of, condition.condition).length > 0;
    case "step":
      return condition.steps.includes(state.turn.step);
    case "player mark":
      return playersIn(query, condition.who).some((player) => playerAt(state, player).marks.includes(condition.mark));
    case "chosen word":
      return chosenFor(query, "word") === condition.word;
    case "most votes": {
      const winners = withMostVotes(query.context);
      return winners.includes(condition.word) && (condition.orTied || winners.length === 1);
    }
    case "blockers declared":
      return state.turn.anyAttackers && isAfterBlocks(state.turn.step);
    case "commander color":
      return colorIdentity(state, query.context.you).includes(condition.color);
    case "time":
      return state.time === condition.is;
    case "and":
      return condition.of.every((part) => query.holds(part));
    case "or":
      return condition.of.some((part) => query.holds(part));
    case "not":
      return !query.holds(condition.of);
  }
}
