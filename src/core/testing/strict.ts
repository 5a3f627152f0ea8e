/**
 * Holds a test to the questions that it expects. These faults are plain errors and not refusals, so that
 * `expectIllegal` can't mistake one for the illegal action that it is waiting for.
 */

import type { Answer, Game, Player } from "../../scenario/api.ts";

const GAME_ACTIONS = ["resolve", "resolveAll", "advanceTo"] as const;
const PLAYER_ACTIONS = ["put", "play", "cast", "activate", "turnFaceUp", "use", "attack", "block"] as const;

export function requireNoQuestion({ question }: Game, when: string): void {
  if (question)
    throw new Error(`An unexpected question for ${question.player.name} was open when ${when}: ${question.prompt}`);
}

function guard<Name extends string>(
  game: Game,
  actor: Record<Name, (...given: never[]) => unknown>,
  names: readonly Name[],
): void {
  for (const name of names) {
    const act = actor[name];
    actor[name] = (...given): unknown => {
      requireNoQuestion(game, `the test called ${name}`);
      return act(...given);
    };
  }
}

/** A script may answer a "may" and the choice after it with one word. A test may not, or a missing "may" would pass. */
function requireItsOwnQuestion({ question }: Game, answer: Answer): void {
  if (!question) throw new Error("An answer was left unused: the test called choose, but nothing is being asked.");
  const { options, prompt } = question;
  const yesOrNo = options.length === 2 && options.includes(true);
  if (yesOrNo && typeof answer !== "boolean") throw new Error(`Answer this with true or false first: ${prompt}`);
  if (!options.includes(true) && answer === true && options.length > 1)
    throw new Error(`The test said yes, but this isn't a question of yes or no: ${prompt}`);
}

export function makeGameStrict(game: Game): void {
  guard(game, game, GAME_ACTIONS);
}

export function makePlayerStrict(game: Game, player: Player): void {
  guard(game, player, PLAYER_ACTIONS);
  const { choose } = player;
  player.choose = (answer): void => {
    requireItsOwnQuestion(game, answer);
    choose(answer);
  };
}
