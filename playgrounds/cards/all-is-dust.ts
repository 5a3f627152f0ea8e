import { expect, scenario } from "judgecall";

export const about = "All Is Dust";

export const allAtOnce = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const dust = alice.put("hand", "All Is Dust");
  alice.put("battlefield", "Blood Artist");
  alice.put("battlefield", "Grizzly Bears");
  bob.put("battlefield", "Blood Artist");

  alice.cast(dust);
  game.resolve();
  game.chooseFreely();
  expect(game.stack, "Each player's Blood Artist sees all three creatures die").toHaveLength(6);
});

export const lands = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const dust = alice.put("hand", "All Is Dust");
  const forest = bob.put("battlefield", "Forest");
  const city = bob.put("battlefield", "City of Brass");
  const village = bob.put("battlefield", "Treetop Village");

  alice.cast(dust);
  bob.activate(village, { ability: 1 });
  game.resolveAll();
  expect([forest.zone, city.zone], "The Forest and the City make colored mana, but are colorless and stay").toEqual([
    "battlefield",
    "battlefield",
  ]);
  expect(village.zone, "The Village has made itself green, and is sacrificed").toBe("graveyard");
});

export const tokens = scenario(({ game, alice }) => {
  game.supplyMana();
  const dust = alice.put("hand", "All Is Dust");
  const alarm = alice.put("hand", "Raise the Alarm");
  const servos = alice.put("hand", "Servo Exhibition");

  alice.cast(servos);
  alice.cast(alarm);
  game.resolveAll();
  alice.cast(dust);
  game.resolveAll();
  expect(alice.cards("battlefield"), "The white Soldiers go, and the colorless Servos stay").toEqual([
    "Servo Token",
    "Servo Token",
  ]);
});

export const notDestroyed = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const dust = alice.put("hand", "All Is Dust");
  const skeletons = bob.put("battlefield", "Drudge Skeletons");
  const toski = bob.put("battlefield", "Toski, Bearer of Secrets");
  const bears = bob.put("battlefield", "Grizzly Bears");
  bob.put("battlefield", "Hyena Umbra", { attachedTo: bears });

  alice.cast(dust);
  bob.activate(skeletons);
  game.resolveAll();
  expect([skeletons.zone, toski.zone, bears.zone], "Regeneration, indestructible and umbra armor all fail").toEqual([
    "graveyard",
    "graveyard",
    "graveyard",
  ]);
});
