import { describe, expect, it } from "vitest";
import { compileCard } from "../../oracle/compile.ts";
import { runScenario } from "../../scenario/run.ts";
import { applyChange } from "./change.ts";
import { movesAt, pointAt } from "./point.ts";

const cards = () => ({ kind: "unknown", suggestions: [] });
const probe = (source, options) =>
  runScenario(source, { cards, compile: compileCard, next: true, boards: false, ...options });

const CARDS = [
  ["Slay", "{0}", "Instant", "Destroy target creature."],
  ["Study", "{0}", "Sorcery", "Draw a card."],
  ["Scorch", "{X}", "Instant", "Scorch deals X damage to target player."],
  ["Peek", "{U/P}", "Instant", "Draw a card."],
  ["Muster", "{1}", "Instant", "Convoke\nDraw a card."],
  [
    "Either",
    "{0}",
    "Instant",
    "Choose one —\n• Target player gains 2 life.\n• Either deals 2 damage to any target.\n• Destroy target land.",
  ],
  ["Shrine", "{0}", "Enchantment", "Whenever a creature enters, you may gain 1 life."],
  ["Ox", "{0}", "Creature — Ox", ""],
  ["Hermit", "{0}", "Creature — Elf", "Hexproof"],
].map(([name, manaCost, typeLine, text]) => {
  const size = typeLine.startsWith("Creature") ? { power: 1, toughness: 1 } : {};
  return [name, `defineCard(${JSON.stringify({ name, manaCost, typeLine, text, ...size })});`];
});

function script(...lines) {
  const defined = CARDS.filter(([name]) => lines.join().includes(`"${name}"`)).map(([, line]) => line);
  return `import { defineCard, scenario } from "judgecall";\n${defined.join("\n")}
export default scenario(({ game, alice, bob }) => {\n  game.supplyMana();\n${lines.map((line) => `  ${line}\n`).join("")}});`;
}

const linesOf = ({ edit }) =>
  edit.source
    .split("game.supplyMana();\n")[1]
    .split("\n")
    .slice(0, -1)
    .map((line) => line.trim());
const at = (source, statement = 99) => pointAt(source, { statement }, probe);
const OX = 'const ox = alice.put("battlefield", "Ox");';
const HERMIT = 'bob.put("battlefield", "Hermit");';

describe("a card that is cast as it is added", () => {
  const cast = (player, name, ...board) => {
    const source = script(...board, `// "${name}"`);
    const lines = [`const card = ${player}.put("hand", "${name}");`];
    return applyChange(source, { kind: "play", slot: at(source).slot, lines, card: "card" }, probe);
  };

  it("waits in hand if it has one legal target, so that the reader hears of it", () => {
    const changed = cast("alice", "Slay", OX, HERMIT);
    expect(changed.aiming).toMatchObject({ name: "Slay", aim: { before: "alice.cast(card, { targets: [" } });
    expect(changed.edit.source).not.toContain("cast(");
  });

  it.each([
    ["a sorcery in another's turn", ["bob", "Study"], "307.1"],
    ["a target with hexproof", ["alice", "Slay", HERMIT], "702.11b"],
    ["no target", ["alice", "Slay"], "601.2c"],
  ])("stays in hand, with the rule against %s", (_, game, rule) => {
    const { edit, refusal } = cast(...game);
    expect(refusal.rule).toBe(rule);
    expect(edit.source).toMatch(/put\("hand"[^(]*$/);
  });
});

it.each([
  ["Peek", "Cast it, paying 2 life"],
  ["Muster", "Cast it with convoke"],
])("offers the way of paying for %s that the engine wouldn't choose", (name, label) => {
  const { slot, table } = at(script(`alice.put("hand", "${name}");`));
  expect(movesAt(slot, table.cards[0].key, probe).map((move) => move.label)).toEqual(["Cast it", label]);
});

it("lists a mode that can't be chosen, with the reason", () => {
  const { asked } = at(script('alice.cast(alice.put("hand", "Either"));'));
  expect(asked.question.options.map(({ obstacle }) => obstacle?.rule)).toEqual([undefined, undefined, "700.2a"]);
});

describe("an earlier choice", () => {
  const answer = (source, statement, line, always) =>
    applyChange(source, { kind: "answer", slot: at(source, statement).asked.slot, line, always }, probe);

  it("of X is asked again without the target", () => {
    const source = script('alice.cast(alice.put("hand", "Scorch"), { x: 2, targets: [bob] });');
    const { edit } = applyChange(source, { kind: "reopen", statement: 2, choice: "x" }, probe);
    const changed = answer(edit.source, 2, "alice.choose(5);");
    expect(probe(`${changed.edit.source}`).steps.map(({ text }) => text)).toContainEqual(
      expect.stringMatching(/X = 5.*Bob/),
    );
  });

  it("keeps the later answers whose questions are the same", () => {
    const source = script('alice.cast(alice.put("hand", "Scorch"));', "alice.choose(1);", "alice.choose(bob);");
    expect(linesOf(answer(source, 2, "alice.choose(3);")).slice(1)).toEqual(["alice.choose(3);", "alice.choose(bob);"]);
  });

  it("doesn't lend a later answer to a different question", () => {
    const source = script('alice.cast(alice.put("hand", "Either"));', "alice.choose(0);", "alice.choose(alice);");
    expect(linesOf(answer(source, 2, "alice.choose(1);")).slice(1)).toEqual(["alice.choose(1);"]);
  });

  it("can be made once for all the times that it comes back", () => {
    const source = script(
      'alice.put("battlefield", "Shrine");',
      'bob.createToken("1/1 red Goblin", 3);',
      "game.resolveAll();",
    );
    expect(linesOf(answer(source, 4, "alice.choose(true);", true)).slice(3)).toEqual(
      Array(3).fill("alice.choose(true);"),
    );
  });
});

it("seats more players, and lets them leave with what is theirs", () => {
  const { edit } = applyChange(script(OX), { kind: "seats", players: 3, format: "commander" }, probe);
  const lines = ['const own = carol.put("battlefield", "Ox");', "own.tapped = true;"];
  const three = applyChange(edit.source, { kind: "write", slot: at(edit.source).slot, lines }, probe).edit.source;
  expect(at(three)).toMatchObject({ players: ["alice", "bob", "carol"], table: { startingLife: 40 } });
  expect(applyChange(three, { kind: "seats", players: 2 }, probe).edit.source).toBe(script(OX));
});
