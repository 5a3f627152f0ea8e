import { expect, scenario } from "judgecall";

export const about = "Icy Manipulator";

export default scenario(({ game, alice, bob }) => {
  game.startAt("end", bob);
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears", { tapped: true });
  const icy = bob.put("battlefield", "Icy Manipulator");

  game.advanceTo("upkeep", alice);
  expect(bears.tapped, "The Bears untap with no chance to respond").toBe(false);

  bob.activate(icy, { targets: [bears] });
  game.resolveAll();
  expect(bears.tapped, "Bob can tap them again in the upkeep").toBe(true);
});
