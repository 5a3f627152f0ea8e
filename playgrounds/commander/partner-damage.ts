import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Rograkh, Son of Rohgahh";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const rograkh = alice.put("battlefield", "Rograkh, Son of Rohgahh", { commander: true, counters: { "+1/+1": 11 } });
  const thrasios = alice.put("battlefield", "Thrasios, Triton Hero", { commander: true, counters: { "+1/+1": 10 } });

  bob.life = 40;
  alice.attack(rograkh, thrasios);
  game.advanceTo("end of combat");
  expect([bob.life, bob.lost], "Bob survives 11 damage from each commander").toEqual([18, false]);

  game.advanceTo("upkeep", alice);
  const elves = bob.put("battlefield", "Llanowar Elves");
  alice.attack(rograkh);
  expectIllegal(() => bob.block([elves, rograkh]), "702.111b", "Bob can't stop Rograkh with one blocker");

  game.advanceTo("end of combat");
  expect([bob.life, bob.lost], "With 22 from Rograkh alone, he loses at 7 life").toEqual([7, true]);
});
