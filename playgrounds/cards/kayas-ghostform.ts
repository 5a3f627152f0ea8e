import { expect, scenario } from "judgecall";

export const about = "Kaya's Ghostform";

export const destroyedTogether = scenario(({ game, alice }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const first = alice.put("battlefield", "Kaya's Ghostform", { attachedTo: bears });

  alice.cast(alice.put("hand", "Planar Cleansing"));
  game.resolveAll();
  expect([first.zone, bears.zone], "The Bears are destroyed along with the Aura, and come back").toEqual([
    "graveyard",
    "battlefield",
  ]);

  const second = alice.put("battlefield", "Kaya's Ghostform", { attachedTo: bears });
  alice.activate(alice.put("battlefield", "Perilous Vault"));
  game.resolveAll();
  expect([second.zone, bears.zone], "They are exiled along with another, and come back again").toEqual([
    "exile",
    "battlefield",
  ]);
});

export const borrowedCreature = scenario(
  ({ game, alice, bob }) => {
    const giant = bob.put("battlefield", "Hill Giant", { controller: alice });
    alice.put("battlefield", "Kaya's Ghostform", { attachedTo: giant });

    giant.destroy();
    game.resolve();
    expect([giant.zone, giant.controller], "Bob's Giant dies, and returns under Alice's control").toEqual([
      "battlefield",
      alice,
    ]);
    bob.concede();
    expect(alice.cards("battlefield"), "When Bob leaves the game, his card goes with him").toEqual([]);
  },
  { players: 3 },
);

export const youLeave = scenario(
  ({ game, alice, bob }) => {
    game.supplyMana();
    const giant = bob.put("battlefield", "Hill Giant", { controller: alice });
    alice.put("battlefield", "Kaya's Ghostform", { attachedTo: giant });

    bob.cast(bob.put("hand", "Swords to Plowshares"), { targets: [giant] });
    game.resolveAll();
    expect([giant.zone, giant.controller], "Bob's Giant is exiled, and returns under Alice's control").toEqual([
      "battlefield",
      alice,
    ]);
    alice.concede();
    expect(giant.zone, "When Alice leaves, it is exiled rather than going back to Bob").toBe("exile");
  },
  { players: 3 },
);

export const flickered = scenario(({ game, alice }) => {
  game.supplyMana();
  const tusk = alice.put("battlefield", "Thragtusk");
  const ghostform = alice.put("battlefield", "Kaya's Ghostform", { attachedTo: tusk });

  alice.cast(alice.put("hand", "Cloudshift"), { targets: [tusk] });
  game.resolve();
  game.chooseFreely();
  expect(
    game.stack.map((item) => item.source),
    "The Ghostform triggers when Cloudshift exiles Thragtusk",
  ).toContain(ghostform);
  game.resolveAll();
  expect(alice.life, "But Thragtusk enters only once, for 5 life").toBe(25);
});

export const beatsADelayedReturn = scenario(({ game, alice }) => {
  game.supplyMana();
  const visionary = alice.put("battlefield", "Elvish Visionary");
  alice.put("battlefield", "Kaya's Ghostform", { attachedTo: visionary });

  alice.cast(alice.put("hand", "Otherworldly Journey"), { targets: [visionary] });
  game.resolveAll();
  expect(
    [visionary.zone, alice.cards("hand").length],
    "The Ghostform brings the Visionary back at once, and Alice draws",
  ).toEqual(["battlefield", 1]);
  game.advanceTo("end");
  game.resolveAll();
  expect(
    [visionary.counters("+1/+1"), alice.cards("hand").length],
    "The Journey doesn't return it again, so there is no counter or second card",
  ).toEqual([0, 1]);
});

export const creatureStolen = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const ghostform = alice.put("hand", "Kaya's Ghostform");

  alice.cast(ghostform, { targets: [bears] });
  game.resolve();
  expect(ghostform.attachedTo, "The Ghostform enchants Alice's Bears").toBe(bears);
  bob.cast(bob.put("hand", "Ray of Command"), { targets: [bears] });
  game.resolve();
  expect(alice.cards("graveyard"), "When Bob takes them, it goes to her graveyard").toEqual(["Kaya's Ghostform"]);
});

export const movedInResponse = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const ghostform = alice.put("battlefield", "Kaya's Ghostform", { attachedTo: bears });

  bears.destroy();
  expect(game.stack[0]?.source, "The Bears die, and the Ghostform triggers").toBe(ghostform);
  bob.cast(bob.put("hand", "Coffin Purge"), { targets: [bears] });
  game.resolveAll();
  expect(bears.zone, "Bob exiles them from the graveyard in response, and they stay in exile").toBe("exile");
});

export const token = scenario(({ game, alice }) => {
  game.supplyMana();
  const token = alice.put("battlefield", "Grizzly Bears", { token: true });
  const ghostform = alice.put("hand", "Kaya's Ghostform");

  alice.cast(ghostform, { targets: [token] });
  game.resolve();
  expect(ghostform.attachedTo, "The Ghostform enchants the token").toBe(token);
  token.destroy();
  game.resolveAll();
  expect(alice.cards("battlefield"), "When the token dies, nothing returns").toEqual([]);
});

export const auraStaysBehind = scenario(({ game, alice }) => {
  const bears = alice.put("battlefield", "Grizzly Bears");
  const ghostform = alice.put("battlefield", "Kaya's Ghostform", { attachedTo: bears });

  bears.destroy();
  game.resolve();
  expect([bears.zone, ghostform.zone], "The Bears return, and the Ghostform stays in the graveyard").toEqual([
    "battlefield",
    "graveyard",
  ]);
});
