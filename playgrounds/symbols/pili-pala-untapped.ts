import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Pili-Pala";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const pili = alice.put("battlefield", "Pili-Pala");

  expectIllegal(() => alice.activate(pili), "107.6", "An untapped Pili-Pala can't pay {Q}");
  alice.attack(pili);
  alice.activate(pili);
  alice.choose("G");
  expect([pili.tapped, pili.attacking, alice.manaPool], "Tapped by attacking, it can, and it stays in combat").toEqual([
    false,
    true,
    "{G}",
  ]);
});
