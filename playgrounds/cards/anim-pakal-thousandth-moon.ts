import { expect, scenario } from "judgecall";

export const about = "Anim Pakal, Thousandth Moon";

export const neverDeclared = scenario(({ game, alice, bob }) => {
  const anim = alice.put("battlefield", "Anim Pakal, Thousandth Moon");
  alice.put("battlefield", "Hellrider");

  alice.attack(anim);
  game.chooseFreely();
  game.resolveAll();
  expect(alice.card("Gnome Token").attacking, "The Gnome is attacking").toBe(true);
  expect(bob.life, "Hellrider triggers for Anim Pakal, but not for the Gnome").toBe(19);
});

export const attackingOrNot = scenario(({ game, alice }) => {
  const anim = alice.put("battlefield", "Anim Pakal, Thousandth Moon");
  const bears = alice.put("battlefield", "Grizzly Bears");

  alice.attack(bears);
  game.resolve();
  expect(anim.counters("+1/+1"), "She triggers when only the Bears attack").toBe(1);
  game.advanceTo("precombat main", alice);
  alice.attack(anim);
  game.resolve();
  expect(anim.counters("+1/+1"), "Next turn she triggers for attacking alone").toBe(2);
});

export const killedInResponse = scenario(({ game, alice }) => {
  const anim = alice.put("battlefield", "Anim Pakal, Thousandth Moon", { counters: { "+1/+1": 2 } });

  alice.attack(anim);
  anim.destroy();
  game.resolve();
  expect(alice.cards("battlefield"), "She died with two counters, so Alice gets two Gnomes").toEqual([
    "Gnome Token",
    "Gnome Token",
  ]);
});

export const eachGnomeChooses = scenario(({ game, alice, bob, carol }) => {
  const anim = alice.put("battlefield", "Anim Pakal, Thousandth Moon", { counters: { "+1/+1": 2 } });
  const jace = bob.put("battlefield", "Jace Beleren");
  const invasion = alice.put("battlefield", "Invasion of Belenon");
  alice.choose(bob);

  alice.attack([anim, bob]);
  game.resolve();
  alice.choose(carol);
  alice.choose(jace);
  alice.choose(invasion);
  game.advanceTo("end of combat");
  expect(
    [carol.life, jace.counters("loyalty"), invasion.counters("defense")],
    "She attacks Bob, while her three Gnomes hit Carol, Jace and a battle",
  ).toEqual([19, 2, 4]);
});
