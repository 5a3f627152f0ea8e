import { expect, scenario } from "judgecall";

export const about = "Veyran, Voice of Duality";

export const severalVeyrans = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Mirror Gallery");
  alice.put("battlefield", "Guttersnipe");
  alice.put("battlefield", "Veyran, Voice of Duality");
  alice.put("battlefield", "Veyran, Voice of Duality");

  alice.cast(alice.put("hand", "Dark Ritual"));
  game.chooseFreely();
  game.resolveAll();
  expect(bob.life, "With two Veyrans, Guttersnipe triggers three times, for 6 damage").toBe(14);
  alice.put("battlefield", "Veyran, Voice of Duality");
  alice.cast(alice.put("hand", "Dark Ritual"));
  game.chooseFreely();
  game.resolveAll();
  expect(bob.life, "With three, it triggers four times, for 8").toBe(6);
});

export const separateModesAndTargets = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Veyran, Voice of Duality");
  const horror = alice.put("battlefield", "Hullbreaker Horror");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const shock = bob.put("hand", "Shock");

  bob.cast(shock, { targets: [alice] });
  alice.cast(alice.put("hand", "Dark Ritual"));
  alice.choose([horror, horror]);
  alice.choose(0);
  alice.choose(1);
  alice.choose(bears);
  game.resolveAll();
  expect([shock.zone, bears.zone], "One of the Horror's triggers returns a spell, and the other a permanent").toEqual([
    "hand",
    "hand",
  ]);
});

export const separateChoices = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Veyran, Voice of Duality");
  alice.put("battlefield", "Dragon's Claw");

  alice.cast(alice.put("hand", "Shock"), { targets: [bob] });
  game.chooseFreely();
  game.resolveAll();
  alice.choose(true);
  alice.choose(false);
  expect(alice.life, "Alice accepts the life from one of the Claw's triggers, and declines the other").toBe(21);
});

export const magecraft = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const veyran = alice.put("battlefield", "Veyran, Voice of Duality");
  alice.put("battlefield", "Archmage Emeritus");

  alice.cast(alice.put("hand", "Shock"), { targets: [bob] });
  game.chooseFreely();
  game.resolveAll();
  expect(
    [veyran.power, alice.cards("hand").length],
    "For one Shock, Veyran gets +2/+2 and the Archmage draws two cards",
  ).toEqual([4, 2]);
});
