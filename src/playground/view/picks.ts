/**
 * Tracks what the reader is picking on the board at the moment shown, and turns the picks into a change to the game.
 */
import { useState } from "preact/hooks";
import { isTouchable } from "../machine.ts";
import type { Picked, Picking } from "../picking.ts";
import type { Point } from "../script/views.ts";
import type { Session } from "../session.ts";
import { isBetween, playNow } from "./moment.tsx";

export interface Picks {
  readonly picking: Picking | undefined;
  /** The last answer, if the same question has come back. */
  readonly repeatable: { readonly code: string; readonly label: string } | undefined;
  start(picking: Picking | undefined): void;
  act(picked: Picked, always?: boolean): void;
}

export function usePicks(session: Session): Picks {
  const { state } = session;
  const { point, isRevising, anchor } = state;
  const [begun, setBegun] = useState<{ point: Point | undefined; picking: Picking | undefined }>();
  const [last, setLast] = useState<{ slot: number; prompt: string; code: string }>();
  const asked =
    point?.asked && !isBetween(state, point) && (isRevising || !point.asked.isAnswered) ? point.asked : undefined;
  const aiming: Picking | undefined = state.aiming && { is: "aim", ...state.aiming };
  const picking: Picking | undefined =
    (begun && begun.point === point ? begun.picking : aiming) ??
    (asked && { is: "answer", question: asked.question, picked: [] });
  const isBack = asked && last?.prompt === asked.question.prompt && last.slot + 1 === asked.slot.statement;
  const option = isBack ? asked.question.options.find(({ code }) => code === last.code) : undefined;

  const start = (next: Picking | undefined): void => {
    setBegun({ point, picking: next });
    session.send({ type: "objected", refusal: undefined });
  };
  const act = ({ picking: next, code, refusal }: Picked, always?: boolean): void => {
    if (!point || !isTouchable(session.state)) return;
    if (next) start(next);
    else if (code === undefined) session.send({ type: "objected", refusal });
    else if (!asked) playNow(session, point, code);
    else {
      const { slot, question } = asked;
      const change = {
        kind: "answer",
        slot,
        line: `${point.players[question.player]}.choose(${code});`,
        always,
      } as const;
      setLast({ slot: slot.statement, prompt: question.prompt, code });
      session.send({ type: "touched", touch: { change, isNow: !isRevising && anchor !== "telling" } });
    }
  };
  return { picking, repeatable: option, start, act };
}
