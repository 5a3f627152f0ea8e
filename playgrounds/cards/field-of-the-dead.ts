import { expect, scenario } from "judgecall";

export const about = "Field of the Dead";

export const countsBoth = scenario(({ game, alice }) => {
  alice.put("battlefield", "Field of the Dead");
  alice.put("battlefield", "Plains");
  alice.put("battlefield", "Island");
  alice.put("battlefield", "Swamp");
  alice.put("battlefield", "Mountain");
  alice.put("battlefield", "Forest");
  const wastes = alice.put("hand", "Wastes");

  alice.play(wastes);
  game.resolveAll();
  expect(alice.cards("battlefield"), "Five basics, the Field and the new Wastes make seven, for a Zombie").toContain(
    "Zombie Token",
  );
});

export const enteringTogether = scenario(({ game, alice }) => {
  game.supplyMana();
  const wave = alice.put("hand", "Genesis Wave");
  const lands = alice.setLibrary([
    "Plains",
    "Island",
    "Swamp",
    "Mountain",
    "Forest",
    "Field of the Dead",
    "Field of the Dead",
    "Reliquary Tower",
  ]);

  alice.cast(wave, { x: 8 });
  game.resolve();
  alice.choose(lands);
  game.chooseFreely();
  game.resolveAll();
  expect(
    alice.cards("battlefield").filter((name) => name === "Zombie Token"),
    "Each Field triggers for all eight lands",
  ).toHaveLength(16);
});

export const sameNames = scenario(({ game, alice }) => {
  alice.put("battlefield", "Field of the Dead");
  alice.put("battlefield", "Plains");
  alice.put("battlefield", "Island");
  alice.put("battlefield", "Swamp");
  alice.put("battlefield", "Mountain");
  alice.put("battlefield", "Forest");

  alice.put("battlefield", "Plains", { asEffect: true });
  expect(game.stack, "A second Plains is a seventh land but not a seventh name, so nothing triggers").toHaveLength(0);
  alice.put("battlefield", "Wastes", { asEffect: true });
  expect(game.stack, "A seventh name does trigger the Field").toHaveLength(1);
});
