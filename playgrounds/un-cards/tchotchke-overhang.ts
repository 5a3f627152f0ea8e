import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Tchotchke Elemental";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  game.addItem({ name: "jar lid", shape: "disc", size: [70, 70], colors: ["gold"] });
  alice.useStickers("Happy Dead Squirrel");
  const elemental = alice.put("battlefield", "Tchotchke Elemental");
  const troupe = alice.put("hand", "Chicken Troupe");

  alice.cast(troupe);
  game.resolveAll();
  alice.choose(true);
  alice.choose(troupe);
  alice.choose("art");
  expectIllegal(() => alice.choose("jar lid"), "101.1", "A lid 70 millimetres across doesn't fit");
  alice.choose("house key");
  expect(elemental.power, "A house key does").toBe(2);
});
