import { expect, scenario } from "judgecall";

export const about = "Fumigate";

export const exiledInstead = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Rest in Peace");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const fumigate = alice.put("hand", "Fumigate");

  alice.cast(fumigate);
  game.resolve();
  expect([bears.zone, alice.life], "Rest in Peace exiles the destroyed Bears, and Alice still gains 1 life").toEqual([
    "exile",
    21,
  ]);
});

export const indestructible = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Grizzly Bears");
  const myr = bob.put("battlefield", "Darksteel Myr");
  const fumigate = alice.put("hand", "Fumigate");

  alice.cast(fumigate);
  game.resolve();
  expect([myr.zone, alice.life], "Darksteel Myr survives, so Alice gains life only for the Bears").toEqual([
    "battlefield",
    21,
  ]);
});
