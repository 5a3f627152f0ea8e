import { expect, scenario } from "judgecall";

export const about = "Altar of Dementia";

export const lastPower = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const altar = alice.put("battlefield", "Altar of Dementia");
  const bears = alice.put("battlefield", "Grizzly Bears");

  alice.cast(alice.put("hand", "Giant Growth"), { targets: [bears] });
  game.resolveAll();
  alice.activate(altar, { targets: [bob] });
  game.resolveAll();
  expect(bob.cards("graveyard"), "The Bears were a 5/5 when sacrificed, so Bob mills five").toHaveLength(5);
});

export const shortLibrary = scenario(({ game, alice, bob }) => {
  const altar = alice.put("battlefield", "Altar of Dementia");
  alice.put("battlefield", "Serra Angel");
  bob.setLibrary(["Forest", "Island"]);

  alice.activate(altar, { targets: [bob] });
  game.resolveAll();
  expect([bob.cards("graveyard").length, bob.lost], "Bob mills both his cards and is still in the game").toEqual([
    2,
    false,
  ]);
  game.advanceTo("draw", bob);
  expect(bob.lost, "He loses when he has to draw").toBe(true);
});
