import { expect, scenario } from "judgecall";

export const exiling = scenario(
  ({ game, alice, bob, card }) => {
    game.supplyMana();
    game.startAt("end", bob);
    const spell = alice.put("hand", card.name);
    const canSuspend = () => game.isLegal(() => alice.use(spell, "suspend"));

    expect(canSuspend(), "In Bob's turn, only an instant or a card with flash can be suspended").toBe(
      card.is("instant") || card.has("flash"),
    );
    alice.put("battlefield", "Vedalken Orrery");
    const mage = bob.put("battlefield", "Meddling Mage");
    bob.choose(card.name);
    expect(canSuspend(), "It can't be suspended while Meddling Mage names it").toBe(false);
    mage.remove();

    alice.addMana("{W}{U}{B}{R}{G}".repeat(4));
    alice.use(spell, "suspend");
    const spent = 20 - (alice.manaPool.split("{").length - 1);
    expect(
      spell.zone,
      "With the Orrery out Alice suspends it then, with no targets chosen and whatever its mana cost",
    ).toBe("exile");
    expect(spent, "She pays the suspend cost to exile it").toBe(card.cost("suspend"));
    expect([spell.zone, game.stack.length], "It isn't cast: nothing goes on the stack for Bob to respond to").toEqual([
      "exile",
      0,
    ]);
    expect([spell.zone, spell.faceDown, bob.canLookAt(spell)], "It is exiled face up").toEqual(["exile", false, true]);
    expect(spell.counters("time"), "It has as many time counters as its suspend ability says").toBe(
      card.amount("suspend"),
    );
  },
  { card: "Rift Bolt", fits: (card) => card.amount("suspend") > 0 && !card.is("land") },
);

export const suspendedCard = scenario(
  ({ game, alice, card }) => {
    game.supplyMana();
    const bug = alice.put("battlefield", "Jhoira's Timebug");
    const spell = alice.put("exile", card.name, { counters: { time: 2 } });
    const bears = alice.put("exile", "Grizzly Bears", { counters: { time: 2 } });
    const bare = alice.put("exile", card.name);
    const dead = alice.put("graveyard", card.name);

    expect(
      alice.canActivate(bug, { targets: [spell] }),
      "In exile with time counters, the card is suspended, so the Timebug can target it",
    ).toBe(true);
    expect(
      [bears, bare, dead].map((one) => alice.canActivate(bug, { targets: [one] })),
      "A card without suspend, without time counters or out of exile isn't suspended",
    ).toEqual([false, false, false]);
  },
  { card: "Rift Bolt", fits: (card) => card.has("suspend") },
);

export const triggersCountered = scenario(
  ({ game, alice, bob, card }) => {
    game.supplyMana();
    game.startAt("end", bob);
    const spell = alice.put("exile", card.name, { counters: { time: 1 } });

    game.advanceTo("upkeep", alice);
    bob.cast(bob.put("hand", "Stifle"), { targets: game.stack });
    game.resolveAll();
    expect(spell.counters("time"), "With the upkeep trigger countered, no time counter is removed").toBe(1);

    game.advanceTo("upkeep", alice);
    game.resolve();
    expect(spell.counters("time"), "In Alice's next upkeep it triggers again, and removes the counter").toBe(0);
    bob.cast(bob.put("hand", "Stifle"), { targets: game.stack });
    game.resolveAll();
    expect(
      [spell.zone, spell.counters("time"), game.stack.length],
      "With the second trigger countered, the card stays in exile with no time counters",
    ).toEqual(["exile", 0, 0]);
    const bug = alice.put("battlefield", "Jhoira's Timebug");
    expect(
      [alice.canCast(spell), alice.canActivate(bug, { targets: [spell] })],
      "It can't be cast, and is no longer suspended",
    ).toEqual([false, false]);
  },
  { card: "Rift Bolt", fits: (card) => card.has("suspend") && !card.says("triggers in exile") },
);

export const lastCounter = scenario(
  ({ game, alice, bob, card }) => {
    game.supplyMana();
    game.startAt("end", bob);
    const declined = alice.put("exile", card.name, { counters: { time: 1 } });
    const spell = alice.put("exile", card.name, { counters: { time: 1 } });
    const { targets = [] } = card.prepare(alice, { using: "suspend" });

    declined.removeCounters("time", 1, { asEffect: true });
    expect(game.stack[0]?.source, "An effect removes the last time counter, and suspend triggers").toBe(declined);
    game.resolve();
    game.chooseFreely();
    expect(
      [declined.zone, declined.counters("time")],
      "Alice chooses not to cast it, and it stays in exile with no time counters",
    ).toEqual(["exile", 0]);
    const bug = alice.put("battlefield", "Jhoira's Timebug");
    expect(
      [declined, spell].map((one) => alice.canActivate(bug, { targets: [one] })),
      "It is no longer suspended, so the Timebug can target only the one that still has a counter",
    ).toEqual([false, true]);

    spell.removeCounters("time", 1, { asEffect: true });
    game.resolve();
    alice.choose(true);
    game.chooseFreely();
    expect(
      [spell.zone, spell.manaSpent],
      "When another loses its last counter, she casts it without paying its mana cost, in Bob's turn whatever its type",
    ).toEqual(["stack", 0]);
    expect(
      game.stack.find(({ kind }) => kind === "spell")?.targets,
      "Any targets are chosen now, as it is cast",
    ).toEqual(targets);
    expect(spell.manaValue, "Its mana value still comes from its mana cost").toBe(card.manaValue);
  },
  {
    card: "Rift Bolt",
    fits: (card) => card.has("suspend") && card.canPrepare({ using: "suspend" }) && !card.says("triggers in exile"),
  },
);
