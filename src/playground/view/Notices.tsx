/** The notices of a playground: whose game this is, and any problem that keeps it from showing a result. */
import type { JSX } from "preact";
import { href } from "../../markup/href.ts";
import type { Session } from "../session.ts";
import type { Verdict } from "../verdict.ts";
import { Because, Button } from "./controls.tsx";
import { RulingToProve } from "./Export.tsx";

export function Notices({ session, verdict }: { session: Session; verdict: Verdict }): JSX.Element {
  const { opening, kept, state } = session;
  const { run, phase, point, step } = state;
  const { unanswered, report } = run;
  const goAndChange = (to: number): void => {
    session.send({ type: "stepped", step: to });
    session.send({ type: "reached", snap: true });
  };
  const problem = verdict.detail === undefined || point?.blocked !== undefined ? undefined : report.problem;
  const isInScript =
    problem?.kind === "syntax" || problem?.kind === "limit" || (problem?.kind === "script" && verdict.tone === "bad");
  return (
    <div class="pg-notices">
      {opening.refusal && (
        <p class="pg-notice bad" role="alert">
          {opening.refusal} Your own playground is shown instead.
        </p>
      )}
      {opening.origin === "shared" && (
        <p class="pg-notice plain">
          <span>
            This game came from a link, and isn't one of this site's proofs.{" "}
            <a href={href("/play/")}>Back to your own playground</a>
          </span>
        </p>
      )}
      {opening.card && opening.ruling && <RulingToProve card={opening.card} ruling={opening.ruling} />}
      {phase.is === "offline" && <Failure {...phase} retry={() => session.send({ type: "retry" })} />}
      {phase.is === "held" && (
        <p class="pg-notice warn" role="alert">
          This game didn't finish last time, so it hasn't been started again. Change it with Edit first if it may loop.
          <Button press={() => session.send({ type: "run" })}>Run it anyway</Button>
        </p>
      )}
      {!kept.isStored && (
        <p class="pg-notice warn" role="alert" data-unsaved>
          This browser won't store your draft. Use Share to keep it as a link.
        </p>
      )}
      {kept.displaced && (
        <p class="pg-notice warn" role="alert">
          Another tab had changed this game in a different way.
          <Button press={() => session.openDisplaced()}>Open that version</Button>
        </p>
      )}
      {problem && (
        <p class={`pg-notice ${verdict.tone}`} role="alert">
          <Because
            reason={{ ...problem, text: `${problem.message}${isInScript && problem.line ? " Edit shows where." : ""}` }}
          />
          {!isInScript && <Button press={() => goAndChange(report.steps.length)}>Play on from there</Button>}
        </p>
      )}
      {unanswered !== undefined && phase.is === "ready" && !(point?.asked && step === point.step) && (
        <p class="pg-notice warn">
          A player has a choice to make before the game can go on.
          <Button press={() => goAndChange(unanswered)}>Answer it</Button>
        </p>
      )}
    </div>
  );
}

export function Failure(props: { message: string; needsReload: boolean; retry(): void }): JSX.Element {
  return (
    <p class="pg-notice bad" role="alert">
      {props.message}
      <Button press={props.needsReload ? () => location.reload() : props.retry}>Retry</Button>
    </p>
  );
}
