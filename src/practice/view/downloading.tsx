import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { DownloadError } from "../../playground/downloads/files.ts";
import { Failure } from "../../playground/view/Notices.tsx";

interface Download<Value> {
  readonly value?: Value;
  /** What to draw until it has come: that it is on its way, or that it failed. */
  readonly meanwhile?: JSX.Element;
}

const WAITING = <p class="pg-side pg-hint">Loading…</p>;

/** Downloads once, and again each time that the reader retries. */
export function useDownload<Value>(download: () => Promise<Value>): Download<Value> {
  const [state, setState] = useState<Download<Value>>({ meanwhile: WAITING });
  const attempt = async (): Promise<void> => {
    setState({ meanwhile: WAITING });
    try {
      setState({ value: await download() });
    } catch (error) {
      if (!(error instanceof DownloadError)) throw error;
      setState({ meanwhile: <Failure message={error.message} needsReload={error.needsReload} retry={attempt} /> });
    }
  };
  useEffect(() => void attempt(), []);
  return state;
}
