import { existsSync } from "node:fs";
import { join } from "node:path";
import { Command } from "commander";
import { settings } from "../library/settings.ts";
import { buildSite } from "./site-build.ts";
import { type StaticServer, serveSite } from "./static-server.ts";
import { asTyped, runCommand } from "./terminal.ts";

const USUAL_PORT = 4321;

const options = new Command(asTyped("npm start --"))
  .description("Builds the site and serves it.")
  .option("--port <number>", `the port; also PORT (default: ${USUAL_PORT}, or any free one if that is taken)`)
  .option("--host <address>", "the address to listen on; 0.0.0.0 lets a phone on your network in", "127.0.0.1")
  .option("--no-build", "serve the last build")
  .parse()
  .opts<{ port?: string; host: string; build: boolean }>();

function chosenPort(): number | undefined {
  const port = options.port ?? process.env.PORT;
  if (!port) return undefined;
  if (/^\d+$/.test(port) && Number(port) < 65536) return Number(port);
  throw new Error(`"${port}" is not a port. Give a number up to 65535, such as --port 8080.`);
}

async function listen(port: number | undefined): Promise<StaticServer> {
  const site = { folder: settings.outDir, base: settings.base, host: options.host };
  try {
    return await serveSite({ ...site, port: port ?? USUAL_PORT });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EADDRINUSE") throw error;
    if (port === undefined) return serveSite(site);
    throw new Error(`Port ${port} is in use. Serve this build on another: npm start -- --no-build --port ${port + 1}`);
  }
}

await runCommand(async () => {
  const port = chosenPort();
  if (options.build) await buildSite();
  if (!existsSync(join(settings.outDir, "index.html"))) throw new Error("There is no build to serve. Run `npm start`.");
  const { url } = await listen(port);
  console.log(`\nJudgecall is at ${url}  (Ctrl+C stops it)`);
});
