import { expect, scenario } from "judgecall";

export const about = "Chasm Skulker";

export const killedByCounters = scenario(({ game, alice }) => {
  const skulker = alice.put("battlefield", "Chasm Skulker", { counters: { "+1/+1": 2 } });

  skulker.addCounters("-1/-1", 3, { asEffect: true });
  game.resolve();
  expect(
    alice.cards("battlefield"),
    "Three -1/-1 counters kill it, and its two +1/+1 counters give two Squids",
  ).toEqual(["Squid Token", "Squid Token"]);
});

export const eachCardTriggers = scenario(({ game, alice }) => {
  const skulker = alice.put("battlefield", "Chasm Skulker");

  alice.draw(3);
  expect(game.stack, "Drawing three cards triggers it three times").toHaveLength(3);
  game.resolveAll();
  expect(skulker.counters("+1/+1"), "It gets three counters").toBe(3);
});
