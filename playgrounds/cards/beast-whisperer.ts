import { expect, scenario } from "judgecall";

export const about = "Beast Whisperer";

export const drawsFirst = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Beast Whisperer");
  const bears = alice.put("hand", "Grizzly Bears");
  const giant = alice.put("hand", "Hill Giant");

  alice.cast(bears);
  game.resolve();
  expect([alice.library.length, bears.zone], "Alice draws while the Bears are still on the stack").toEqual([
    19,
    "stack",
  ]);
  game.resolveAll();

  alice.cast(giant);
  bob.cast(bob.put("hand", "Counterspell"), { targets: [giant] });
  game.resolveAll();
  expect([alice.library.length, giant.zone], "She draws for the Giant although it is countered").toEqual([
    18,
    "graveyard",
  ]);
});
