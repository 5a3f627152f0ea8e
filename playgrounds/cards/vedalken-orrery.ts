import { expect, scenario } from "judgecall";

export const about = "Vedalken Orrery";

export const anyTime = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  game.startAt("upkeep", bob);
  alice.put("battlefield", "Vedalken Orrery");
  const ring = alice.put("hand", "Sol Ring");
  const bears = alice.put("hand", "Grizzly Bears");
  const anthem = alice.put("hand", "Glorious Anthem");
  const divination = alice.put("hand", "Divination");

  alice.cast(ring);
  game.advanceTo("draw");
  alice.cast(bears);
  game.advanceTo("beginning of combat");
  alice.cast(anthem);
  game.advanceTo("end");
  alice.cast(divination);
  game.resolveAll();
  expect(
    [ring.zone, bears.zone, anthem.zone],
    "Alice casts an artifact in Bob's upkeep, a creature in his draw step and an enchantment in his combat",
  ).toEqual(["battlefield", "battlefield", "battlefield"]);
  expect(alice.cards("hand"), "She casts a sorcery in his end step").toEqual(["Wastes", "Wastes"]);
});

export const notAbilities = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  game.startAt("end", bob);
  alice.put("battlefield", "Vedalken Orrery");
  alice.put("battlefield", "Grizzly Bears");
  const splitter = alice.put("hand", "Bonesplitter");

  alice.cast(splitter);
  game.resolveAll();
  expect(
    [splitter.zone, alice.canActivate(splitter)],
    "On Bob's turn, Alice can cast Bonesplitter but can't equip it",
  ).toEqual(["battlefield", false]);
});
