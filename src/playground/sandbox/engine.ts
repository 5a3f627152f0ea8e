/** The rules engine as the page sees it: one sandbox for all playgrounds, fed with cards as scripts ask for them. */

import { foldName } from "../../cards/names.ts";
import { tooSlow } from "../../scenario/time-limit.ts";
import { lookUpCard } from "../downloads/cards.ts";
import { downloadText, withFiles } from "../downloads/files.ts";
import type { Manifest } from "../downloads/layout.ts";
import { cardsMentioned } from "../script/lines.ts";
import { Sandbox } from "./frame.ts";
import { type Inquiry, MAX_CARDS, TIME_LIMIT_MS } from "./protocol.ts";
import type { Reply } from "./reply.ts";

/** The script was stopped at one of the sandbox's limits. */
export class Stopped extends Error {
  /** Reading pages know it by this name, since importing the class would load the engine's code with them. */
  override readonly name = "Stopped";
}

const STOPPED = {
  "too slow": tooSlow(TIME_LIMIT_MS / 1000),
  "too large": "The game grew too large to show. Use fewer cards, tokens or steps.",
  "too many cards": `The script asks for more than ${MAX_CARDS} different cards. Use fewer.`,
  broken: "The script disturbed the engine, so its result can't be shown. Leave built-in objects as they are.",
  "no sandbox": "This browser couldn't start the sandbox that scripts run in. Reload the page, or try another browser.",
};

interface Running {
  readonly sandbox: Sandbox;
  readonly runner: string;
  /** Folded names of the cards that it has been sent. */
  readonly cards: Set<string>;
}

let running: Running | undefined;
let queue: Promise<unknown> = Promise.resolve();

/** Each inquiry has the reply of its own kind. Throws Stopped at a limit, and a DownloadError if a file is missing. */
export async function inquire<Asked extends Inquiry>(inquiry: Asked): Promise<Reply & { kind: Asked["kind"] }> {
  const reply = await inTurn(() => withFiles((files) => ask(inquiry, files)));
  if (reply.kind !== inquiry.kind) throw new Stopped(STOPPED.broken);
  return reply as Reply & { kind: Asked["kind"] };
}

/** Forgets anything that earlier scripts did to the sandbox. */
export function restartEngine(): Promise<void> {
  return inTurn(async (): Promise<void> => stop());
}

function inTurn<T>(job: () => Promise<T>): Promise<T> {
  const result = queue.then(job, job);
  queue = result;
  return result;
}

function stop(): void {
  running?.sandbox.end();
  running = undefined;
}

async function ask(inquiry: Inquiry, files: Manifest): Promise<Reply> {
  if (running?.runner !== files.runner) stop();
  const added = inquiry.kind === "change" && "lines" in inquiry.change ? inquiry.change.lines : [];
  let needs = {
    cards: cardsMentioned([inquiry.source, ...added].join("\n")).slice(0, MAX_CARDS),
    compiler: false,
    stripper: false,
  };
  for (let asked = 0; asked <= MAX_CARDS; asked += Math.max(needs.cards.length, 1)) {
    const names = [...new Set(needs.cards)].filter((name) => !running?.cards.has(foldName(name)));
    const [code, compiler, stripper, cards] = await Promise.all([
      downloadText(files.runner, "the rules engine"),
      needs.compiler ? downloadText(files.compiler, "the card compiler") : undefined,
      needs.stripper ? downloadText(files.stripper, "the TypeScript reader") : undefined,
      Promise.all(names.map(async (name) => [foldName(name), await lookUpCard(name, files)] as const)),
    ]);
    running ??= { sandbox: new Sandbox(code), runner: files.runner, cards: new Set() };
    for (const [name] of cards) running.cards.add(name);

    const { words, renumbering } = files;
    const reply = await running.sandbox.ask({ inquiry, cards, compiler, stripper, words, renumbering });
    const { kind } = reply;
    if (kind === "run" || kind === "point" || kind === "moves" || kind === "change" || kind === "why not") return reply;
    if (reply.kind !== "needs") {
      stop();
      throw new Stopped(STOPPED[reply.kind]);
    }
    needs = { cards: [...reply.cards], compiler: reply.compiler, stripper: reply.stripper };
  }
  stop();
  throw new Stopped(STOPPED["too many cards"]);
}
