import { expect, scenario } from "judgecall";

export const about = "Moldgraf Scavenger";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const scavenger = alice.put("battlefield", "Moldgraf Scavenger");
  const bears = alice.put("battlefield", "Grizzly Bears");
  alice.put("graveyard", "Westvale Abbey");
  alice.put("graveyard", "Shock");
  alice.put("graveyard", "Lava Spike");
  const shock = bob.put("hand", "Shock");
  expect(scavenger.power, "The Abbey's creature back face isn't counted").toBe(0);

  bob.cast(shock, { targets: [bears] });
  game.resolveAll();
  expect(scavenger.power, "A real creature card is the fourth type").toBe(3);
});
