import { describe, expect, it } from "vitest";
import { compileCard } from "../../oracle/compile.ts";
import { runScenario } from "../../scenario/run.ts";
import { movesAt, pointAt, unansweredStep } from "./point.ts";
import { fill } from "./slot.ts";

const cards = () => ({ kind: "unknown", suggestions: [] });
const probe = (source, options) =>
  runScenario(source, { cards, compile: compileCard, next: true, boards: false, ...options });
const stepOf = (source, words) => probe(source).steps.findIndex(({ text }) => words.test(text)) + 1;

function script(...lines) {
  return `import { defineCard, expect, scenario } from "judgecall";
defineCard({ name: "Zap", manaCost: "{0}", typeLine: "Instant", text: "Zap deals 1 damage to target player." });
defineCard({ name: "Mend", manaCost: "{0}", typeLine: "Instant", text: "You gain 5 life." });
const castMend = (player) => player.cast(player.put("hand", "Mend"));
export default scenario(({ game, alice, bob }) => {
${lines.map((line) => `  ${line}\n`).join("")}});`;
}

const ZAP = 'const zap = alice.put("hand", "Zap");';

describe("the point for a step", () => {
  it("is after the statement that made it, through loops and helpers", () => {
    const lines = ["for (const player of [alice, bob]) castMend(player);", "const quiet = 1;"];
    const source = script(...lines, "game.resolve();");
    const point = pointAt(source, { step: 1 }, probe);
    expect(fill(point.slot, "NEW;")).toBe(script(...lines, "NEW;", "game.resolve();"));
    expect(point.onward.map(({ code }) => code)).toContain("game.resolve();");
  });

  it("can be between two resolutions of one resolveAll", () => {
    const casts = ["castMend(alice);", "castMend(bob);"];
    const source = script(...casts, "game.resolveAll();");
    const point = pointAt(source, { step: stepOf(source, /Bob gains/) }, probe);
    expect(fill(point.slot, "NEW;")).toBe(script(...casts, "game.resolve();", "NEW;", "game.resolveAll();"));
  });

  it("is before a statement that fails, and says which", () => {
    const point = pointAt(script(ZAP, "bob.cast(zap);", "game.resolve();"), { step: 1000 }, probe);
    expect(point.blocked).toBe(2);
    expect(fill(point.slot, "NEW;")).toBe(script(ZAP, "NEW;", "bob.cast(zap);", "game.resolve();"));
  });
});

describe("the players' own moves", () => {
  it("are listed for one card, legal or not", () => {
    const source = script(ZAP, 'alice.put("graveyard", "Mend");');
    const { slot, table } = pointAt(source, { step: 1000 }, probe);
    const movesOf = (card) => movesAt(slot, table.cards.find(({ name }) => name === card).key, probe);
    expect(movesOf("Zap")).toEqual([{ kind: "cast", label: "Cast it", player: 0, code: "alice.cast(zap);" }]);
    expect(movesOf("Mend")).toMatchObject([{ kind: "cast", obstacle: { rule: "601.3" } }]);
  });

  it.each([
    ["the options", script().replace(/\}\);$/, "}, { players: 4 });")],
    ["taking Dave alone", script().replace("alice, bob }", "dave }")],
  ])("can be written for every player seated by %s", (_, source) => {
    const { players, slot } = pointAt(source, { step: 0 }, probe);
    expect(players).toEqual(["alice", "bob", "carol", "dave"]);
    const report = probe(fill(slot, players.map((player) => `castMend(${player});`).join(" ")));
    expect([report.message, report.status]).toEqual(["No claims were made.", "passed"]);
  });
});

describe("a question", () => {
  it("that a click raised is answered right there, before the rest of the script", () => {
    const rest = ["expect(bob.life).toBe(20);", "castMend(bob);"];
    const source = script(ZAP, "alice.cast(zap);", ...rest);
    const { asked } = pointAt(source, { step: unansweredStep(source, probe) }, probe);
    expect(asked.isAnswered).toBe(false);
    const answered = fill(asked.slot, "alice.choose(bob);");
    expect(answered).toBe(script(ZAP, "alice.cast(zap);", "alice.choose(bob);", ...rest));
    expect(unansweredStep(answered, probe)).toBeUndefined();
  });

  it("that the script answers gets its answer replaced", () => {
    const asking = [ZAP, "alice.cast(zap);", "expect(game.question.player).toBe(alice);"];
    const source = script(...asking, "alice.choose(bob);");
    const { asked } = pointAt(source, { statement: 2 }, probe);
    expect([asked.isAnswered, fill(asked.slot, "NEW;")]).toEqual([true, script(...asking, "NEW;")]);
  });
});
