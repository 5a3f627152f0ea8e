import { expect, scenario } from "judgecall";

export const about = "Whip of Erebos";

export const triggerCountered = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const whip = alice.put("battlefield", "Whip of Erebos");
  const bears = alice.put("graveyard", "Grizzly Bears");
  const stifle = alice.put("hand", "Stifle");

  alice.activate(whip, { targets: [bears] });
  game.resolve();
  game.advanceTo("end");
  expect(game.stack[0]?.kind, "A trigger to exile the Bears goes on the stack in the end step").toBe("triggered");
  alice.cast(stifle, { targets: game.stack.slice(0, 1) });
  game.resolveAll();
  game.advanceTo("end", bob);
  expect(
    [bears.zone, game.stack.length],
    "After Stifle the Bears stay, and nothing triggers in the next end step",
  ).toEqual(["battlefield", 0]);
  bears.destroy();
  expect(bears.zone, "When they are destroyed, they are still exiled").toBe("exile");
});

export const bouncedOrBlinked = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const whip = alice.put("battlefield", "Whip of Erebos");
  const bears = alice.put("graveyard", "Grizzly Bears");
  const giant = alice.put("graveyard", "Hill Giant");
  const unsummon = alice.put("hand", "Unsummon");
  const cloudshift = alice.put("hand", "Cloudshift");

  alice.activate(whip, { targets: [bears] });
  game.resolve();
  alice.cast(unsummon, { targets: [bears] });
  game.resolve();
  expect(bears.zone, "Unsummon sends the whipped Bears to exile").toBe("exile");

  whip.untap();
  alice.activate(whip, { targets: [giant] });
  game.resolve();
  alice.cast(cloudshift, { targets: [giant] });
  game.resolve();
  expect([giant.zone, giant.has("haste")], "Cloudshift brings the whipped Giant back, without haste").toEqual([
    "battlefield",
    false,
  ]);
  game.advanceTo("upkeep", bob);
  expect(giant.zone, "It isn't exiled in the end step").toBe("battlefield");
  giant.destroy();
  expect(giant.zone, "And it now dies as usual").toBe("graveyard");
});

export const noDeathTrigger = scenario(({ game, alice }) => {
  game.supplyMana();
  const whip = alice.put("battlefield", "Whip of Erebos");
  const traveler = alice.put("graveyard", "Doomed Traveler");

  alice.activate(whip, { targets: [traveler] });
  game.resolve();
  traveler.destroy();
  game.resolveAll();
  expect(traveler.zone, "The destroyed Doomed Traveler goes to exile").toBe("exile");
  expect(alice.cards("battlefield"), "Alice gets no Spirit").toEqual(["Whip of Erebos"]);
});

export const losingAbilities = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const whip = alice.put("battlefield", "Whip of Erebos");
  const bears = alice.put("graveyard", "Grizzly Bears");
  const giant = alice.put("graveyard", "Hill Giant");

  alice.activate(whip, { targets: [bears] });
  game.resolve();
  whip.untap();
  alice.activate(whip, { targets: [giant] });
  game.resolve();
  expect(bears.has("haste"), "The Bears come back with haste").toBe(true);
  bob.put("battlefield", "Humility");
  expect(bears.has("haste"), "Humility takes it away").toBe(false);
  bears.destroy();
  expect(bears.zone, "They are still exiled when they are destroyed").toBe("exile");
  game.advanceTo("end");
  game.chooseFreely();
  game.resolveAll();
  expect(giant.zone, "The Giant is still exiled in the end step").toBe("exile");
});
