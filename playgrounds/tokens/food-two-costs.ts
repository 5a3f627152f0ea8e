import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Maraleaf Rider";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const rider = alice.put("battlefield", "Maraleaf Rider");
  const food = alice.put("battlefield", "Food", { token: true });
  const bears = bob.put("battlefield", "Grizzly Bears");

  alice.activate(food);
  expectIllegal(
    () => alice.activate(rider, { targets: [bears] }),
    "118.3",
    "The Food has paid for its own ability and can't pay for the Rider's",
  );

  game.resolveAll();
  expect(alice.life, "Alice gets only the 3 life").toBe(23);

  const second = alice.put("battlefield", "Food", { token: true });

  alice.activate(rider, { targets: [bears] });
  game.resolveAll();
  expect([second.exists, alice.life], "A Food fed to the Rider gains her nothing").toEqual([false, 23]);
});
