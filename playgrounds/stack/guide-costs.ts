import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Fling";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const wurm = alice.put("battlefield", "Craw Wurm");
  const murder = bob.put("hand", "Murder");
  bob.put("battlefield", "Wall of Wood");
  const fling = alice.put("hand", "Fling");

  alice.cast(fling, { targets: [bob] });
  expectIllegal(
    () => bob.cast(murder, { targets: [wurm] }),
    "601.2c",
    "The Wurm is already in the graveyard when Bob can respond",
  );

  game.resolveAll();
  expect(bob.life, "Fling deals 6").toBe(14);
});
