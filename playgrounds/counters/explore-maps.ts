import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Spyglass Siren";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = bob.put("battlefield", "Grizzly Bears");
  const siren = alice.put("hand", "Spyglass Siren");
  const merfolk = alice.put("hand", "Merfolk Branchwalker");
  const forest = alice.put("library", "Forest");
  alice.put("library", "Hill Giant");

  alice.cast(siren);
  game.resolveAll();
  const map = alice.card("Map");
  alice.cast(merfolk);
  expect([map.token, map.is("artifact"), map.is("Map"), map.colors], "The Map is a colorless artifact token").toEqual([
    true,
    true,
    true,
    [],
  ]);
  expectIllegal(
    () => alice.activate(map, { targets: [siren] }),
    "602.5d",
    "It can't be used with a spell on the stack",
  );

  game.resolveAll();
  alice.choose(true);
  expectIllegal(() => alice.activate(map, { targets: [bears] }), "601.2c", "It can't target Bob's creature");
  alice.addMana("{1}");
  alice.activate(map, { targets: [merfolk] });
  expect([alice.manaPool, map.exists], "It costs one mana and the Map").toEqual(["", false]);
  game.resolveAll();
  expect(
    [map.exists, forest.zone, merfolk.counters("+1/+1")],
    "With the Giant binned, sacrificing the Map explores into a land",
  ).toEqual([false, "hand", 1]);
});
