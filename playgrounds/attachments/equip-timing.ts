import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Bonesplitter";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const splitter = alice.put("battlefield", "Bonesplitter");

  alice.attack(bears);
  expectIllegal(() => alice.activate(splitter, { targets: [bears] }), "602.5d", "Alice can't equip during combat");

  game.advanceTo("postcombat main");
  alice.activate(splitter, { targets: [bears] });
  game.resolveAll();
  expect(bears.power, "She can in her second main phase").toBe(4);
});
