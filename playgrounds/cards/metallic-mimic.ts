import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Metallic Mimic";

export const enteringTogether = scenario(({ game, alice }) => {
  game.supplyMana();
  const [mimic, elves] = alice.setLibrary(["Metallic Mimic", "Llanowar Elves"]);

  alice.cast(alice.put("hand", "Genesis Wave"), { x: 2 });
  game.resolve();
  alice.choose([mimic, elves]);
  alice.choose("Elf");
  expect(elves.counters("+1/+1"), "The Elves that enter with the Mimic get no counter").toBe(0);
  const mystic = alice.put("battlefield", "Elvish Mystic", { asEffect: true });
  expect(mystic.counters("+1/+1"), "An Elf that enters later gets one").toBe(1);
});

export const shapeshifters = scenario(({ alice, bob }) => {
  alice.put("battlefield", "Metallic Mimic");
  alice.choose("Elf");
  const first = alice.put("battlefield", "Morphling", { asEffect: true });
  expect(first.counters("+1/+1"), "With Elf named, the Shapeshifter Morphling gets no counter").toBe(0);

  alice.put("battlefield", "Metallic Mimic");
  alice.choose("Shapeshifter");
  const second = alice.put("battlefield", "Morphling", { asEffect: true });
  expect(second.counters("+1/+1"), "With a second Mimic naming Shapeshifter, the next Morphling gets one").toBe(1);

  const bears = bob.put("battlefield", "Grizzly Bears");
  const clone = alice.put("battlefield", "Clone", { asEffect: true });
  alice.choose(bears);
  expect([clone.name, clone.counters("+1/+1")], "A Clone that enters as Grizzly Bears gets none").toEqual([
    "Grizzly Bears",
    0,
  ]);
});

export const noResponse = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Elvish Archdruid");
  const mimic = alice.put("hand", "Metallic Mimic");

  alice.cast(mimic);
  game.resolve();
  expect(mimic.zone, "Alice chooses before the Mimic is on the battlefield").toBe("stack");
  alice.choose("Elf");
  expect(
    [mimic.is("Elf"), mimic.toughness, game.stack.length],
    "It arrives as an Elf with the Archdruid's bonus, and nothing is on the stack",
  ).toEqual([true, 2, 0]);
});

export const realType = scenario(({ game, alice }) => {
  game.supplyMana();
  const mimic = alice.put("hand", "Metallic Mimic");

  alice.cast(mimic);
  game.resolve();
  expectIllegal(() => alice.choose("Artifact"), "205.3e", "Alice can't name Artifact");
  expectIllegal(() => alice.choose("Vehicle"), "205.3e", "She can't name Vehicle");
  expectIllegal(() => alice.choose("Teapot"), "205.3e", "She can't make up a type");
  alice.choose("Goblin");
  expect(mimic.is("Goblin"), "She can name Goblin").toBe(true);
});
