/** A worker in a frame with no origin, no network and no storage. Removing the frame ends whatever it is doing. */
import { type Request, TIME_LIMIT_MS } from "./protocol.ts";
import type { Reply } from "./reply.ts";
import { readReply } from "./reply.ts";

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; worker-src blob:";
const START_LIMIT_MS = 20_000;

// The port goes straight from the page to the worker, so the frame relays nothing and the page hears no one else.
const FRAME = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>
onmessage = (event) => {
  if (event.source !== parent) return;
  onmessage = null;
  self.worker = new Worker(URL.createObjectURL(new Blob([event.data], { type: "text/javascript" })));
  worker.postMessage(0, [...event.ports]);
};
</script>`;

export class Sandbox {
  readonly #frame = document.createElement("iframe");
  readonly #channel = new MessageChannel();
  readonly #ready: Promise<unknown>;

  constructor(workerCode: string) {
    const frame = this.#frame;
    frame.sandbox.add("allow-scripts");
    frame.hidden = true;
    frame.title = "Sandbox for scripts";
    frame.srcdoc = FRAME;
    frame.onload = (): void => frame.contentWindow?.postMessage(workerCode, "*", [this.#channel.port2]);
    this.#ready = this.#nextMessage(START_LIMIT_MS);
    document.body.append(frame);
  }

  /** Sends a request to the sandbox and waits for its reply. The caller must send only one at a time. */
  async ask(request: Request): Promise<Reply | { kind: "too slow" | "no sandbox" }> {
    if ((await this.#ready) === undefined) return { kind: "no sandbox" };
    const reply = this.#nextMessage(TIME_LIMIT_MS);
    this.#channel.port1.postMessage(request);
    const data = await reply;
    return data === undefined ? { kind: "too slow" } : readReply(data);
  }

  end(): void {
    this.#channel.port1.close();
    this.#frame.remove();
  }

  #nextMessage(limitMs: number): Promise<unknown> {
    const port = this.#channel.port1;
    return new Promise((resolve): void => {
      const timer = setTimeout(resolve, limitMs);
      port.onmessage = ({ data }: MessageEvent): void => {
        clearTimeout(timer);
        port.onmessage = null;
        resolve(data);
      };
    });
  }
}
