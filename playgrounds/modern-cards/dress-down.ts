import { expect, scenario } from "judgecall";

export const about = "Dress Down";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const dress = alice.put("hand", "Dress Down");
  const karn = bob.put("battlefield", "Karn, Scion of Urza");
  const goyf = bob.put("battlefield", "Tarmogoyf");
  bob.put("graveyard", "Shock");
  bob.put("graveyard", "Forest");

  game.advanceTo("precombat main", bob);
  bob.activate(karn, { ability: 2 });
  game.resolveAll();
  const construct = bob.card("Construct");
  alice.cast(dress);
  game.resolveAll();
  expect(construct.exists, "The Construct becomes 0/0 and dies").toBe(false);
  expect(goyf.toughness, "Tarmogoyf survives with 1 toughness").toBe(1);
});
