/** Playwright's global set-up: serves the build under test on a free port. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { serveSite } from "../../src/cli/static-server.ts";
import { readSettings } from "../../src/library/settings.ts";

export default async function serve(): Promise<() => Promise<void>> {
  const folder = process.env.JUDGECALL_TEST_SITE ?? "dist-test";
  if (!existsSync(join(folder, "index.html"))) throw new Error(`${folder} holds no site. \`npm test\` builds one.`);
  const { base } = readSettings({ JUDGECALL_BASE: process.env.JUDGECALL_BASE ?? "/judgecall/" });
  const server = await serveSite({ folder, base });
  // The workers start later and read the configuration again, so they see this.
  process.env.JUDGECALL_TEST_URL = server.url;
  return server.close;
}
