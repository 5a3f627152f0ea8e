import { expect, scenario } from "judgecall";

export const about = "Xenagos, God of Revels";

export const xFixed = scenario(({ game, alice }) => {
  game.supplyMana();
  const xenagos = alice.put("battlefield", "Xenagos, God of Revels");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const first = alice.put("hand", "Giant Growth");
  const second = alice.put("hand", "Giant Growth");

  game.advanceTo("beginning of combat");
  expect([xenagos.is("creature"), game.stack.length], "Xenagos is no creature, and still triggers").toEqual([false, 1]);
  alice.cast(first, { targets: [bears] });
  game.resolveAll();
  expect(bears.power, "Grown to 5/5 in response, the Bears get +5/+5").toBe(10);
  alice.cast(second, { targets: [bears] });
  game.resolveAll();
  expect(bears.power, "A later Giant Growth adds only its own 3").toBe(13);
  xenagos.destroy();
  expect(xenagos.zone, "Xenagos is indestructible too").toBe("battlefield");
});

export const entering = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Boros Reckoner");
  alice.put("battlefield", "Elvish Warrior");
  bob.put("battlefield", "Authority of the Consuls");

  const xenagos = alice.put("battlefield", "Xenagos, God of Revels", { asEffect: true });
  game.resolveAll();
  expect(xenagos.tapped, "At five devotion without it, Xenagos isn't made to enter tapped as a creature").toBe(false);
  expect(bob.life, "Its own two make seven, so the Authority sees a creature enter").toBe(21);
});

export const enteringAsCreature = scenario(({ alice, bob }) => {
  const reckoner = alice.put("battlefield", "Boros Reckoner");
  alice.put("battlefield", "Leatherback Baloth");
  alice.put("battlefield", "Llanowar Elves");
  bob.put("battlefield", "Authority of the Consuls");

  const xenagos = alice.put("battlefield", "Xenagos, God of Revels", { asEffect: true });
  expect(xenagos.tapped, "At seven devotion without it, Xenagos enters tapped").toBe(true);

  xenagos.moveTo("hand");
  reckoner.destroy();
  xenagos.moveTo("battlefield", { asEffect: true });
  expect(xenagos.tapped, "At four, it enters untapped").toBe(false);
});

export const stopsBeingACreature = scenario(({ alice }) => {
  const xenagos = alice.put("battlefield", "Xenagos, God of Revels", { counters: { "+1/+1": 2 } });
  const reckoner = alice.put("battlefield", "Boros Reckoner");
  alice.put("battlefield", "Elvish Warrior");
  expect([xenagos.is("creature"), xenagos.is("God")], "At seven devotion, Xenagos is a God creature").toEqual([
    true,
    true,
  ]);

  reckoner.destroy();
  expect(
    [xenagos.is("creature"), xenagos.is("God")],
    "Without the Reckoner it is neither a creature nor a God",
  ).toEqual([false, false]);
  expect([xenagos.is("legendary"), xenagos.is("enchantment")], "It is still a legendary enchantment").toEqual([
    true,
    true,
  ]);
  expect(xenagos.counters("+1/+1"), "It still has its two counters").toBe(2);
});

export const leavesAttack = scenario(({ game, alice, bob }) => {
  game.startAt("declare attackers");
  const xenagos = alice.put("battlefield", "Xenagos, God of Revels");
  const reckoner = alice.put("battlefield", "Boros Reckoner");
  alice.put("battlefield", "Elvish Warrior");

  alice.attack(xenagos);
  reckoner.destroy();
  expect(xenagos.attacking, "Devotion drops, and Xenagos stops attacking").toBe(false);
  reckoner.moveTo("battlefield", { asEffect: true });
  game.advanceTo("end of combat");
  expect(
    [xenagos.is("creature"), xenagos.attacking, bob.life],
    "A creature again, it doesn't rejoin the attack",
  ).toEqual([true, false, 20]);
});

export const leavesBlock = scenario(({ game, alice, bob }) => {
  game.startAt("declare attackers", bob);
  const xenagos = alice.put("battlefield", "Xenagos, God of Revels");
  const reckoner = alice.put("battlefield", "Boros Reckoner");
  alice.put("battlefield", "Elvish Warrior");
  const bears = bob.put("battlefield", "Grizzly Bears");

  bob.attack(bears);
  alice.block([xenagos, bears]);
  reckoner.destroy();
  reckoner.moveTo("battlefield", { asEffect: true });
  game.advanceTo("end of combat");
  expect(
    [xenagos.blocking, bears.zone],
    "After a moment as a noncreature, Xenagos no longer blocks and the Bears live",
  ).toEqual([false, "battlefield"]);
});

export const losesAbilities = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const xenagos = alice.put("battlefield", "Xenagos, God of Revels");
  const reckoner = alice.put("battlefield", "Boros Reckoner");
  alice.put("battlefield", "Elvish Warrior");
  const humble = bob.put("hand", "Humble");

  bob.cast(humble, { targets: [xenagos] });
  game.resolveAll();
  reckoner.destroy();
  expect(
    [xenagos.has("indestructible"), xenagos.is("creature")],
    "Humbled, Xenagos still stops being a creature when devotion drops",
  ).toEqual([false, false]);
});

export const otherZones = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const xenagos = alice.put("hand", "Xenagos, God of Revels");
  const dead = alice.put("graveyard", "Xenagos, God of Revels");
  const scatter = bob.put("hand", "Essence Scatter");
  expect(
    [xenagos.is("creature"), dead.is("creature")],
    "With no devotion, it is a creature card in the hand and the graveyard",
  ).toEqual([true, true]);

  alice.cast(xenagos);
  expect(bob.canCast(scatter, { targets: [xenagos] }), "On the stack, Essence Scatter could counter it").toBe(true);
  game.resolveAll();
  expect(xenagos.is("creature"), "Only on the battlefield does it stop being one").toBe(false);
});

export const enteringAsEnchantment = scenario(({ game, alice }) => {
  alice.put("battlefield", "Soul Warden");

  alice.put("battlefield", "Xenagos, God of Revels", { asEffect: true });
  expect(game.stack, "At two devotion, Soul Warden doesn't trigger").toHaveLength(0);
});
