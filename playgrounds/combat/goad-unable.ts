import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Disrupt Decorum";

export default scenario(({ game, alice, bob, carol }) => {
  game.supplyMana();
  const decorum = alice.put("hand", "Disrupt Decorum");
  const tapped = bob.put("battlefield", "Grizzly Bears");
  const pacified = bob.put("battlefield", "Hill Giant");
  bob.put("battlefield", "Pacifism", { attachedTo: pacified });
  const free = bob.put("battlefield", "Craw Wurm");
  const twiddle = bob.put("hand", "Pressure Point");
  const magic = bob.put("hand", "Control Magic");
  const stolen = carol.put("battlefield", "Gray Ogre");

  alice.cast(decorum);
  game.resolveAll();
  game.advanceTo("precombat main", bob);
  bob.cast(twiddle, { targets: [tapped] });
  game.resolveAll();
  bob.cast(magic, { targets: [stolen] });
  game.resolveAll();
  expectIllegal(() => bob.attack(), "508.1d", "The goaded Wurm is able to attack, so it must");

  bob.attack([free, carol]);
  expect(
    [tapped.attacking, pacified.attacking, stolen.attacking],
    "The tapped, the pacified and the newly stolen creature stay home",
  ).toEqual([false, false, false]);
});
