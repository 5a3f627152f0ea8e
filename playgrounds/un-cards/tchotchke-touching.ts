import { expect, scenario } from "judgecall";

export const about = "Tchotchke Elemental";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  game.addItem({ name: "bus pass", shape: "rectangle", size: [54, 86], colors: ["green"] });
  game.addItem({ name: "cookie", shape: "disc", size: [60, 60], colors: ["brown"] });
  const elemental = alice.put("battlefield", "Tchotchke Elemental");
  const alarm = alice.put("hand", "Raise the Alarm");

  alice.cast(alarm);
  game.resolveAll();
  alice.choose("bus pass");
  alice.choose("cookie");
  expect(elemental.items, "Two items too big to lie apart on the card are both accepted").toEqual([
    "bus pass",
    "cookie",
  ]);
  expect(elemental.power, "Both count").toBe(3);
});
