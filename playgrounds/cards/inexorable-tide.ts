import { expect, scenario } from "judgecall";

export const about = "Inexorable Tide";

export const beforeTheSpell = scenario(({ game, alice }) => {
  game.supplyMana();
  const tide = alice.put("battlefield", "Inexorable Tide");
  const bears = alice.put("battlefield", "Grizzly Bears", { counters: { "+1/+1": 1 } });
  const divination = alice.put("hand", "Divination");

  alice.cast(divination);
  expect(
    game.stack.map((item) => item.source),
    "The Tide's trigger is on top of Divination",
  ).toEqual([tide, divination]);
  game.resolve();
  alice.choose([bears]);
  expect([bears.counters("+1/+1"), divination.zone], "The Bears get a counter while Divination waits").toEqual([
    2,
    "stack",
  ]);
});
