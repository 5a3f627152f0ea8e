import { expect, scenario } from "judgecall";

export const about = "Brudiclad, Telchor Engineer";

export const treasureBecomesMyr = scenario(({ game, alice, bob }) => {
  const brudiclad = alice.put("battlefield", "Brudiclad, Telchor Engineer");
  const treasure = alice.put("battlefield", "Treasure");

  game.advanceTo("beginning of combat");
  game.resolve();
  game.chooseFreely(true, alice.card("Phyrexian Myr Token"));
  expect(
    [treasure.is("Myr"), treasure.is("Treasure"), treasure.power],
    "The Treasure becomes a Myr with 2 power",
  ).toEqual([true, false, 2]);
  brudiclad.remove();
  game.advanceTo("upkeep", bob);
  expect(treasure.is("Myr"), "It is still one next turn, with Brudiclad gone").toBe(true);
});

export const asCreated = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Brudiclad, Telchor Engineer");
  alice.cast(alice.put("hand", "Advent of the Wurm"));
  game.resolveAll();
  const wurm = alice.card("Wurm Token");
  alice.cast(alice.put("hand", "Turn to Frog"), { targets: [wurm] });
  game.resolveAll();
  wurm.tapped = true;
  wurm.addCounters("+1/+1");
  alice.put("battlefield", "Rancor", { attachedTo: wurm });
  alice.put("battlefield", "Bonesplitter", { attachedTo: wurm });

  game.advanceTo("beginning of combat");
  game.resolve();
  const myr = alice.card("Phyrexian Myr Token");
  game.chooseFreely(true, wurm);
  expect([myr.colors, myr.is("Wurm"), myr.is("Frog")], "The new Myr becomes a green Wurm, not a blue Frog").toEqual([
    ["G"],
    true,
    false,
  ]);
  expect(
    [myr.power, myr.toughness, myr.tapped],
    "It is an untapped 5/5, with nothing from the counter, the Aura or the Equipment",
  ).toEqual([5, 5, false]);
});

export const copyOfACopy = scenario(({ game, alice }) => {
  alice.put("battlefield", "Brudiclad, Telchor Engineer");
  const angel = alice.put("battlefield", "Serra Angel", { token: true });
  const treasure = alice.put("battlefield", "Treasure");

  game.advanceTo("beginning of combat");
  game.resolve();
  game.chooseFreely(true, angel);
  const food = alice.put("battlefield", "Food");
  game.advanceTo("beginning of combat", alice);
  game.resolve();
  game.chooseFreely(true, treasure);
  expect(food.name, "Alice picks the Treasure that became an Angel last turn, and her Food becomes an Angel").toBe(
    "Serra Angel",
  );
});

export const keepsAttacking = scenario(({ game, alice, bob }) => {
  const brudiclad = alice.put("battlefield", "Brudiclad, Telchor Engineer");

  game.advanceTo("beginning of combat");
  game.resolve();
  game.chooseFreely(false);
  const myr = alice.card("Phyrexian Myr Token");
  alice.attack(myr);
  brudiclad.destroy();
  game.advanceTo("end of combat");
  expect([myr.has("haste"), bob.life], "The new Myr loses haste after attacking, and still deals 2 damage").toEqual([
    false,
    18,
  ]);
});
