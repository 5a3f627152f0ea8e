import { expect, scenario } from "judgecall";

export const about = "Jaxis, the Troublemaker";

export const doubled = scenario(({ game, alice }) => {
  game.supplyMana();
  const jaxis = alice.put("battlefield", "Jaxis, the Troublemaker");
  const bears = alice.put("battlefield", "Grizzly Bears");
  alice.put("battlefield", "Doubling Season");
  alice.put("hand", "Forest");

  alice.activate(jaxis, { targets: [bears] });
  game.resolveAll();
  expect(alice.cards("battlefield"), "Doubling Season makes it two tokens").toHaveLength(5);
  game.advanceTo("end");
  game.resolveAll();
  expect(alice.cards("battlefield"), "Both are gone in the end step").toHaveLength(3);
});

export const copyOfToken = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const jaxis = alice.put("battlefield", "Jaxis, the Troublemaker");
  const bears = alice.put("battlefield", "Grizzly Bears");
  alice.put("hand", "Forest");

  alice.activate(jaxis, { targets: [bears] });
  game.resolveAll();
  const clone = alice.put("battlefield", "Clone", { asEffect: true });
  alice.choose(alice.card("Grizzly Bears", "battlefield", 1));
  expect(
    [clone.name, clone.abilities],
    "A Clone of the token is plain Grizzly Bears, with no haste or death trigger",
  ).toEqual(["Grizzly Bears", []]);
  game.advanceTo("upkeep", bob);
  expect(clone.zone, "It isn't sacrificed").toBe("battlefield");
});

export const onlyPrinted = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const jaxis = alice.put("battlefield", "Jaxis, the Troublemaker");
  const bears = alice.put("battlefield", "Grizzly Bears", { tapped: true, counters: { "+1/+1": 3 } });
  alice.put("battlefield", "Bonesplitter", { attachedTo: bears });
  alice.put("battlefield", "Holy Strength", { attachedTo: bears });
  alice.put("hand", "Forest");
  const frog = bob.put("hand", "Turn to Frog");

  alice.activate(jaxis, { targets: [bears] });
  bob.cast(frog, { targets: [bears] });
  game.resolveAll();
  const copy = alice.card("Grizzly Bears", "battlefield", 1);
  expect([copy.is("Bear"), copy.colors], "The original is a blue Frog, but the token is a green Bear").toEqual([
    true,
    ["G"],
  ]);
  expect(
    [copy.tapped, copy.power, copy.toughness],
    "It is an untapped 2/2, without the counters, Aura or Equipment",
  ).toEqual([false, 2, 2]);
});

export const animatedLand = scenario(({ game, alice }) => {
  game.supplyMana();
  const jaxis = alice.put("battlefield", "Jaxis, the Troublemaker");
  const vault = alice.put("battlefield", "Mutavault");
  alice.put("hand", "Forest");

  alice.activate(vault, { ability: 1 });
  game.resolveAll();
  alice.activate(jaxis, { targets: [vault] });
  game.resolveAll();
  expect(alice.card("Mutavault", "battlefield", 1).is("creature"), "The token Mutavault is no creature").toBe(false);
});

export const blitzDraw = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const jaxis = alice.put("hand", "Jaxis, the Troublemaker");
  const murder = bob.put("hand", "Murder");

  alice.cast(jaxis, { using: "blitz" });
  game.resolveAll();
  bob.cast(murder, { targets: [jaxis] });
  game.resolveAll();
  expect(alice.cards("hand"), "Murdered long before the end step, she draws Alice a card").toHaveLength(1);
});
