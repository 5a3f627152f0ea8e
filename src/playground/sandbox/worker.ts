/**
 * The sandbox's worker. Its frame's policy cuts off the network and storage, and this file removes the ways in which a
 * script could flood the page.
 */
import { answer, logLine } from "./answer.ts";
import { MAX_REPLY, type Request } from "./protocol.ts";
import type { Reply } from "./reply.ts";

const { stringify } = JSON;
const later = setTimeout.bind(globalThis);

const WITHHELD = `postMessage close importScripts Worker MessageChannel BroadcastChannel reportError
  setTimeout setInterval requestAnimationFrame scheduler`.split(/\s+/);

function withhold(name: string): void {
  for (let holder: object | null = globalThis; holder; holder = Object.getPrototypeOf(holder)) {
    Reflect.deleteProperty(holder, name);
  }
}

function replyTo(request: Request): string {
  try {
    const reply = stringify(answer(request));
    return reply.length > MAX_REPLY ? stringify({ kind: "too large" } satisfies Reply) : reply;
  } catch {
    return '{"kind":"broken"}';
  }
}

function serve({ ports: [port] }: MessageEvent): void {
  if (!port) return;
  const send = port.postMessage.bind(port);
  port.onmessage = ({ data }: MessageEvent<Request>): void => {
    const reply = replyTo(data);
    // After the script's promises have settled, so that an endless chain of them counts against this run.
    later(() => send(reply));
  };
  send("ready");
}

addEventListener("message", serve, { once: true });
addEventListener("unhandledrejection", (event) => event.preventDefault());
WITHHELD.forEach(withhold);
Object.assign(globalThis, { console: Object.fromEntries(Object.keys(console).map((method) => [method, logLine])) });
