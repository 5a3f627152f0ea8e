import { expect, scenario } from "judgecall";

export const about = "Sunken Hollow";

export const notBasic = scenario(({ alice }) => {
  const first = alice.put("battlefield", "Sunken Hollow");
  alice.put("battlefield", "Canopy Vista");
  const second = alice.put("hand", "Sunken Hollow");

  expect([first.is("Island"), first.is("basic")], "Sunken Hollow is an Island, but isn't basic").toEqual([true, false]);
  alice.play(second);
  expect(second.tapped, "Beside it and Canopy Vista, another Hollow enters tapped").toBe(true);
});

export const landTypesCount = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const hollow = alice.put("hand", "Sunken Hollow");
  const boil = bob.put("hand", "Boil");
  const [, island] = alice.setLibrary(["Sunken Hollow", "Island"]);
  const panorama = alice.put("battlefield", "Esper Panorama");

  alice.play(hollow);
  expect([hollow.tapped, hollow.is("Island")], "The Hollow enters tapped, with the Island type").toEqual([true, true]);
  bob.cast(boil);
  game.resolve();
  expect(hollow.zone, "Boil, which destroys Islands, destroys it").toBe("graveyard");

  alice.activate(panorama, { ability: 1 });
  game.resolve();
  expect(game.question?.options, "The Panorama asks for a basic Island or Swamp, so it can't find a Hollow").toEqual([
    island,
  ]);
  alice.choose(island);
});

export const enteringTogether = scenario(({ game, alice }) => {
  game.supplyMana();
  const [island, swamp, hollow] = alice.setLibrary(["Island", "Swamp", "Sunken Hollow"]);
  const wave = alice.put("hand", "Genesis Wave");

  alice.cast(wave, { x: 3 });
  game.resolve();
  alice.choose([island, swamp, hollow]);
  expect(alice.cards("battlefield"), "Genesis Wave puts in two basic lands and the Hollow together").toHaveLength(3);
  expect([island.tapped, hollow.tapped], "The Hollow enters tapped, though the Island doesn't").toEqual([false, true]);
});
