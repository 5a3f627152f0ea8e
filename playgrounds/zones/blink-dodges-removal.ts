import { expect, scenario } from "judgecall";

export const about = "Cloudshift";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = bob.put("battlefield", "Grizzly Bears");
  const murder = alice.put("hand", "Murder");
  const cloudshift = bob.put("hand", "Cloudshift");
  const pyromancer = alice.put("battlefield", "Prodigal Pyromancer");
  const wrathOfGod = alice.put("hand", "Wrath of God");
  const secondCloudshift = bob.put("hand", "Cloudshift");

  alice.cast(murder, { targets: [bears] });
  alice.activate(pyromancer, { targets: [bears] });
  bob.cast(cloudshift, { targets: [bears] });
  game.resolveAll();
  expect(bears.zone, "Murder doesn't follow the Bears through exile").toBe("battlefield");
  expect(bears.damage, "The Pyromancer's ability loses them too").toBe(0);

  alice.cast(wrathOfGod);
  bob.cast(secondCloudshift, { targets: [bears] });
  game.resolveAll();
  expect(bears.zone, "Wrath of God doesn't target, and destroys them").toBe("graveyard");
});
