import { expect, scenario } from "judgecall";

export const about = "Grinning Demon";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const demon = alice.put("battlefield", "Grinning Demon", { faceDown: true });
  const keeper = alice.put("battlefield", "Zoetic Cavern", { faceDown: true });
  const aura = alice.put("battlefield", "Holy Strength", { attachedTo: keeper });
  const blade = bob.put("hand", "Doom Blade");

  bob.cast(blade, { targets: [demon] });
  alice.turnFaceUp(demon);
  game.resolveAll();
  expect(demon.zone, "Now black, the Demon is an illegal target for Doom Blade").toBe("battlefield");

  alice.turnFaceUp(keeper);
  expect(aura.zone, "A morph that turns into a land can't keep its creature Aura").toBe("graveyard");
});
