import { expect, expectIllegal, test } from "../testing/kit.ts";

test("Wild Mongrel becomes the color that its controller chooses", ({ game, alice }) => {
  const mongrel = alice.put("battlefield", "Wild Mongrel");
  alice.put("hand", "Island");
  alice.activate(mongrel);
  game.resolve();
  alice.choose("W");
  expect(mongrel.colors).toEqual(["W"]);
});

test("201.4f: a player may choose the name of an Omen or of a prepare spell", ({ alice, defineFaces }) => {
  const creature = { typeLine: "Creature — Dragon", manaCost: "{0}", power: "1", toughness: "1" };
  const spell = { manaCost: "{0}", text: "Draw a card." };
  defineFaces("prepare", { ...creature, name: "Scholar" }, { ...spell, name: "Lesson" });
  const omen = alice.put(
    "hand",
    defineFaces("adventure", { ...creature, name: "Wyrm" }, { ...spell, name: "Portent", typeLine: "Sorcery — Omen" }),
  );
  for (const name of ["Lesson", "Portent"]) {
    alice.permanent(
      "Artifact",
      "As this artifact enters, choose a nonland card name.\nSpells with the chosen name can't be cast.",
    );
    alice.choose(name);
  }
  expectIllegal(() => alice.cast(omen, { face: "Portent" }), "601.3");
  expect(alice.castAndResolve(omen, { face: "Wyrm" }).zone).toBe("battlefield");
});
