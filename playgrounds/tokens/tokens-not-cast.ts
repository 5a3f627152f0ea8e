import { expect, scenario } from "judgecall";

export const about = "Beast Whisperer";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Beast Whisperer");
  const alarm = alice.put("hand", "Raise the Alarm");
  const bears = alice.put("hand", "Grizzly Bears");

  alice.cast(alarm);
  game.resolveAll();
  expect(alice.cards("hand"), "The tokens draw no cards").toEqual(["Grizzly Bears"]);

  alice.cast(bears);
  game.resolveAll();
  expect(alice.cards("hand"), "A creature spell does").toEqual(["Wastes"]);
});
