import { expect, scenario } from "judgecall";

export const about = "Weaver of Harmony";

export const otherZones = scenario(({ game, alice }) => {
  game.supplyMana();
  const weaver = alice.put("battlefield", "Weaver of Harmony");
  const tanuki = alice.put("hand", "Greater Tanuki");
  const [forest, island] = alice.setLibrary(["Forest", "Island", "Shock"]);

  alice.activate(tanuki);
  alice.activate(weaver, { targets: game.stack.slice(0, 1) });
  game.resolveAll();
  alice.choose([forest]);
  alice.choose([island]);
  expect([forest.zone, island.zone], "Alice copies Greater Tanuki's channel ability, and gets two lands").toEqual([
    "battlefield",
    "battlefield",
  ]);
});

export const triggerFromGraveyard = scenario(({ game, alice }) => {
  game.supplyMana();
  const weaver = alice.put("battlefield", "Weaver of Harmony");
  const typhoon = alice.put("hand", "Shark Typhoon");

  alice.activate(typhoon, { x: 2 });
  alice.activate(weaver, { targets: game.stack.slice(0, 1) });
  game.resolveAll();
  expect(
    alice.cards("battlefield").slice(1),
    "She copies the cycled Shark Typhoon's trigger, and gets two Sharks",
  ).toEqual(["Shark Token", "Shark Token"]);
});
