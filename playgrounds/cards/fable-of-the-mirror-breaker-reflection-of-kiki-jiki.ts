import { expect, scenario } from "judgecall";

export const about = "Fable of the Mirror-Breaker // Reflection of Kiki-Jiki";

export const doubledTokens = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Doubling Season");
  const reflection = alice.put("battlefield", "Reflection of Kiki-Jiki");
  const bears = alice.put("battlefield", "Grizzly Bears");

  alice.activate(reflection, { targets: [bears] });
  game.resolve();
  expect(alice.cards("battlefield").slice(3), "Doubling Season makes it two tokens").toEqual([
    "Grizzly Bears",
    "Grizzly Bears",
  ]);
  game.advanceTo("end");
  game.resolveAll();
  expect(alice.cards("battlefield").slice(3), "Both are sacrificed in the end step").toEqual([]);
});

export const onlyWhatIsPrinted = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const reflection = alice.put("battlefield", "Reflection of Kiki-Jiki");
  const bears = alice.put("battlefield", "Grizzly Bears", { tapped: true, counters: { "+1/+1": 1 } });
  alice.put("battlefield", "Rancor", { attachedTo: bears });
  alice.put("battlefield", "Bonesplitter", { attachedTo: bears });

  bob.cast(bob.put("hand", "Turn to Frog"), { targets: [bears] });
  game.resolve();
  alice.activate(reflection, { targets: [bears] });
  game.resolve();
  const token = alice.card("Grizzly Bears", "battlefield", 1);
  expect(
    [token.power, token.tapped, token.has("haste")],
    "The token is an untapped 2/2 with haste, and no counter, Aura or Equipment",
  ).toEqual([2, false, true]);
  expect(
    [token.colors, token.is("Bear"), token.is("Frog")],
    "It is a green Bear, though the original has become a blue Frog",
  ).toEqual([["G"], true, false]);
});

export const animatedLand = scenario(({ game, alice }) => {
  game.supplyMana();
  const reflection = alice.put("battlefield", "Reflection of Kiki-Jiki");
  const vault = alice.put("battlefield", "Mutavault");

  alice.activate(vault, { ability: 1 });
  game.resolve();
  alice.activate(reflection, { targets: [vault] });
  game.resolve();
  expect(alice.card("Mutavault", "battlefield", 1).is("creature"), "The Mutavault token isn't a creature").toBe(false);
});
