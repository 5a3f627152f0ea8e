/** Starts a build's second thread, and trades results with it. */
import { once } from "node:events";
import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Worker } from "node:worker_threads";
import type { AstroIntegration, HookParameters } from "astro";
import type { Plugin, Rolldown } from "vite";
import { settings } from "../../library/settings.ts";
import type { Assets } from "../../views/shell/Document.tsx";
import { layoutAssets } from "./assets.ts";
import type { Assignment } from "./messages.ts";

const FOLDER = join(process.cwd(), "src/site/card-thread");

interface Thread {
  /** Lets it write its files, and resolves when its handover can be read. */
  proceed(assets: Assets): Promise<void>;
  /** Resolves when every file is written. */
  readonly finished: Promise<unknown>;
}

function start(assignment: Assignment): Thread {
  const worker = new Worker(join(FOLDER, "start.ts"), {
    workerData: assignment,
    env: { ...process.env, JUDGECALL_BASE: settings.base },
  });
  const handedOver = once(worker, "message");
  const finished = once(worker, "exit");
  // Each failure is reported where the build waits for it.
  void Promise.allSettled([handedOver, finished]);
  // Until it is waited for, it doesn't keep a failed build alive.
  worker.unref();
  return {
    async proceed(assets: Assets): Promise<void> {
      worker.ref();
      worker.postMessage(assets);
      await handedOver;
    },
    finished,
  };
}

function meetAfterBundling(thread: Thread): Plugin {
  const outputs: Rolldown.OutputBundle[string][] = [];
  return {
    name: "judgecall:card-thread",
    writeBundle(_options: Rolldown.NormalizedOutputOptions, bundle: Rolldown.OutputBundle): void {
      outputs.push(...Object.values(bundle));
    },
    // This hook runs after the bundling and before the first page is rendered.
    buildApp: {
      order: "post",
      handler: (): Promise<void> => thread.proceed(layoutAssets(outputs.splice(0), settings.base)),
    },
  };
}

/** Has the card pages and the playground's files written beside Astro's own work. */
export function cardThread(): AstroIntegration {
  let thread: Thread | undefined;
  return {
    name: "judgecall:card-thread",
    hooks: {
      "astro:config:setup": ({
        command,
        config,
        addMiddleware,
        updateConfig,
      }: HookParameters<"astro:config:setup">): void => {
        if (command !== "build") return;
        mkdirSync(".cache", { recursive: true });
        const handoverFile = join(process.cwd(), ".cache", `handover-${process.pid}.bin`);
        process.once("exit", (): void => rmSync(handoverFile, { force: true }));
        thread = start({ out: fileURLToPath(config.outDir), origin: settings.site ?? "", handoverFile });
        addMiddleware({ entrypoint: join(FOLDER, "middleware.ts"), order: "pre" });
        const define = { "import.meta.env.HANDOVER_FILE": JSON.stringify(handoverFile) };
        updateConfig({ vite: { define, plugins: [meetAfterBundling(thread)] } });
      },
      "astro:build:done": async (): Promise<void> => {
        await thread?.finished;
      },
    },
  };
}
