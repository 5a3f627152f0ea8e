import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Reflections of Littjara";

export const copyBecomesToken = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Reflections of Littjara");
  alice.choose("Hydra");
  const hydra = alice.put("hand", "Mistcutter Hydra");

  alice.cast(hydra, { x: 3 });
  game.resolve();
  expect(
    game.stack.map((item) => item.kind),
    "The trigger resolves first and puts a copy on the stack",
  ).toEqual(["spell", "spell"]);
  game.resolve();
  const copy = alice.card("Mistcutter Hydra");
  expect([copy.token, hydra.zone], "The copy becomes a token while the card still waits").toEqual([true, "stack"]);
  expect(copy.counters("+1/+1"), "Like any resolving spell, it enters with counters for its X").toBe(3);
});

export const kindred = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Reflections of Littjara");
  alice.choose("Goblin");
  const tarfire = alice.put("hand", "Tarfire");

  alice.cast(tarfire, { targets: [bob] });
  game.resolveAll();
  expect(bob.life, "Tarfire is a Goblin spell, so Bob takes 2 twice").toBe(16);
});

export const notCreated = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Reflections of Littjara");
  alice.choose("Bear");
  alice.put("battlefield", "Parallel Lives");
  const bears = alice.put("hand", "Grizzly Bears");

  alice.cast(bears);
  game.resolveAll();
  expect(
    alice.cards("battlefield").filter((name) => name === "Grizzly Bears"),
    "Despite Parallel Lives, Alice has the card and just one token",
  ).toHaveLength(2);
});

export const creatureTypesOnly = scenario(({ game, alice }) => {
  const reflections = alice.put("battlefield", "Reflections of Littjara", { asEffect: true });

  expectIllegal(() => alice.choose("Artifact"), "205.3e", "Alice can't choose artifact");
  expect(
    game.isLegal(() => alice.choose("Snow")),
    "She can't choose snow",
  ).toBe(false);
  expect(
    game.isLegal(() => alice.choose("Teapot")),
    "She can't make up a type",
  ).toBe(false);
  alice.choose("Zombie");
  expect(reflections.zone, "She can choose Zombie").toBe("battlefield");
});
