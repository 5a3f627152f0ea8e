import { expect, scenario } from "judgecall";

export const about = "Steppe Lynx";

export default scenario(({ game, alice, bob }) => {
  const lynx = alice.put("battlefield", "Steppe Lynx");
  const plains = alice.put("hand", "Plains");

  alice.attack(lynx);
  game.advanceTo("postcombat main");
  alice.play(plains);
  game.resolveAll();
  expect(
    [plains.zone, lynx.power, bob.life],
    "The land arrives after combat, too late for the Lynx's bonus to deal damage",
  ).toEqual(["battlefield", 2, 20]);
});
