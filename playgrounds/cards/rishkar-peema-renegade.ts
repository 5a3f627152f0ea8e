import { expect, scenario } from "judgecall";

export const about = "Rishkar, Peema Renegade";

export const anyCounter = scenario(({ alice }) => {
  alice.put("battlefield", "Rishkar, Peema Renegade");
  const giant = alice.put("battlefield", "Hill Giant", { counters: { "-1/-1": 1 } });

  alice.activate(giant);
  expect(alice.manaPool, "The Giant taps for green with only a -1/-1 counter").toBe("{G}");
  giant.removeCounters("-1/-1");
  expect(giant.abilities, "Without the counter it loses the ability").toHaveLength(0);
});

export const targets = scenario(({ game, alice }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const rishkar = alice.put("hand", "Rishkar, Peema Renegade");

  alice.cast(rishkar);
  game.resolve();
  expect(
    game.isLegal(() => alice.choose([bears, bears])),
    "Alice can't choose the Bears as both targets",
  ).toBe(false);
  alice.choose([rishkar, bears]);
  game.resolve();
  expect(
    [rishkar.counters("+1/+1"), bears.counters("+1/+1")],
    "She chooses Rishkar and the Bears, and each gets a counter",
  ).toEqual([1, 1]);
});
