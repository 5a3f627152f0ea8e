import { expect, scenario } from "judgecall";

export const about = "Supernatural Stamina";

export const onlyOnce = scenario(({ game, alice }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");

  alice.cast(alice.put("hand", "Supernatural Stamina"), { targets: [bears] });
  game.resolve();
  bears.destroy();
  game.resolveAll();
  expect([bears.zone, bears.power], "The Bears come back as a new 2/2").toEqual(["battlefield", 2]);
  bears.destroy();
  game.resolveAll();
  expect(bears.zone, "The second time, they stay dead").toBe("graveyard");
});
