import { expect, scenario } from "judgecall";

export const about = "Essence Flux";

export const comesBackBare = scenario(({ game, alice }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears", { counters: { "+1/+1": 1 } });
  const strength = alice.put("battlefield", "Holy Strength", { attachedTo: bears });
  const splitter = alice.put("battlefield", "Bonesplitter", { attachedTo: bears });

  alice.cast(alice.put("hand", "Essence Flux"), { targets: [bears] });
  game.resolveAll();
  expect(strength.zone, "The Aura goes to the graveyard").toBe("graveyard");
  expect([splitter.zone, splitter.attachedTo], "The Equipment stays, unattached").toEqual(["battlefield", undefined]);
  expect([bears.zone, bears.counters("+1/+1")], "The Bears return without their counter").toEqual(["battlefield", 0]);
});

export const spiritAfterwards = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const spirit = alice.put("battlefield", "Selfless Spirit");
  const bears = alice.put("battlefield", "Grizzly Bears");

  alice.cast(alice.put("hand", "Essence Flux"), { targets: [spirit] });
  bob.cast(bob.put("hand", "Turn to Frog"), { targets: [spirit] });
  game.resolveAll();
  expect(
    spirit.counters("+1/+1"),
    "Selfless Spirit leaves as a Frog but returns as a Spirit, and gets the counter",
  ).toBe(1);

  alice.cast(alice.put("hand", "Essence Flux"), { targets: [bears] });
  alice.cast(alice.put("hand", "Shields of Velis Vel"), { targets: [alice] });
  game.resolveAll();
  expect(bears.counters("+1/+1"), "The Bears leave with every creature type but return as Bears, and get none").toBe(0);
});
