import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Kindred Discovery";

export const noChosenType = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const discovery = bob.put("battlefield", "Kindred Discovery");
  bob.choose("Bear");
  const mirage = alice.put("battlefield", "Mirage Mirror");
  const attacker = alice.put("battlefield", "Grizzly Bears", { faceDown: true });
  const morph = alice.put("hand", "Willbender");

  alice.activate(mirage, { targets: [discovery] });
  game.resolve();
  expect(mirage.name, "The Mirror becomes a Kindred Discovery, for which no type was chosen").toBe("Kindred Discovery");
  alice.cast(morph, { using: "morph" });
  game.resolveAll();
  alice.attack(attacker);
  game.resolveAll();
  expect(alice.cards("hand"), "Alice draws nothing when creatures with no type enter and attack").toHaveLength(0);
  bob.put("battlefield", "Grizzly Bears", { asEffect: true });
  game.resolveAll();
  expect(bob.cards("hand"), "Bob's own Discovery, set to Bear, does draw for a Bear").toHaveLength(1);
});

export const chosenAsItEnters = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const [discovery, bears] = alice.setLibrary([
    "Kindred Discovery",
    "Grizzly Bears",
    "Shock",
    "Shock",
    "Shock",
    "Island",
  ]);
  const wave = alice.put("hand", "Genesis Wave");
  const bolt = bob.put("hand", "Lightning Bolt");

  alice.cast(wave, { x: 5 });
  game.resolve();
  alice.choose([discovery, bears]);
  expect(bob.canCast(bolt, { targets: [alice] }), "Bob can't act while Alice chooses the type").toBe(false);
  alice.choose("Bear");
  expect(
    [discovery.zone, game.stack[0]?.source],
    "The Discovery enters at once, and triggers for the Bears that came with it",
  ).toEqual(["battlefield", discovery]);
});

export const realCreatureType = scenario(({ game, alice }) => {
  game.supplyMana();
  const discovery = alice.put("hand", "Kindred Discovery");

  alice.cast(discovery);
  game.resolve();
  expectIllegal(() => alice.choose("artifact"), "205.3e", "Alice can't choose artifact, a card type");
  expectIllegal(() => alice.choose("legendary"), "205.3e", "She can't choose legendary, a supertype");
  expectIllegal(() => alice.choose("Teapot"), "205.3e", "She can't make a type up");
  alice.choose("Human");
  expect(discovery.zone, "Human is accepted").toBe("battlefield");
});

export const justOneType = scenario(({ game, alice }) => {
  game.supplyMana();
  const warriors = alice.put("battlefield", "Cat Warriors");
  const dominance = alice.put("hand", "Kindred Dominance");

  alice.cast(alice.put("hand", "Kindred Discovery"));
  game.resolve();
  expectIllegal(() => alice.choose("Cat Warrior"), "205.3e", "Alice can't choose Cat Warrior");
  alice.choose("Cat");
  alice.cast(alice.put("hand", "Kindred Discovery"));
  game.resolve();
  alice.choose("Warrior");
  alice.cast(dominance);
  game.resolve();
  alice.choose("Cat");
  expect(warriors.zone, "Her Cat Warrior survives a spell that destroys all non-Cats").toBe("battlefield");
  alice.attack(warriors);
  game.chooseFreely();
  game.resolveAll();
  expect(
    alice.cards("hand"),
    "When it attacks, she draws for both the Discovery on Cat and the one on Warrior",
  ).toHaveLength(2);
});
