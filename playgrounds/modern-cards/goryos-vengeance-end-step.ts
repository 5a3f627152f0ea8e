import { expect, scenario } from "judgecall";

export const about = "Goryo's Vengeance";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  game.startAt("end", bob);
  const isamaru = alice.put("graveyard", "Isamaru, Hound of Konda");
  const vengeance = alice.put("hand", "Goryo's Vengeance");

  alice.cast(vengeance, { targets: [isamaru] });
  game.resolveAll();
  game.advanceTo("precombat main", alice);
  expect(isamaru.zone, "Isamaru is still there in Alice's turn").toBe("battlefield");

  game.advanceTo("end");
  game.resolveAll();
  expect(isamaru.zone, "It is exiled in her end step").toBe("exile");
});
