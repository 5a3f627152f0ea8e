import { expect, scenario } from "judgecall";

export const about = "Gonti, Lord of Luxury";

export const noLands = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const [forest, bears] = bob.setLibrary(["Forest", "Grizzly Bears"]);

  const gonti = alice.put("battlefield", "Gonti, Lord of Luxury", { asEffect: true });
  game.resolve();
  alice.choose(forest);
  expect([forest.zone, alice.canPlay(forest)], "Alice can't play the Forest that she exiled").toEqual(["exile", false]);

  alice.cast(alice.put("hand", "Cloudshift"), { targets: [gonti] });
  game.resolveAll();
  expect(alice.canCast(bears), "She can cast the Bears that she exiles next").toBe(true);
});

export const onlyOnce = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const shock = bob.put("library", "Shock");

  alice.put("battlefield", "Gonti, Lord of Luxury", { asEffect: true });
  game.resolve();
  alice.choose(shock);
  alice.cast(shock, { targets: [bob] });
  game.resolveAll();
  expect(
    [shock.zone, alice.canCast(shock)],
    "Once cast, Shock is in Bob's graveyard and Alice can't cast it again",
  ).toEqual(["graveyard", false]);
});

export const timing = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = bob.put("library", "Grizzly Bears");

  alice.put("battlefield", "Gonti, Lord of Luxury", { asEffect: true });
  game.resolve();
  alice.choose(bears);
  expect(alice.canCast(bears), "Alice can cast the exiled Bears in her main phase").toBe(true);
  alice.cast(alice.put("hand", "Sol Ring"));
  expect(alice.canCast(bears), "She can't while a spell is on the stack").toBe(false);
  game.advanceTo("end");
  expect(alice.canCast(bears), "She can't in her end step").toBe(false);
});

export const youLeave = scenario(({ game, alice, bob, carol }) => {
  const angel = bob.put("library", "Serra Angel");

  alice.put("battlefield", "Gonti, Lord of Luxury", { asEffect: true });
  alice.choose(bob);
  game.resolve();
  alice.choose(angel);
  alice.concede();
  game.advanceTo("end", carol);
  expect([angel.zone, angel.faceDown], "After Alice leaves, the Angel stays in exile face down").toEqual([
    "exile",
    true,
  ]);
  expect([bob.canLookAt(angel), carol.canLookAt(angel)], "Neither Bob nor Carol may look at it").toEqual([
    false,
    false,
  ]);
});

export const gontiLeaves = scenario(({ game, alice, bob }) => {
  const shock = bob.put("library", "Shock");
  alice.put("battlefield", "Swamp");
  bob.put("battlefield", "Mountain");

  const gonti = alice.put("battlefield", "Gonti, Lord of Luxury", { asEffect: true });
  game.resolve();
  alice.choose(shock);
  gonti.controller = bob;
  expect(
    [bob.canLookAt(shock), bob.canCast(shock)],
    "Taking Gonti doesn't let Bob see or cast the exiled Shock",
  ).toEqual([false, false]);
  expect([alice.canLookAt(shock), alice.canCast(shock)], "Alice still can").toEqual([true, true]);

  gonti.destroy();
  expect(alice.canLookAt(shock), "With Gonti dead, she may still look at it").toBe(true);
  alice.cast(shock, { targets: [bob] });
  expect(shock.zone, "She still casts it with black mana").toBe("stack");
});

export const colorlessAndSnow = scenario(({ game, alice, bob }) => {
  const [golem, contortion] = bob.setLibrary(["Icehide Golem", "Spatial Contortion"]);
  alice.put("battlefield", "Swamp");
  alice.put("battlefield", "Swamp");

  const gonti = alice.put("battlefield", "Gonti, Lord of Luxury", { asEffect: true });
  game.resolve();
  alice.choose(golem);
  gonti.moveTo("hand");
  gonti.moveTo("battlefield", { asEffect: true });
  game.resolve();
  expect(alice.canCast(contortion), "Alice's Swamps can pay Spatial Contortion's colorless symbol").toBe(true);
  expect(alice.canCast(golem), "They can't pay the Golem's snow symbol").toBe(false);
  alice.put("battlefield", "Snow-Covered Swamp");
  expect(alice.canCast(golem), "A snow land can").toBe(true);
});
