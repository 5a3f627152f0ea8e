import { expect, scenario } from "judgecall";

export const anyDamage = scenario(
  ({ game, alice, bob, card }) => {
    game.supplyMana();
    const source = alice.put("battlefield", card.name);
    const troll = bob.put("battlefield", "Uthden Troll");
    const jace = bob.put("battlefield", "Jace Beleren");

    source.dealDamage(troll, 1);
    source.dealDamage(bob, 2);
    expect(
      [troll.counters("-1/-1"), bob.poison, bob.life],
      "Outside combat, its damage gives the Troll a -1/-1 counter and Bob poison",
    ).toEqual([1, 2, 20]);
    source.dealDamage(jace, 1);
    expect(
      [source.has("infect"), jace.counters("loyalty"), jace.counters("-1/-1")],
      "Its damage to Jace just removes loyalty, infect or not",
    ).toEqual([true, 2, 0]);

    bob.activate(troll);
    game.resolveAll();
    troll.destroy();
    game.advanceTo("upkeep", bob);
    game.chooseFreely();
    expect(
      [troll.zone, troll.counters("-1/-1")],
      "The counter stays when the Troll regenerates, and when the turn ends",
    ).toEqual(["battlefield", 1]);

    source.dealDamage(bob, 7);
    bob.cast(bob.put("hand", "Safe Passage"));
    game.resolveAll();
    source.dealDamage(troll, 1);
    source.dealDamage(bob, 1);
    expect(
      [troll.counters("-1/-1"), bob.poison],
      "Damage that Safe Passage prevents gives no counters of either kind",
    ).toEqual([1, 9]);
  },
  {
    card: "Glistener Elf",
    fits: (card) =>
      card.has("infect") && card.is("creature") && card.toughness !== 0 && !card.says("triggers in combat"),
  },
);

export const tenCounters = scenario(
  ({ alice, bob, card }) => {
    bob.poison = 9;
    alice.put("battlefield", card.name).dealDamage(bob, 1);
    expect([bob.poison, bob.lost], "With his tenth poison counter, Bob loses before anyone can respond").toEqual([
      10,
      true,
    ]);
  },
  { card: "Glistener Elf", fits: (card) => card.has("infect") && card.is("creature") && card.toughness !== 0 },
);
