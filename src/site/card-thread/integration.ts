/** Starts a build's second thread, and trades results with it. */
import { once } from "node:events";
import { readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Worker } from "node:worker_threads";
import type { AstroIntegration, HookParameters } from "astro";
import type { Plugin } from "vite";
import { type Handover, receive } from "../../library/handover.ts";
import { settings } from "../../library/settings.ts";
import { BLANK } from "../card-page/blank.ts";

interface Thread {
  /** Resolves when its results have been handed over. */
  ready(): Promise<void>;
  /** Resolves when every card's page is written. */
  finish(blankPage: string): Promise<void>;
}

function start(out: string): Thread {
  const worker = new Worker(join(process.cwd(), "src/site/card-thread/thread.ts"), {
    workerData: out,
    env: { ...process.env, JUDGECALL_BASE: settings.base },
  });
  const ready = once(worker, "message").then(([handover]: Handover[]): void => handover && receive(handover));
  const ended = once(worker, "exit");
  // Each failure is reported where the build waits for it.
  void Promise.allSettled([ready, ended]);
  // Until it is waited for, it doesn't keep a failed build alive.
  worker.unref();
  return {
    ready(): Promise<void> {
      worker.ref();
      return ready;
    },
    async finish(blankPage: string): Promise<void> {
      worker.postMessage(blankPage);
      await ended;
    },
  };
}

/** Has the card pages and the playground's files written beside Astro's own work. */
export function cardThread(): AstroIntegration {
  let out = "";
  let thread: Thread | undefined;
  let finished: Promise<void> | undefined;
  // This hook runs after the bundling and before the first page is rendered.
  const wait: Plugin = {
    name: "judgecall:card-thread",
    buildApp: { order: "post", handler: async (): Promise<void> => thread?.ready() },
  };
  return {
    name: "judgecall:card-thread",
    hooks: {
      "astro:config:setup": ({ command, config, updateConfig }: HookParameters<"astro:config:setup">): void => {
        if (command !== "build") return;
        out = fileURLToPath(config.outDir);
        thread = start(out);
        updateConfig({ vite: { plugins: [wait] } });
      },
      "astro:build:generated": async (): Promise<void> => {
        const blank = join(out, "cards", BLANK.slug);
        const page = await readFile(join(blank, "index.html"), "utf8");
        await rm(blank, { recursive: true });
        finished = thread?.finish(page);
        finished?.catch((): void => {});
      },
      "astro:build:done": async (): Promise<void> => finished,
    },
  };
}
