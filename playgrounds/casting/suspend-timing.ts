import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Teferi, Mage of Zhalfir";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const halberdier = alice.put("hand", "Keldon Halberdier");

  game.advanceTo("end", bob);
  expectIllegal(() => alice.use(halberdier, "suspend"), "116.2", "A creature card can't be suspended in Bob's turn");

  alice.put("battlefield", "Teferi, Mage of Zhalfir");

  alice.use(halberdier, "suspend");
  expect(halberdier.zone, "Once it has flash, it can").toBe("exile");
});
