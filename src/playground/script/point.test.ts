import { describe, expect, it } from "vitest";
import { compileCard } from "../../oracle/compile.ts";
import { runScenario } from "../../scenario/run.ts";
import { pointAt, unansweredStep, withPlays } from "./point.ts";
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
    expect(point.moves.map(({ code }) => code)).toContain("game.resolve();");
  });

  it("can be between two resolutions of one resolveAll", () => {
    const casts = ["castMend(alice);", "castMend(bob);"];
    const source = script(...casts, "game.resolveAll();");
    const point = pointAt(source, { step: stepOf(source, /Bob gains/) }, probe);
    expect(fill(point.slot, "NEW;")).toBe(script(...casts, "game.resolve();", "NEW;", "game.resolveAll();"));
  });

  it("is before a statement that fails, and offers to drop it", () => {
    const point = pointAt(script(ZAP, "bob.cast(zap);", "game.resolve();"), { step: 1000 }, probe);
    expect(point.removable).toMatchObject({ code: "bob.cast(zap);", fails: true });
    expect(fill(point.removable.slot, "")).toBe(script(ZAP, "game.resolve();"));
  });
});

describe("the players' own moves", () => {
  it("are looked for only when asked, never to find a point or a question", () => {
    const source = script(ZAP, "castMend(bob);");
    const cheap = (text, options) => {
      expect(options).toEqual({ plays: false });
      return probe(text, options);
    };
    expect(unansweredStep(source, cheap)).toBeUndefined();
    const point = pointAt(source, { step: 1000 }, cheap);
    const codes = ({ moves }) => moves.map(({ code }) => code);
    expect(codes(point)).toContain("game.resolve();");
    expect(codes(point)).not.toContain("alice.cast(zap);");
    expect(codes(withPlays(point, probe))).toContain("alice.cast(zap);");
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
    expect(asked.state).toBe("open");
    const answered = fill(asked.slot, "alice.choose(bob);");
    expect(answered).toBe(script(ZAP, "alice.cast(zap);", "alice.choose(bob);", ...rest));
    expect(unansweredStep(answered, probe)).toBeUndefined();
  });

  it("that the script answers gets its answer replaced, from either side", () => {
    const asking = [ZAP, "alice.cast(zap);", "expect(game.question.player).toBe(alice);"];
    const source = script(...asking, "alice.choose(bob);");
    for (const [statement, state] of [
      [2, "ahead"],
      [4, "behind"],
    ]) {
      const { asked } = pointAt(source, { statement }, probe);
      expect([asked.state, fill(asked.slot, "NEW;")]).toEqual([state, script(...asking, "NEW;")]);
    }
  });
});
