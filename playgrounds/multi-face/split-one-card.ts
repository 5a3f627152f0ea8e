import { expect, scenario } from "judgecall";

export const about = "Enigma Drake";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const drake = alice.put("battlefield", "Enigma Drake");
  const imp = alice.put("battlefield", "Putrid Imp");
  bob.put("battlefield", "Megrim");
  alice.put("hand", "Assault // Battery");

  alice.activate(imp);
  game.resolveAll();
  expect(alice.life, "Discarding a split card is one discard").toBe(18);
  expect(drake.power, "Assault // Battery counts as one card in the graveyard").toBe(1);

  alice.put("graveyard", "Destined // Lead");

  expect(drake.power, "Destined // Lead, both instant and sorcery, also counts once").toBe(2);
});
