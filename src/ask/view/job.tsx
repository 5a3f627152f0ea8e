/** Work that a component waits for, and that the reader can try again when it fails. */
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { DownloadError } from "../../playground/downloads/files.ts";

export interface Failure {
  readonly message: string;
  retry(): void;
}

/** Neither is there while the work goes on. */
export interface Job<Result> {
  readonly result?: Result;
  readonly failure?: Failure;
}

/** Does the work afresh whenever the names change. The signal says that its result is no longer wanted. */
export function useJob<Result>(names: readonly string[], work: (signal: AbortSignal) => Promise<Result>): Job<Result> {
  const [tries, setTries] = useState(0);
  const [ended, setEnded] = useState<Job<Result> & { readonly key: string }>();
  const key = JSON.stringify([names, tries]);
  // The work begins at once, without waiting for a frame to be drawn.
  useLayoutEffect(() => {
    const wanted = new AbortController();
    function failed(error: Error): Job<Result> {
      const needsReload = error instanceof DownloadError && error.needsReload;
      const retry = (): void => (needsReload ? location.reload() : setTries(tries + 1));
      return { failure: { message: error.message, retry } };
    }
    work(wanted.signal)
      .then((result: Result): Job<Result> => ({ result }), failed)
      .then((job: Job<Result>) => wanted.signal.aborted || setEnded({ ...job, key }));
    return (): void => wanted.abort();
  }, [key]);
  return ended?.key === key ? ended : {};
}

export function Failed({ message, retry }: Failure): JSX.Element {
  return (
    <p class="ask-notice bad" role="alert">
      {message}{" "}
      <button type="button" class="button" onClick={retry}>
        Retry
      </button>
    </p>
  );
}
