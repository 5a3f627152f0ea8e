import { expect, scenario } from "judgecall";

export const about = "Yahenni, Undying Partisan";

export const diesTogether = scenario(({ game, alice, bob }) => {
  const yahenni = alice.put("battlefield", "Yahenni, Undying Partisan");
  const bears = bob.put("battlefield", "Grizzly Bears");

  alice.attack(yahenni);
  bob.block([bears, yahenni]);
  game.advanceTo("combat damage");
  expect([game.stack.length, yahenni.zone], "Yahenni triggers, but has died along with the Bears").toEqual([
    1,
    "graveyard",
  ]);
  game.resolveAll();
  expect([yahenni.zone, yahenni.counters("+1/+1")], "Yahenni stays dead, with no counter").toEqual(["graveyard", 0]);
});
