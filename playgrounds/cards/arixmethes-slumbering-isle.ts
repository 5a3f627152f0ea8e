import { expect, scenario } from "judgecall";

export const about = "Arixmethes, Slumbering Isle";

export const tapsAtOnce = scenario(({ alice }) => {
  const arixmethes = alice.put("battlefield", "Arixmethes, Slumbering Isle", { asEffect: true });

  arixmethes.untap();
  alice.activate(arixmethes);
  expect(alice.manaPool, "Untapped on the turn it enters, it taps for mana").toBe("{U}{G}");
});

export const notALandCard = scenario(({ game, alice }) => {
  game.supplyMana();
  const arixmethes = alice.put("hand", "Arixmethes, Slumbering Isle");

  expect(alice.canPlay(arixmethes), "Alice can't play Arixmethes as a land").toBe(false);
  alice.cast(arixmethes);
  game.resolveAll();
  expect(arixmethes.is("land"), "She has to cast it, and only then is it a land").toBe(true);
});

export const bloodMoon = scenario(({ alice, bob }) => {
  bob.put("battlefield", "Blood Moon");

  const arixmethes = alice.put("battlefield", "Arixmethes, Slumbering Isle", { asEffect: true });
  expect(
    [arixmethes.tapped, arixmethes.counters("slumber")],
    "It still enters tapped, with five slumber counters",
  ).toEqual([true, 5]);
});

export const entersAsACreature = scenario(({ game, alice }) => {
  alice.put("battlefield", "Grumgully, the Generous");
  alice.put("battlefield", "Soul Warden");
  const lynx = alice.put("battlefield", "Steppe Lynx");

  const arixmethes = alice.put("battlefield", "Arixmethes, Slumbering Isle", { asEffect: true });
  game.chooseFreely();
  game.resolveAll();
  expect(arixmethes.counters("+1/+1"), "It enters with the counter that Grumgully gives to creatures").toBe(1);
  expect([lynx.power, alice.life], "Landfall triggers, and Soul Warden doesn't").toEqual([2, 20]);
});

export const metamorph = scenario(({ game, alice, bob }) => {
  const original = bob.put("battlefield", "Arixmethes, Slumbering Isle", { counters: { slumber: 0 } });

  const metamorph = alice.put("battlefield", "Phyrexian Metamorph", { asEffect: true });
  game.chooseFreely(true, original);
  expect([metamorph.is("land"), metamorph.is("artifact")], "The Metamorph is a land, and not an artifact").toEqual([
    true,
    false,
  ]);
  metamorph.removeCounters("slumber", 5);
  expect(
    [metamorph.is("creature"), metamorph.is("artifact")],
    "Without its counters, it is an artifact creature",
  ).toEqual([true, true]);
});

export const beforeTheSpell = scenario(({ game, alice }) => {
  game.supplyMana();
  const arixmethes = alice.put("battlefield", "Arixmethes, Slumbering Isle", { counters: { slumber: 1 } });
  const bears = alice.put("battlefield", "Grizzly Bears");
  const growth = alice.put("hand", "Giant Growth");

  expect(alice.canCast(growth, { targets: [arixmethes] }), "Giant Growth can't target the sleeping Arixmethes").toBe(
    false,
  );
  alice.cast(growth, { targets: [bears] });
  game.resolve();
  alice.choose(true);
  expect([arixmethes.is("creature"), growth.zone], "It wakes with Giant Growth still on the stack").toEqual([
    true,
    "stack",
  ]);
});

export const spellCountered = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const arixmethes = alice.put("battlefield", "Arixmethes, Slumbering Isle");
  const fog = alice.put("hand", "Fog");

  alice.cast(fog);
  bob.cast(bob.put("hand", "Counterspell"), { targets: [fog] });
  game.resolveAll();
  alice.choose(true);
  expect(arixmethes.counters("slumber"), "Fog is countered first, and Alice still removes a counter").toBe(4);
});

export const attacksAtOnce = scenario(({ game, alice }) => {
  game.supplyMana();
  const arixmethes = alice.put("battlefield", "Arixmethes, Slumbering Isle", { counters: { slumber: 1 } });
  arixmethes.tapped = false;

  alice.cast(alice.put("hand", "Ornithopter"));
  game.resolveAll();
  alice.choose(true);
  expect(alice.canAttack(arixmethes), "Alice has had it since her turn began, so it can attack").toBe(true);
});

export const stillLegendary = scenario(({ alice }) => {
  const arixmethes = alice.put("battlefield", "Arixmethes, Slumbering Isle");

  expect([arixmethes.is("land"), arixmethes.colors], "It is a blue and green land").toEqual([true, ["U", "G"]]);
  expect([arixmethes.is("legendary"), arixmethes.manaValue], "It is legendary, with mana value 4").toEqual([true, 4]);
});
