import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Thousand-Year Elixir";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Thousand-Year Elixir");
  const pili = alice.put("battlefield", "Pili-Pala", { tapped: true, summoningSick: true });

  alice.activate(pili);
  alice.choose("U");
  expect([pili.tapped, alice.manaPool], "With the Elixir, a new Pili-Pala can pay {Q}").toEqual([false, "{U}"]);
  expect(pili.has("haste"), "It doesn't have haste").toBe(false);
  expectIllegal(() => alice.attack(pili), "302.6", "It can't attack");
});
