import { expect, scenario } from "judgecall";

export const about = "Deepglow Skate";

export const everyKind = scenario(({ game, alice }) => {
  const bears = alice.put("battlefield", "Grizzly Bears", { counters: { "+1/+1": 2, stun: 1 } });

  alice.put("battlefield", "Deepglow Skate", { asEffect: true });
  alice.choose([bears]);
  game.resolveAll();
  expect(
    [bears.counters("+1/+1"), bears.counters("stun")],
    "The Bears' stun counter doubles along with the +1/+1 counters",
  ).toEqual([4, 2]);
});

export const putsCounters = scenario(({ game, alice }) => {
  const bears = alice.put("battlefield", "Grizzly Bears", { counters: { "+1/+1": 2 } });
  alice.put("battlefield", "Hardened Scales");

  alice.put("battlefield", "Deepglow Skate", { asEffect: true });
  alice.choose([bears]);
  game.resolveAll();
  expect(bears.counters("+1/+1"), "The Bears get two more, and one for Hardened Scales").toBe(5);
});

export const noTargets = scenario(({ game, alice, bob }) => {
  const bears = bob.put("battlefield", "Grizzly Bears", { counters: { "+1/+1": 2 } });

  alice.put("battlefield", "Deepglow Skate", { asEffect: true });
  alice.choose([]);
  game.resolveAll();
  expect(bears.counters("+1/+1"), "Alice targets nothing, and Bob's counters stay as they are").toBe(2);
});
