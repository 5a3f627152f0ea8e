import { expect, scenario } from "judgecall";

export const about = "Fatal Push";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const push = alice.put("hand", "Fatal Push");
  const beast = bob.put("battlefield", "4/4 green Beast creature token");
  const copy = bob.put("battlefield", "Hill Giant", { token: true });

  alice.cast(push, { targets: [beast] });
  game.resolveAll();
  expect(
    [beast.exists, copy.manaValue],
    "Fatal Push kills the 4/4 token, while a token copy of Hill Giant has mana value 4",
  ).toEqual([false, 4]);
});
