import { expect, scenario } from "judgecall";

export const about = "Thousand Moons Smithy // Barracks of the Thousand";

export const gnomeSize = scenario(({ game, alice }) => {
  const smithy = alice.put("battlefield", "Thousand Moons Smithy", { asEffect: true });
  game.resolve();
  const gnome = alice.card("Gnome Soldier");

  smithy.destroy();
  expect([gnome.power, gnome.toughness], "Left alone, the Gnome counts itself and is 1/1").toEqual([1, 1]);
  alice.put("battlefield", "Ornithopter");
  expect([gnome.power, gnome.toughness], "An artifact creature adds just one, making it 2/2").toEqual([2, 2]);
  alice.put("battlefield", "Grizzly Bears");
  alice.put("battlefield", "Sol Ring");
  expect([gnome.power, gnome.toughness], "A creature and an artifact more make it 4/4").toEqual([4, 4]);
});

export const gnomeFirst = scenario(({ game, alice }) => {
  const barracks = alice.put("battlefield", "Barracks of the Thousand");
  const lions = alice.put("hand", "Savannah Lions");

  alice.activate(barracks);
  alice.cast(lions);
  game.resolve();
  expect(
    [alice.cards("battlefield").includes("Gnome Soldier Token"), lions.zone],
    "Alice has a Gnome while the Lions are still on the stack",
  ).toEqual([true, "stack"]);
});
