import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { folderWith, sampleData } from "../check/testing/sample-project.ts";

function coverage(words: string[], folder = ".") {
  const env = { ...process.env, INIT_CWD: folder, JUDGECALL_DATA: sampleData() };
  return spawnSync(process.execPath, ["src/cli/coverage.ts", ...words], { env, encoding: "utf8" });
}

function scryfallLine(name: string, text: string, number: number) {
  const card = { object: "card", name, layout: "normal", mana_cost: "{1}", type_line: "Sorcery", oracle_text: text };
  return JSON.stringify({ ...card, oracle_id: `id-${number}`, legalities: { vintage: "not_legal" } });
}

test("coverage names the phrase that blocks a synced card", () => {
  const { stdout, status } = coverage([]);
  expect(stdout).toMatch(/Playable tournament cards +4 of 5 +80\.0%/);
  expect(stdout).toMatch(/1 +\d +yodel until the cows +Miller's Riddle/);
  expect(status).toBe(0);
});

test("coverage --cards counts every card in the file, legal or not", () => {
  const lines = ["Scry 4.", "Mill nine cards.", "Whistle twice."].map((text, at) =>
    scryfallLine(`Tune ${at}`, text, at),
  );
  const { stdout } = coverage(["--cards", "set.jsonl", "--json"], folderWith({ "set.jsonl": lines.join("\n") }));
  expect(JSON.parse(stdout)).toEqual({
    tournament: { total: 3, covered: 2 },
    top1000: { total: 0, covered: 0 },
    top3000: { total: 0, covered: 0 },
    rulings: { total: 3, covered: 0 },
    distinctRulings: { total: 3, covered: 0 },
    top2000Rulings: { total: 0, covered: 0 },
    ownCard: { total: 3, covered: 0 },
  });
});

test("coverage --cards says which file is missing", () => {
  const { stdout, stderr, status } = coverage(["--cards", "absent.json", "--json"], folderWith({}));
  expect([stdout, status]).toEqual(["", 1]);
  expect(stderr).toContain("absent.json");
});

function grammarReport(option: string, ...texts: string[]) {
  const [first = "", ...rest] = texts.map((text, at) => scryfallLine(`Tune ${at}`, text, at));
  const folder = folderWith({ "a.jsonl": first, "b.jsonl": rest.join("\n") });
  return coverage([option, "--cards", "a.jsonl", "--with", "b.jsonl"], folder).stdout;
}

test("coverage --usage counts the playable cards of every file for each phrase", () => {
  const report = grammarReport("--usage", "Destroy target Wall.", "Destroy all Elves.", "Destroy target Ox. Whistle.");
  expect(report).toMatch(/ 2 +grammar\/verbs\/moves\.ts:\d+ +destroy\(s\) _ +\(Tune 0; Tune 1\)/);
  expect(report).toMatch(/ 0 +grammar\/verbs\/permanents\.ts:\d+ +regenerate _/);
});

test("coverage --ambiguous lists a line with two readings, and why the first is right", () => {
  const report = grammarReport("--ambiguous", "Scry 4.", "You may mill a card and draw a card.");
  expect(report).toMatch(/Settled: A "may" covers.*\n +Tune 1: You may mill a card and draw a card\./);
  expect(report).toContain("Lines with a second reading: 1,");
});
