import { expect, scenario } from "judgecall";

export const about = "Upriser Renegade";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const renegade = alice.put("battlefield", "Upriser Renegade");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");
  const ogre = alice.put("battlefield", "Gray Ogre");
  bob.put("battlefield", "Pacifism", { attachedTo: bears });
  const scar = bob.put("hand", "Scar");
  const strength = alice.put("hand", "Holy Strength");
  expect(renegade.power, "Bob's Pacifism doesn't modify the Bears").toBe(1);

  bob.cast(scar, { targets: [giant] });
  game.resolveAll();
  expect(renegade.power, "His -1/-1 counter does modify the Giant").toBe(3);

  bob.put("battlefield", "Bonesplitter", { attachedTo: ogre });
  expect(renegade.power, "His Equipment modifies the Ogre").toBe(5);

  alice.cast(strength, { targets: [bears] });
  game.resolveAll();
  expect(renegade.power, "Alice's own Aura modifies the Bears").toBe(7);
});
