import { expect, scenario } from "judgecall";

export const about = "Clone";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = bob.put("battlefield", "Grizzly Bears", { tapped: true, counters: { "+1/+1": 2 } });
  bob.put("battlefield", "Holy Strength", { attachedTo: bears });
  bob.put("battlefield", "Bonesplitter", { attachedTo: bears });
  const turnToFrog = bob.put("hand", "Turn to Frog");
  const clone = alice.put("hand", "Clone");

  bob.cast(turnToFrog, { targets: [bears] });
  game.resolveAll();
  alice.cast(clone);
  game.resolveAll();
  alice.choose(true);
  expect(
    [clone.name, clone.power, clone.toughness],
    "Clone is a 2/2 Grizzly Bears, with no bonus from counters, Aura or Equipment",
  ).toEqual(["Grizzly Bears", 2, 2]);
  expect([clone.is("Frog"), clone.colors], "It is green, and no Frog").toEqual([false, ["G"]]);
  expect(clone.tapped, "It is untapped").toBe(false);
});
