import { expect, scenario } from "judgecall";

export const about = "Cursed Mirror";

export const entersAbilities = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const visionary = bob.put("battlefield", "Elvish Visionary");
  const worker = bob.put("battlefield", "Arcbound Worker");
  const voice = bob.put("battlefield", "Voice of All");
  bob.choose("black");

  alice.put("battlefield", "Cursed Mirror", { asEffect: true });
  game.chooseFreely(true, visionary);
  game.resolveAll();
  expect(alice.cards("hand"), "A Mirror that copies the Visionary draws a card").toHaveLength(1);
  const second = alice.put("battlefield", "Cursed Mirror", { asEffect: true });
  game.chooseFreely(true, worker);
  expect(second.counters("+1/+1"), "One that copies the Worker enters with a counter").toBe(1);
  const third = alice.put("battlefield", "Cursed Mirror", { asEffect: true });
  game.chooseFreely(true, voice, "red");
  expect(
    bob.canCast(bob.put("hand", "Shock"), { targets: [third] }),
    "One that copies Voice of All chooses its own color, red, so Shock can't target it",
  ).toBe(false);
});

export const printedOnly = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = bob.put("battlefield", "Grizzly Bears", { tapped: true, counters: { "+1/+1": 1 } });
  bob.put("battlefield", "Rancor", { attachedTo: bears });
  bob.put("battlefield", "Bonesplitter", { attachedTo: bears });
  bob.cast(bob.put("hand", "Turn to Frog"), { targets: [bears] });
  game.resolveAll();

  const mirror = alice.put("battlefield", "Cursed Mirror", { asEffect: true });
  game.chooseFreely(true, bears);
  expect(
    [mirror.name, mirror.colors, mirror.is("Bear"), mirror.is("Frog")],
    "The Mirror is a green Bear, not a blue Frog",
  ).toEqual(["Grizzly Bears", ["G"], true, false]);
  expect(
    [mirror.power, mirror.toughness],
    "It is 2/2, with nothing from the counter, the Aura or the Equipment",
  ).toEqual([2, 2]);
  expect(mirror.tapped, "It is untapped").toBe(false);
});

export const enteringTogether = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const giant = bob.put("battlefield", "Hill Giant");
  const mirror = alice.put("graveyard", "Cursed Mirror");
  const thopter = alice.put("graveyard", "Ornithopter");

  alice.cast(alice.put("hand", "Open the Vaults"));
  game.resolveAll();
  expect(
    game.isLegal(() => alice.choose(thopter)),
    "Alice can't choose the Ornithopter that returns with the Mirror",
  ).toBe(false);
  alice.choose(giant);
  expect(mirror.name, "She can copy the Giant, which was already there").toBe("Hill Giant");
});

export const copyLasts = scenario(({ game, alice, bob }) => {
  const giant = bob.put("battlefield", "Hill Giant");
  const mirror = alice.put("battlefield", "Cursed Mirror", { asEffect: true });
  game.chooseFreely(true, giant);
  const clone = alice.put("battlefield", "Clone", { asEffect: true });
  game.chooseFreely(true, mirror);

  game.advanceTo("upkeep", bob);
  expect(mirror.is("creature"), "Next turn, the Mirror is no longer a creature").toBe(false);
  expect([clone.name, clone.has("haste")], "The Clone is still a Hill Giant with haste").toEqual(["Hill Giant", true]);
});

export const tokens = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const giant = bob.put("battlefield", "Hill Giant");
  bob.cast(bob.put("hand", "Raise the Alarm"));
  game.resolveAll();
  const soldier = bob.card("Soldier Token");
  soldier.addCounters("+1/+1");

  const mirror = alice.put("battlefield", "Cursed Mirror", { asEffect: true });
  game.chooseFreely(true, soldier);
  expect(
    [mirror.power, mirror.colors, mirror.is("Soldier")],
    "The Mirror is a white Soldier with 1 power, as the token was created",
  ).toEqual([1, ["W"], true]);
  expect(mirror.token, "It isn't a token").toBe(false);
  alice.createToken("Cursed Mirror");
  game.chooseFreely(true, giant);
  expect(alice.card("Hill Giant").token, "A token Mirror that copies the Giant is still a token").toBe(true);
});

export const copyOfACopy = scenario(({ game, alice, bob }) => {
  const giant = bob.put("battlefield", "Hill Giant");
  const clone = bob.put("battlefield", "Clone", { asEffect: true });
  game.chooseFreely(true, giant);

  const mirror = alice.put("battlefield", "Cursed Mirror", { asEffect: true });
  game.chooseFreely(true, clone);
  expect([mirror.name, mirror.power], "The Mirror enters as a Hill Giant").toEqual(["Hill Giant", 3]);
});

export const noManaAbility = scenario(({ game, alice, bob }) => {
  const giant = bob.put("battlefield", "Hill Giant");
  const myr = bob.put("battlefield", "Iron Myr");

  const mirror = alice.put("battlefield", "Cursed Mirror", { asEffect: true });
  game.chooseFreely(true, giant);
  expect(mirror.couldProduce(), "As a Hill Giant, the Mirror can't tap for mana").toEqual([]);
  const second = alice.put("battlefield", "Cursed Mirror", { asEffect: true });
  game.chooseFreely(true, myr);
  alice.activate(second);
  expect([second.name, alice.manaPool], "As an Iron Myr, a Mirror does tap for red mana").toEqual(["Iron Myr", "{R}"]);
});
