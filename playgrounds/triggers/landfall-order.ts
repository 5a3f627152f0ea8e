import { expect, scenario } from "judgecall";

export const about = "Steppe Lynx";

export default scenario(({ game, alice }) => {
  const offshoot = alice.put("battlefield", "Jaddi Offshoot");
  const lynx = alice.put("battlefield", "Steppe Lynx");
  const forest = alice.put("hand", "Forest");
  const wilds = alice.put("hand", "Evolving Wilds");

  alice.play(forest);
  alice.choose([lynx, offshoot]);
  expect(
    game.stack.map((item) => item.source.name),
    "Both trigger, and Alice puts the Lynx's on top",
  ).toEqual(["Steppe Lynx", "Jaddi Offshoot"]);

  game.resolve();
  expect([lynx.power, alice.life], "The one on top resolves first").toEqual([2, 20]);

  game.advanceTo("precombat main", alice);
  alice.play(wilds);
  alice.choose([offshoot, lynx]);
  game.resolve();
  expect([lynx.power, alice.life], "Next turn she chooses the other order").toEqual([0, 22]);
});
