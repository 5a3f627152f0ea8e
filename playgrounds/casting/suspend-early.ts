import { expect, scenario } from "judgecall";

export const about = "Dust of Moments";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bolt = alice.put("exile", "Rift Bolt", { counters: { time: 1 } });
  const bears = alice.put("exile", "Grizzly Bears", { counters: { time: 2 } });
  const dust = alice.put("hand", "Dust of Moments");

  game.advanceTo("end", bob);
  alice.cast(dust, { modes: [0] });
  game.resolve();
  expect(
    game.stack.map((item) => item.source),
    "Dust of Moments removes the last counter, and suspend triggers",
  ).toEqual([bolt]);
  expect(bears.counters("time"), "An exiled card with time counters but without suspend isn't suspended").toBe(2);

  game.resolveAll();
  alice.choose(true);
  alice.choose(bob);
  expect(bob.life, "Alice casts the sorcery in Bob's end step").toBe(17);
});
