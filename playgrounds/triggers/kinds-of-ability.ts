import { expect, scenario } from "judgecall";

export const about = "Cursed Totem";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Cursed Totem");
  const pyromancer = alice.put("battlefield", "Prodigal Pyromancer");
  alice.put("battlefield", "Soul Warden");
  const bears = alice.put("hand", "Grizzly Bears");

  alice.cast(bears);
  game.resolveAll();
  expect(
    [alice.canActivate(pyromancer), alice.life],
    "The Totem stops the Pyromancer's activated ability, but not the Warden's trigger",
  ).toEqual([false, 21]);
});
