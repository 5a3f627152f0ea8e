import { expect, scenario } from "judgecall";

export const about = "Ephemerate";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const isamaru = alice.put("graveyard", "Isamaru, Hound of Konda");
  const vengeance = alice.put("hand", "Goryo's Vengeance");
  const ephemerate = alice.put("hand", "Ephemerate");

  alice.cast(vengeance, { targets: [isamaru] });
  game.resolveAll();
  alice.cast(ephemerate, { targets: [isamaru] });
  game.resolveAll();
  game.advanceTo("end");
  game.resolveAll();
  expect(isamaru.zone, "Isamaru stays after the end step").toBe("battlefield");
  expect(isamaru.has("haste"), "It has lost the haste").toBe(false);
});
