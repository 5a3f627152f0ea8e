/** Abilities that an instruction creates: delayed and reflexive triggers. */

import type { Trigger } from "../../../cards/index.ts";
import { opening } from "../../parser/boundaries.ts";
import { node, oneOf, type Parser, phrase, table, use } from "../../parser/combinators.ts";
import type { Effects } from "../../tree/meanings.ts";
import { framed } from "../nodes.ts";
import type { Instruction } from "../verbs/deeds.ts";

/** "at the beginning of the next end step". */
export const nextStep: Parser<Trigger> = table<Trigger>({
  "at the beginning of the next end step": { on: [{ event: "step", step: "end" }] },
  "at the beginning of your next end step": { on: [{ event: "step", step: "end", player: "you" }] },
  "at the beginning of the next [turn's] upkeep": { on: [{ event: "step", step: "upkeep" }] },
  "at the beginning of your next upkeep": { on: [{ event: "step", step: "upkeep", player: "you" }] },
  "at the beginning of the first upkeep": { on: [{ event: "step", step: "upkeep" }] },
  "at the beginning of your first upkeep": { on: [{ event: "step", step: "upkeep", player: "you" }] },
  "at the beginning of your first main phase of the game": {
    on: [{ event: "step", step: "precombat main", player: "you" }],
  },
  "at the beginning of the next cleanup step": { on: [{ event: "step", step: "cleanup" }] },
  "at the beginning of your next main phase": {
    on: [
      { event: "step", step: "precombat main", player: "you" },
      { event: "step", step: "postcombat main", player: "you" },
    ],
  },
  "at end of combat|at the end of combat": { on: [{ event: "step", step: "end of combat" }] },
});

/** An instruction after the time or the event that it waits for. */
export function delayed(instructions: Instruction): Instruction {
  const waiting = (word: "when" | "whenever"): Instruction =>
    node`${opening(word, use("trigger"))} , ${instructions}`((event, does) => ({
      is: "delayed trigger",
      repeats: word === "whenever",
      event,
      does,
    }));
  return oneOf<Effects>(
    node`${nextStep} , ${instructions}`((time, does) => ({ is: "at a later step", time, does })),
    phrase`at the beginning of each combat this turn , ${framed("no targets", instructions)}`((effects) => [
      {
        do: "delay",
        trigger: { on: [{ event: "step", step: "beginning of combat" }] },
        body: { effects },
        until: "end of turn",
        repeats: true,
      },
    ]),
    waiting("when"),
    waiting("whenever"),
  );
}
