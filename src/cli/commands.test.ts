import { spawnSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { folderWith, RULING, SCENARIO, sampleData } from "../check/testing/sample-project.ts";
import { runSource } from "../library/proofs.ts";
import { rulingId } from "../reference/ruling-id.ts";

/** As npm runs it for a user who stands in `folder`. */
function command(name: string, words: string[], folder = ".") {
  const env = { ...process.env, INIT_CWD: resolve(folder), JUDGECALL_DATA: sampleData() };
  return spawnSync(process.execPath, [`src/cli/${name}.ts`, ...words], { env, encoding: "utf8" });
}

const doing = (statement: string) => SCENARIO.replace("  const ox", `  ${statement}\n  const ox`);

test("scenario --json prints one line a file and nothing else, whatever the scripts do", () => {
  const files = {
    "chatty.ts": doing('console.log("hello");'),
    "false.ts": SCENARIO.replace("toBe(3)", "toBe(4)"),
    "riddle.ts": doing('alice.put("hand", "Miller\'s Riddle");'),
    "endless.ts": doing("while (true) {}"),
    "exits.ts": doing("process.exit(0);"),
    "saved on windows.ts": Buffer.from(`\uFEFF${SCENARIO.replaceAll("\n", "\r\n")}`, "utf16le"),
  };
  const { stdout, status } = command("scenario", [...Object.keys(files), "absent.ts", "--json"], folderWith(files));
  const line = (file: string, status: string, words = "") => ({
    file,
    status,
    message: expect.stringContaining(words),
  });
  expect(
    stdout
      .trimEnd()
      .split("\n")
      .map((text) => JSON.parse(text)),
  ).toEqual([
    line("chatty.ts", "passed"),
    line("false.ts", "failed", "Line 8"),
    line("riddle.ts", "unsupported", "Miller's Riddle"),
    line("endless.ts", "error"),
    line("exits.ts", "error", "process.exit"),
    line("saved on windows.ts", "passed"),
    line("absent.ts", "error", "no such file"),
  ]);
  expect(status).toBe(1);
});

test("a rejected promise is reported as that, against its own file", () => {
  const folder = folderWith({ "a.ts": doing('Promise.reject(new Error("no luck"));'), "b.ts": SCENARIO });
  const [rejected, next] = command("scenario", ["a.ts", "b.ts", "--json"], folder).stdout.trimEnd().split("\n");
  expect(JSON.parse(rejected)).toMatchObject({ status: "error", message: expect.stringMatching(/promise.*no luck/) });
  expect(JSON.parse(next).status).toBe("passed");
});

test.each([
  ["scenario", ["loop"], /lead in a circle/],
  ["sync", ["--rules", "loop"], /loop {2}The symbolic links .* circle/],
  ["sweep", ["--log", "/no/such/folder/log"], /log {2}There is no such file or folder/],
])("%s %j explains a path that can't be used", (name, words, message) => {
  const folder = folderWith({});
  symlinkSync("loop", join(folder, "loop"));
  const { stdout, stderr, status } = command(name, words, folder);
  expect([status, stdout + stderr]).toEqual([1, expect.stringMatching(message)]);
  expect(stdout + stderr).not.toMatch(/ELOOP|ENOENT/);
});

test("scenario prints the trace, with a script's control characters made harmless", () => {
  const folder = folderWith({ "a.ts": SCENARIO.replace("The Ox gets", "\\x1b[2JThe Ox gets") });
  const { stdout, status } = command("scenario", ["a.ts"], folder);
  expect(stdout).toContain("8  ✓ \\x1b[2JThe Ox gets the bell's bonus");
  expect(status).toBe(0);
});

test("a script that the runner can't count the steps of is stopped by the clock", () => {
  const report = runSource('/^(a+)+$/.test("a".repeat(80) + "b");', { cards: () => ({ kind: "needed" }) }, 1);
  expect(report).toMatchObject({ status: "error", problem: { kind: "limit" } });
});

test("card --json gives the card's rulings, and an unknown name gets a suggestion", () => {
  expect(JSON.parse(command("card", ["miller’s", "BELL", "--json"]).stdout)).toEqual({
    name: "Miller's Bell",
    playable: true,
    rulings: [{ id: rulingId(RULING), text: RULING, proof: null, outdated: null }],
  });
  expect(command("card", ["Miller's Ball", "--json"])).toMatchObject({
    stdout: "",
    stderr: expect.stringContaining('Did you mean "Miller\'s Bell"?'),
    status: 1,
  });
});

test("ask --json prints one line, whose scripts pass as scenario files", () => {
  const { stdout, status } = command("ask", ["lightning bolt", "Grizzly Bears", "--json"]);
  const { cards, tried, situations } = JSON.parse(stdout);
  expect(status).toBe(0);
  expect(cards.map(({ name }: { name: string }) => name)).toEqual(["Lightning Bolt", "Grizzly Bears"]);
  expect(tried).toContain(situations[0].title);
  expect(situations[0].outcome).toBe("Lightning Bolt deals 3 damage to Grizzly Bears, and Grizzly Bears dies.");
  const folder = folderWith({ "bolt.ts": situations[0].script });
  expect(JSON.parse(command("scenario", ["bolt.ts", "--json"], folder).stdout).status).toBe("passed");
});

test("scenario --card is an error when no game takes a card", () => {
  const open = SCENARIO.replace(/\}\);\n$/, `}, { card: "Miller's Bell" });\n`);
  const folder = folderWith({ "fixed.ts": SCENARIO, "open.ts": open });
  const run = (card: string, ...files: string[]) => command("scenario", [...files, "--card", card], folder);
  expect(run("Wastes", "fixed.ts")).toMatchObject({ status: 1, stderr: expect.stringContaining("no game here takes") });
  expect(run("Wastes", "fixed.ts", "open.ts")).toMatchObject({ status: 0, stderr: "" });
  expect(run("Wasted", "open.ts")).toMatchObject({ status: 1, stderr: "" });
});
