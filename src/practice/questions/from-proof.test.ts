import { expect, it } from "vitest";
import { loadCatalog } from "../../library/catalog.ts";
import { runScenario } from "../../scenario/run.ts";
import { candidatesOf } from "./from-proof.ts";

function facesOf(name) {
  return (loadCatalog().lookup(name).card?.faces ?? []).map((face) => ({
    ...{ name: face.name, manaCost: face.manaCost, typeLine: face.types.join(" "), colors: face.colors, text: "" },
    ...{ power: face.power?.toString(), toughness: face.toughness?.toString() },
  }));
}

function questions(body) {
  const source = `import { expect, expectIllegal, scenario } from "judgecall";
    export default scenario(({ game, alice, bob }) => {
      game.supplyMana();
      const bears = alice.put("battlefield", "Grizzly Bears");
      const shock = bob.put("hand", "Shock");
      ${body.join("\n")}
    });`;
  const report = runScenario(source, { cards: loadCatalog().lookup, observe: true });
  expect(report.status, report.message).toBe("passed");
  return candidatesOf({ scenario: "test/game", source, report }, facesOf).map(({ question }) => question);
}

const asked = (body) => questions(body).map(({ prompt, answer }) => `${prompt} ${answer}`);
const SHOCKED = ["bob.cast(shock, { targets: [bears] });", "game.resolveAll();"];
const DIES = 'expect(bears.zone, "They die").toBe("graveyard");';

it("tells the plays and not their results, and keeps the claim for afterwards", () => {
  const [{ claim, answer, scenario, step, ...puzzle }] = questions([...SHOCKED, DIES]);
  expect([puzzle.plays, claim, answer]).toEqual([
    ["Bob casts Shock, targeting Grizzly Bears."],
    "They die",
    "In the graveyard",
  ]);
  expect(puzzle.board.players.map(({ graveyard }) => graveyard)).toEqual([[], []]);
  expect(JSON.stringify(puzzle)).not.toMatch(/They die|test\/game|deals/);
});

it("shows a creature as it is printed, whatever the layers make it", () => {
  const [{ objects, from, answer }] = questions([
    'alice.put("battlefield", "Glorious Anthem");',
    'expect(bears.power, "They are bigger").toBe(3);',
  ]);
  expect(objects.find(({ name }) => name === "Grizzly Bears")).toMatchObject({ power: 2, toughness: 2, layers: [] });
  expect([from, answer]).toEqual([2, "3"]);
});

it("says what was still on the stack when a play was made", () => {
  const [{ plays }] = questions([
    'const growth = alice.put("hand", "Giant Growth");',
    "bob.cast(shock, { targets: [bears] });",
    "alice.cast(growth, { targets: [bears] });",
    "game.resolveAll();",
    'expect(bears.zone, "They live").toBe("battlefield");',
  ]);
  expect(plays[1]).toBe("With Shock on the stack, Alice casts Giant Growth, targeting Grizzly Bears.");
});

it("asks about an illegal play, and in the same words about the legal one beside it", () => {
  const forest = 'const forest = alice.put("battlefield", "Forest");';
  const illegal = "expectIllegal(() => bob.cast(shock, { targets: [forest] }));";
  expect(asked([forest, illegal, ...SHOCKED])).toEqual([
    "Can Bob cast Shock targeting Forest now? No",
    "Can Bob cast Shock targeting Grizzly Bears now? Yes",
  ]);
});

it.each([
  ["a change that no play made", ["bears.destroy();", DIES]],
  ["one of two cards with the same name", ['alice.put("battlefield", "Grizzly Bears");', ...SHOCKED, DIES]],
  ["a value that the claim only bounds", [...SHOCKED, 'expect(bob.life, "He lives").toBeGreaterThan(0);']],
  ["a value that the claim works something out from", [...SHOCKED, 'expect(bob.life - 1, "Less one").toBe(19);']],
  ["a moment when the stack is half resolved", [SHOCKED[0], 'expect(bears.zone, "Not yet").toBe("battlefield");']],
])("asks nothing about %s", (_, body) => {
  expect(asked(body)).toEqual([]);
});

it("keeps a question's id when its claim is reworded, or another is added before it", () => {
  const [first] = questions([...SHOCKED, DIES]);
  const later = questions([...SHOCKED, 'expect(bob.life, "Unhurt").toBe(20);', DIES.replace("They die", "Dead")]);
  expect(later.map(({ id }) => id)).toEqual([expect.not.stringContaining(first.id), first.id]);
  // Links that readers have shared depend on this very value.
  expect(first.id).toBe("8b9df70a-37bb");
});
