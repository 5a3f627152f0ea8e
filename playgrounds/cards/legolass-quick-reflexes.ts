import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Legolas's Quick Reflexes";

export const stillPriority = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const reflexes = alice.put("hand", "Legolas's Quick Reflexes");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const shock = bob.put("hand", "Shock");
  const sorcerer = bob.put("battlefield", "Prodigal Sorcerer");
  const elves = bob.put("battlefield", "Llanowar Elves");
  const angel = bob.put("battlefield", "Exalted Angel", { faceDown: true });

  alice.cast(reflexes, { targets: [bears] });
  expectIllegal(() => bob.cast(shock, { targets: [bears] }), "702.61a", "Bob can't cast Shock in response");
  expectIllegal(() => bob.activate(sorcerer, { targets: [bears] }), "702.61a", "He can't use the Sorcerer");
  bob.activate(elves);
  expect([game.priority, bob.manaPool], "He has priority, and can tap for mana").toEqual([bob, "{G}"]);
  bob.turnFaceUp(angel);
  expect([angel.faceDown, reflexes.zone], "He can turn a morph face up while the spell waits").toEqual([
    false,
    "stack",
  ]);
});
