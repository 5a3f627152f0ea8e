import { expect, scenario } from "judgecall";

export const about = "Oran-Rief, the Vastwood";

export const anyonesCreature = scenario(({ game, alice, bob }) => {
  const oranRief = alice.put("battlefield", "Oran-Rief, the Vastwood");
  const elves = alice.put("battlefield", "Llanowar Elves", { asEffect: true });
  const bears = bob.put("battlefield", "Grizzly Bears", { asEffect: true });

  alice.activate(oranRief, { ability: 1 });
  game.resolveAll();
  expect(
    [elves.counters("+1/+1"), bears.counters("+1/+1")],
    "Alice's Elves and Bob's Bears each get a counter",
  ).toEqual([1, 1]);
});

export const colorNow = scenario(({ game, alice }) => {
  game.supplyMana();
  const oranRief = alice.put("battlefield", "Oran-Rief, the Vastwood");
  const drake = alice.put("battlefield", "Wind Drake", { asEffect: true });
  const bears = alice.put("battlefield", "Grizzly Bears", { asEffect: true });

  alice.activate(oranRief, { ability: 1 });
  alice.cast(alice.put("hand", "Viridescent Wisps"), { targets: [drake] });
  alice.cast(alice.put("hand", "Cerulean Wisps"), { targets: [bears] });
  game.resolveAll();
  expect(drake.counters("+1/+1"), "The Drake entered blue but is green now, and gets a counter").toBe(1);
  expect(bears.counters("+1/+1"), "The Bears entered green but are blue now, and don't").toBe(0);
});
