import { expect, scenario } from "judgecall";

export const about = "Mistmoon Griffin";

export const together = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const griffin = alice.put("battlefield", "Mistmoon Griffin");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");
  const flight = alice.put("battlefield", "Flight", { attachedTo: bears });
  const vengeance = bob.put("hand", "Akroma's Vengeance");
  game.startAt("precombat main", bob);

  bob.cast(vengeance);
  game.resolve();
  alice.choose([bears, flight, giant, griffin]);
  expect(alice.cards("graveyard"), "Alice puts the Bears on top, above their Aura and the Giant").toEqual([
    "Mistmoon Griffin",
    "Hill Giant",
    "Flight",
    "Grizzly Bears",
  ]);
  game.resolveAll();
  expect(bears.zone, "So the Griffin returns the Bears").toBe("battlefield");
});

export const auraFollows = scenario(({ game, alice }) => {
  const griffin = alice.put("battlefield", "Mistmoon Griffin");
  alice.put("battlefield", "Holy Strength", { attachedTo: griffin });

  griffin.destroy();
  expect(alice.cards("graveyard"), "The Griffin goes first and its Aura on top, with no choice").toEqual([
    "Mistmoon Griffin",
    "Holy Strength",
  ]);
  game.resolveAll();
  expect(alice.cards("graveyard"), "Then the Griffin exiles itself from underneath").toEqual(["Holy Strength"]);
});
