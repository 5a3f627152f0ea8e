/** The page's side: downloads the engine and the cards, and has a worker play them. */
import { foldName } from "../../cards/names.ts";
import { lookUpCard } from "../../playground/downloads/cards.ts";
import { downloadJson, downloadText, withFiles } from "../../playground/downloads/files.ts";
import { type CardShard, type Manifest, PROPS_FILE } from "../../playground/downloads/layout.ts";
import type { Answer, Progress } from "../../together/answer.ts";
import type { Reply, Request } from "./protocol.ts";

/** A worker that says nothing for this long is stopped. */
const SILENCE_MS = 30_000;
const BROKEN = "The engine failed while it played these cards, so it has no answer about them.";
const TOO_SLOW = "A game with these cards ran for too long, so the engine stopped without an answer.";

type Ending = Exclude<Reply, { kind: "progress" }>;

export interface Watcher {
  /** Ends the worker. */
  readonly signal: AbortSignal;
  onProgress(progress: Progress): void;
}

function downloadEngine(files: Manifest): Promise<[code: string, props: CardShard]> {
  return Promise.all([
    downloadText(files.together, "the rules engine"),
    downloadJson<CardShard>(files.cards + PROPS_FILE, "the rules engine"),
  ]);
}

/** Starts the downloads that every question needs. A failure is left for the question to report. */
export function fetchAhead(): void {
  withFiles(downloadEngine).catch((): void => undefined);
}

function inWorker(code: string, request: Request, { signal, onProgress }: Watcher): Promise<Ending> {
  signal.throwIfAborted();
  const address = URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
  const worker = new Worker(address);
  let timer: ReturnType<typeof setTimeout> | undefined;
  return new Promise<Ending>((resolve, reject): void => {
    function wait(): void {
      clearTimeout(timer);
      timer = setTimeout((): void => reject(new Error(TOO_SLOW)), SILENCE_MS);
    }
    signal.addEventListener("abort", (): void => reject(signal.reason));
    worker.onerror = (): void => reject(new Error(BROKEN));
    worker.onmessage = ({ data }: MessageEvent<Reply>): void => {
      wait();
      if (data.kind === "progress") onProgress(data.progress);
      else resolve(data);
    };
    worker.postMessage(request);
    wait();
  }).finally((): void => {
    clearTimeout(timer);
    worker.terminate();
    URL.revokeObjectURL(address);
  });
}

/** Rejects with a message for the reader. */
export function play(names: readonly string[], watcher: Watcher): Promise<Answer> {
  return withFiles(async (files: Manifest): Promise<Answer> => {
    const { words, renumbering } = files;
    const wanted = [...names];
    for (;;) {
      const [[code, props], cards] = await Promise.all([
        downloadEngine(files),
        Promise.all(wanted.map(async (name: string) => [foldName(name), await lookUpCard(name, files)] as const)),
      ]);
      const ending = await inWorker(code, { names, cards: [...props, ...cards], words, renumbering }, watcher);
      if (ending.kind === "answer") return ending.answer;
      wanted.push(...ending.names);
    }
  });
}
