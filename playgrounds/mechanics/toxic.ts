import { expect, scenario } from "judgecall";

export const poison = scenario(
  ({ game, alice, bob, card }) => {
    game.startAt("declare attackers");
    const creature = alice.put("battlefield", card.name);
    alice.put("battlefield", "Lifelink", { attachedTo: creature });
    alice.put("battlefield", "Gratuitous Violence");
    const damage = 2 * (creature.power ?? 0);

    alice.attack(creature);
    game.advanceTo("combat damage");
    game.chooseFreely();
    expect(bob.life, "Bob loses life for all the damage, which Gratuitous Violence has doubled").toBe(20 - damage);
    expect(bob.poison, "He gets as many poison counters as the toxic number, whatever the damage").toBe(
      card.amount("toxic"),
    );
    expect(alice.life, "Lifelink still gains Alice that much life").toBe(20 + damage);
  },
  {
    card: "Bilious Skulldweller",
    fits: (card) =>
      card.amount("toxic") > 0 &&
      card.is("creature") &&
      (card.power ?? 0) > 0 &&
      !card.has("double strike") &&
      !card.says("triggers in combat", "changes its own power"),
  },
);

export const addsUp = scenario(
  ({ game, alice, bob, card }) => {
    game.supplyMana();
    game.startAt("declare attackers");
    const creature = alice.put("battlefield", card.name);
    alice.put("battlefield", "Prosthetic Injector", { attachedTo: creature });
    alice.put("battlefield", "Vorinclex, Monstrous Raider");
    bob.life = 40;
    bob.poison = 6;

    alice.attack(creature);
    game.advanceTo("combat damage");
    game.chooseFreely();
    expect(
      bob.poison,
      "The creature's own toxic and the Injector's toxic 1 add up, and Vorinclex doubles the counters",
    ).toBe(6 + 2 * (card.amount("toxic") + 1));
    expect([bob.lost, game.over], "With ten or more, Bob loses before anyone can respond").toEqual([true, true]);
  },
  {
    card: "Bilious Skulldweller",
    fits: (card) =>
      card.amount("toxic") > 0 &&
      card.is("creature") &&
      (card.power ?? 0) > 0 &&
      !card.has("double strike") &&
      !card.says("triggers in combat"),
  },
);

export const otherDamage = scenario(
  ({ game, alice, bob, card }) => {
    const first = alice.put("battlefield", card.name);
    const [second, third] = [first.duplicate(), first.duplicate()];
    const jace = bob.put("battlefield", "Jace Beleren");
    const walls = [1, 2].map(() => bob.put("battlefield", "Wall of Air"));

    first.dealDamage(bob, 1);
    game.chooseFreely();
    expect([bob.life, bob.poison], "Damage outside combat gives Bob no poison").toEqual([19, 0]);
    alice.attack([first, bob], [second, jace], [third, bob]);
    bob.block(...walls.map((wall) => [wall, first] as const));
    game.advanceTo("end of combat");
    game.chooseFreely();
    expect(
      bob.poison,
      "Three attack, hitting a blocker, Jace and Bob, and only the one that hits Bob gives poison",
    ).toBe(card.amount("toxic"));
  },
  {
    card: "Bilious Skulldweller",
    fits: (card) =>
      card.amount("toxic") > 0 &&
      card.is("creature") &&
      (card.power ?? 0) > 0 &&
      !card.has("double strike") &&
      !card.has("trample") &&
      !card.is("legendary") &&
      !card.says("triggers in combat", "limits attacks or blocks"),
  },
);
