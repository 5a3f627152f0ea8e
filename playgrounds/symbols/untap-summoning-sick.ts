import { expect, expectIllegal, scenario } from "judgecall";

export const about = ["Pili-Pala", "Fervor"];

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const pili = alice.put("battlefield", "Pili-Pala", { tapped: true, summoningSick: true });
  const pyromancer = alice.put("battlefield", "Prodigal Pyromancer", { summoningSick: true });
  const fervor = alice.put("hand", "Fervor");

  expectIllegal(() => alice.activate(pili), "302.6", "A new, tapped Pili-Pala can't pay {Q}");

  alice.cast(fervor);
  game.resolve();
  alice.activate(pili);
  alice.choose("G");
  expect(alice.manaPool, "With haste it can").toBe("{G}");
  alice.activate(pyromancer, { targets: [bob] });
  game.resolve();
  expect(bob.life, "Haste unlocks {T} as well").toBe(19);
});
