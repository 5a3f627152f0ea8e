/** Serves a built site as a plain static host does: gzipped files under a base path, and 404.html for the rest. */
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer, type IncomingMessage, type RequestListener, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import compression from "compression";
import sirv from "sirv";

export interface ServerOptions {
  readonly folder: string;
  /** Starts and ends with "/". */
  readonly base: string;
  /** 0, the default, takes any free port. */
  readonly port?: number;
  readonly host?: string;
}

export interface StaticServer {
  /** The home page, with the base path. */
  readonly url: string;
  close(): Promise<void>;
}

export async function serveSite({ folder, base, port = 0, host = "127.0.0.1" }: ServerOptions): Promise<StaticServer> {
  const server = createServer(siteListener(folder, base)).listen(port, host);
  await once(server, "listening");
  return {
    url: `http://${host.includes(":") ? `[${host}]` : host}:${(server.address() as AddressInfo).port}${base}`,
    async close(): Promise<void> {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}

function siteListener(folder: string, base: string): RequestListener {
  const files = sirv(folder, { dev: true, etag: true });
  // Typed for Express, it uses only what Node's own request and response have.
  const compress = compression() as (request: IncomingMessage, response: ServerResponse, next: () => void) => void;
  const notFound = (response: ServerResponse): void => {
    const page = join(folder, "404.html");
    response.writeHead(404, { "Content-Type": "text/html; charset=utf-8" });
    response.end(existsSync(page) ? readFileSync(page) : "Not found");
  };
  return (request, response) => {
    const url = URL.parse(`http://site${request.url?.replace(/^\/+/, "/")}`);
    if (!url) return notFound(response);
    const redirect = (path: string): void => void response.writeHead(302, { Location: path + url.search }).end();
    if (url.pathname !== base && (url.pathname === "/" || `${url.pathname}/` === base)) return redirect(base);
    if (!url.pathname.startsWith(base)) return notFound(response);
    const path = url.pathname.slice(base.length - 1);
    if (!path.endsWith("/") && existsSync(join(folder, path, "index.html"))) return redirect(`${url.pathname}/`);
    request.url = path;
    // Brotli would flatter the benchmarks: GitHub Pages serves gzip.
    request.headers["accept-encoding"] = request.headers["accept-encoding"]?.includes("gzip") ? "gzip" : "identity";
    compress(request, response, () => files(request, response, () => notFound(response)));
  };
}
