import { expect, scenario } from "judgecall";

export const about = "Underground Sea";

export const twoLandTypes = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const sea = alice.put("battlefield", "Underground Sea");
  const [, island] = alice.setLibrary(["Underground Sea", "Island"]);
  const wilds = alice.put("battlefield", "Evolving Wilds");
  const boil = bob.put("hand", "Boil");

  alice.activate(sea, { ability: 0 });
  sea.untap();
  alice.activate(sea, { ability: 1 });
  expect(alice.manaPool, "Underground Sea taps for blue as an Island, and for black as a Swamp").toBe("{U}{B}");

  alice.activate(wilds);
  game.resolve();
  expect(game.question?.options, "Evolving Wilds needs a basic land, so it can't find another Sea").toEqual([island]);
  alice.choose(island);

  bob.cast(boil);
  game.resolve();
  expect(sea.zone, "Boil, which destroys Islands, destroys the Sea").toBe("graveyard");
});
