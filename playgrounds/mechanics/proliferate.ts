import { expect, scenario } from "judgecall";

export const choices = scenario(
  ({ game, alice, bob, card }) => {
    game.supplyMana();
    const mine = alice.put("battlefield", "Darksteel Relic", { counters: { charge: 1, oil: 1 } });
    const theirs = bob.put("battlefield", "Darksteel Relic", { counters: { charge: 1 } });
    const spared = bob.put("battlefield", "Darksteel Citadel", { counters: { charge: 1 } });
    const suspended = alice.put("exile", "Rift Bolt", { counters: { time: 2 } });
    bob.addCounters("experience", 1);
    bob.addCounters("ticket", 1);
    card.setOff(alice, "proliferate");

    const opt = bob.put("hand", "Opt");
    expect(bob.canCast(opt), "Bob can respond while it is on the stack").toBe(true);
    game.resolveAll();
    expect(game.question && bob.canCast(opt), "Once Alice is choosing, it is too late").toBe(false);
    game.chooseFreely(mine, theirs, suspended, bob);
    expect(
      [mine.counters("charge"), mine.counters("oil")],
      "Alice chooses as it resolves, and her Relic at once gets one of each kind that it has",
    ).toEqual([2, 2]);
    expect(
      [bob.counters("experience"), bob.counters("ticket")],
      "She chooses Bob, who gets one of each kind that he has",
    ).toEqual([2, 2]);
    expect(
      [theirs.counters("charge"), spared.counters("charge")],
      "She chooses one of Bob's permanents, and leaves out another",
    ).toEqual([2, 1]);
    expect(suspended.counters("time"), "A card in exile can't be chosen").toBe(2);
  },
  {
    card: "Contentious Plan",
    fits: (card) => card.can("proliferate") && !card.says("moves permanents", "deals damage"),
  },
);

export const nothing = scenario(
  ({ game, alice, bob, card }) => {
    game.supplyMana();
    const relic = alice.put("battlefield", "Darksteel Relic", { counters: { charge: 1 } });
    bob.addCounters("experience", 1);
    alice.put("battlefield", "Scheming Aspirant");
    card.setOff(alice, "proliferate");
    game.resolveAll();
    game.chooseFreely();

    expect(
      [relic.counters("charge"), bob.counters("experience")],
      "Alice chooses no permanents and no players",
    ).toEqual([1, 1]);
    expect(alice.life > 20 && bob.life < 20, "She has still proliferated, so Scheming Aspirant drains Bob").toBe(true);
  },
  {
    card: "Contentious Plan",
    fits: (card) => card.can("proliferate") && !card.says("moves permanents", "deals damage"),
  },
);
