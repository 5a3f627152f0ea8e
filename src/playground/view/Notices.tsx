/** Whose script this is, and anything that stands between it and a result. */
import type { JSX } from "preact";
import { href } from "../../markup/href.ts";
import type { DownloadError } from "../downloads/files.ts";
import type { Session } from "../session.ts";
import type { Verdict } from "../verdict.ts";
import { RulingToProve } from "./Export.tsx";
import { RuleLink, Words } from "./Words.tsx";

export function Notices({ session, verdict }: { session: Session; verdict: Verdict }): JSX.Element {
  const { opening, run, failure, held, unkept, point, step } = session.state;
  const { unanswered } = run;
  const goAndChange = (to: number): void => {
    session.goTo(to);
    session.setChanging(true);
  };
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
            <b>A reader's own script.</b> It came from a shared link and isn't one of this site's proofs.{" "}
            <a href={href("/play/")}>Back to your own playground</a>
          </span>
        </p>
      )}
      {opening.card && opening.ruling && <RulingToProve card={opening.card} ruling={opening.ruling} />}
      {failure && <Failure error={failure.error} retry={failure.retry} />}
      {held && (
        <p class="pg-notice warn" role="alert">
          This script didn't finish last time, so it hasn't been started again. Change it with Edit first if it may
          loop.
          <button type="button" class="button" onClick={() => session.run()}>
            Run it anyway
          </button>
        </p>
      )}
      {unkept && (
        <p class="pg-notice warn" role="alert">
          This browser won't store your draft. Use Share to keep it as a link.
        </p>
      )}
      {verdict.detail && (
        <p class={`pg-notice ${verdict.tone}`} role="alert">
          <span>
            <Words text={verdict.detail} /> <RuleLink of={run.report.problem} />
          </span>
          {verdict.tone === "warn" && !point?.removable?.fails && (
            <button type="button" class="button" onClick={() => goAndChange(run.report.steps.length)}>
              Play on from there
            </button>
          )}
        </p>
      )}
      {unanswered !== undefined && !(point?.asked?.state === "open" && step === point.step) && (
        <p class="pg-notice warn">
          A player has a choice to make before the game can go on.
          <button type="button" class="button" onClick={() => goAndChange(unanswered)}>
            Answer it
          </button>
        </p>
      )}
    </div>
  );
}

export function Failure({ error, retry }: { error: DownloadError; retry(): void }): JSX.Element {
  return (
    <p class="pg-notice bad" role="alert">
      {error.message}
      <button type="button" class="button" onClick={error.needsReload ? () => location.reload() : retry}>
        Retry
      </button>
    </p>
  );
}
