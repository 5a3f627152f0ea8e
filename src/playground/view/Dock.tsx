/** The bar under the board, which stays in sight: what just happened, what is asked, and how to play on. */
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { DeclarationView, Thing } from "../../scenario/next/views.ts";
import type { Touch } from "../machine.ts";
import { codeOf, declarationLine, gatheredLine, type Picking, withEveryAttacker } from "../picking.ts";
import type { Point } from "../script/views.ts";
import type { Session } from "../session.ts";
import { Because, Button, Menu, Refused, Stepper } from "./controls.tsx";
import { isBetween, NobodyActs, playNow, Waiting } from "./moment.tsx";
import type { Picks } from "./picks.ts";
import { Question } from "./Question.tsx";
import { Recent } from "./Recent.tsx";
import { Words } from "./Words.tsx";

interface Props {
  readonly session: Session;
  readonly picks: Picks;
  /** False while a sheet is open, which shows the refusal itself. */
  readonly showsRefusal: boolean;
  nameOf(thing: Thing): string;
  twinOf(thing: Thing | undefined): string;
}

type AtPoint = Props & { readonly point: Point };

const MOST_DUE = 3;

export function Dock(props: Props): JSX.Element {
  const { session, picks, showsRefusal } = props;
  const { point, refusal } = session.state;
  const box = useRef<HTMLFieldSetElement>(null);
  const hadFocus = box.current?.contains(document.activeElement);
  // The button that was pressed is often gone, and the focus with it.
  useLayoutEffect(() => {
    if (hadFocus && document.activeElement === document.body) box.current?.focus({ preventScroll: true });
  });
  // After a change, scroll to show the part of the board that the dock would cover. If the change was to the game's
  // set-up, scroll to the new outcome at the top instead.
  const { ran, isTyped, since } = session.state;
  const shown = useRef(ran);
  useLayoutEffect(() => {
    const [dock, board, frame] = [box.current, box.current?.previousElementSibling, box.current?.closest(".pg")];
    const isNew = shown.current !== ran && !isTyped && dock?.closest("[data-awake]");
    shown.current = ran;
    if (!isNew || !dock || !board || !frame) return;
    const { top } = frame.getBoundingClientRect();
    const covered = board.getBoundingClientRect().bottom - dock.getBoundingClientRect().top;
    const isReplayed = since === undefined && point?.start !== undefined;
    scrollBy(0, top < 0 ? (isReplayed ? top : 0) : Math.max(0, Math.min(covered, top)));
  });
  const isPicking = picks.picking !== undefined && picks.picking.is !== "answer";
  return (
    <fieldset class="pg-dock" aria-label="Play on" tabIndex={-1} ref={box}>
      {!isPicking && !refusal && <Recent key={ran} state={session.state} />}
      {showsRefusal && <Refused refusal={refusal} />}
      {!point && <Waiting session={session} />}
      {point &&
        (picks.picking ? (
          <Asking {...props} point={point} picking={picks.picking} />
        ) : (
          <Onward {...props} point={point} />
        ))}
    </fieldset>
  );
}

function Undo({ session }: { session: Session }): JSX.Element | null {
  if (session.state.undoable.length === 0) return null;
  return (
    <button type="button" class="button pg-undo" onClick={() => session.send({ type: "undo" })}>
      Undo
    </button>
  );
}

function Asking(props: AtPoint & { picking: Picking }): JSX.Element {
  const { session, point, picks, picking, nameOf, twinOf } = props;
  const cancel = <Button press={() => picks.start(undefined)}>Cancel</Button>;
  if (picking.is === "aim") {
    const { target, before, after } = picking.aim;
    return (
      <div class="pg-question">
        <p>
          <b>{picking.name} has only one legal target.</b> Touch anything else to hear why not.
        </p>
        <p class="pg-row">
          <Button isPrimary press={() => picks.act({ code: before + codeOf(point, target) + after })}>
            Target {nameOf(target)}
          </Button>
          {cancel}
        </p>
      </div>
    );
  }
  if (picking.is === "gather") {
    const { prompt, picked, amount } = picking;
    return (
      <div class="pg-question">
        <p>
          <b>{prompt}</b>
        </p>
        {amount !== undefined && (
          <Stepper label="Amount" value={amount} min={1} set={(to) => picks.start({ ...picking, amount: to })} />
        )}
        <p class="pg-row">
          {picked && (
            <Button isPrimary press={() => picks.act({ code: gatheredLine(picking, picked, point) })}>
              Done
            </Button>
          )}
          {cancel}
        </p>
      </div>
    );
  }
  if (picking.is === "declare") {
    const { declaration, pairs, held } = picking;
    const { kind, against } = declaration;
    const count = new Set(pairs.map(([creature]) => creature)).size;
    const then = kind === "attack" ? "what it attacks instead" : "the attacker that it blocks";
    const verb = kind === "attack" ? "Attack" : "Block";
    return (
      <div class="pg-question">
        <p>
          <b>Touch the creatures that {kind}.</b> {against.length > 1 && held && `For ${nameOf(held)}, touch ${then}.`}
        </p>
        <p class="pg-row">
          <Button isPrimary press={() => picks.act({ code: declarationLine(picking, point) })}>
            {count > 0 ? `${verb} with ${count}` : `Don't ${kind}`}
          </Button>
          {kind === "attack" && declaration.creatures.length > 2 && (
            <Button press={() => picks.start(withEveryAttacker(picking))}>Pick all</Button>
          )}
          {cancel}
        </p>
      </div>
    );
  }
  const { question } = picking;
  const { repeatable } = picks;
  return (
    <fieldset class="pg-question" aria-label={`${nameOf(`player ${question.player}`)} must choose`}>
      <div class="pg-heading">
        <p>
          <span class="pg-kind">{nameOf(`player ${question.player}`)} chooses </span>
          <b>
            <Words text={question.prompt} />
          </b>
        </p>
        {point.asked?.isAnswered ? (
          <Button press={() => session.send({ type: "run" })}>Cancel</Button>
        ) : (
          <Undo session={session} />
        )}
      </div>
      <Question key={point.asked?.slot.before} id={session.seed.id} picking={picking} twinOf={twinOf} act={picks.act} />
      {repeatable && (
        <Button press={() => picks.act({ code: repeatable.code }, true)}>“{repeatable.label}” for all the rest</Button>
      )}
    </fieldset>
  );
}

function Onward(props: AtPoint): JSX.Element {
  const { session, point, picks, nameOf } = props;
  const { state } = session;
  const { onward, table, asked, blocked, slot } = point;
  if (isBetween(state, point)) return <NobodyActs session={session} point={point} />;
  const touch = (change: Touch["change"]): void => session.send({ type: "touched", touch: { change } });
  const play = (code: string): void => playNow(session, point, code);
  const resolves = onward.filter(({ kind }) => kind === "resolve");
  const damage = resolves.length > 0 ? [] : onward.filter(({ kind }) => kind === "combat damage");
  const steps = onward.flatMap(({ kind, code, label }) => (kind === "advance" ? [[code, label] as const] : []));
  const declarations = resolves.length > 0 ? [] : table.declarations.filter(({ creatures }) => creatures.length > 0);
  const declaring = ({ kind, player }: DeclarationView): string =>
    kind === "attack" ? "Attack…" : declarations.length > 1 ? `${nameOf(`player ${player}`)} blocks…` : "Block…";
  return (
    <>
      <Remark {...props} />
      {blocked !== undefined && state.run.report.problem && (
        <p class="pg-notice warn" role="alert">
          {state.run.report.problem.kind !== "unsupported" && "The next move can't be made now. "}
          <Because reason={{ ...state.run.report.problem, text: state.run.report.problem.message }} />
          <Button press={() => touch({ kind: "remove", statement: blocked })}>Leave it out</Button>
        </p>
      )}
      <p class="pg-row">
        {asked && (
          <Button press={() => session.send({ type: "visited", statement: slot.statement - 1 })}>
            Choose differently
          </Button>
        )}
        {declarations.map((declaration) => (
          <Button press={() => picks.start({ is: "declare", declaration, pairs: [] })}>{declaring(declaration)}</Button>
        ))}
        {[...resolves, ...damage].map(({ label, code }, index) => (
          <Button isPrimary={index === 0} press={() => play(code)}>
            {label}
          </Button>
        ))}
        {steps.length > 0 && <Menu label="Go to" options={steps} set={play} />}
        <Undo session={session} />
      </p>
    </>
  );
}

/** Shows a remark about the last change, and the state-based actions that a set-up has left waiting. */
function Remark({ session, point }: AtPoint): JSX.Element | null {
  const { remark } = session.state;
  const { due } = point.table;
  return (
    <>
      {remark && (
        <p class="pg-hint" role="status">
          {remark.text}{" "}
          {remark.instead && (
            <button type="button" class="pg-link" onClick={() => session.send({ type: "instead" })}>
              {remark.instead.label}
            </button>
          )}
        </p>
      )}
      {due && (
        <p class="pg-notice warn" role="status">
          <span>
            <b>Before anyone can act: </b>
            {due.actions.slice(0, MOST_DUE).map((reason) => (
              <>
                <Because reason={reason} />{" "}
              </>
            ))}
          </span>
          <Button press={() => playNow(session, point, "game.checkStateBasedActions();")}>Let it happen</Button>
        </p>
      )}
    </>
  );
}
