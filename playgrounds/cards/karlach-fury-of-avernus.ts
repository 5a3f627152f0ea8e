import { expect, scenario } from "judgecall";

export const about = "Karlach, Fury of Avernus";

export const backgroundAsCreature = scenario(
  ({ game, alice, bob }) => {
    const karlach = alice.put("command", "Karlach, Fury of Avernus");
    const giants = alice.put("battlefield", "Raised by Giants", { commander: true });
    const rollick = alice.put("hand", "Deadly Rollick");
    const bears = bob.put("battlefield", "Grizzly Bears");

    expect(
      alice.canCast(rollick, { targets: [bears] }),
      "The Background alone is a commander, so Deadly Rollick is free",
    ).toBe(true);
    karlach.moveTo("battlefield");
    expect([karlach.power, giants.is("Giant")], "It makes Karlach a 10/10, but doesn't make itself a Giant").toEqual([
      10,
      false,
    ]);
    alice.put("battlefield", "Opalescence");
    expect(
      [karlach.is("Giant"), giants.is("Giant")],
      "Once Opalescence makes it a creature, both commanders are Giants",
    ).toEqual([true, true]);
    alice.attack(karlach);
    game.resolve();
    expect(karlach.tapped, "Karlach's own trigger still untaps her as she attacks").toBe(false);
  },
  { format: "commander" },
);

export const bothGetTheAbility = scenario(
  ({ game, alice }) => {
    const karlach = alice.put("battlefield", "Karlach, Fury of Avernus", { commander: true });
    const fist = alice.put("battlefield", "Flaming Fist", { commander: true });
    alice.put("battlefield", "Opalescence");

    alice.attack(karlach, fist);
    game.chooseFreely();
    expect(
      game.stack,
      "Karlach and the animated Flaming Fist attack, with one granted trigger each besides Karlach's own",
    ).toHaveLength(3);
    game.resolveAll();
    expect([karlach.has("double strike"), fist.has("double strike")], "Both gain double strike").toEqual([true, true]);
  },
  { format: "commander" },
);

export const stillCommanders = scenario(
  ({ alice, bob }) => {
    const karlach = alice.put("battlefield", "Karlach, Fury of Avernus", { commander: true });
    const fist = alice.put("battlefield", "Flaming Fist", { commander: true });

    expect(karlach.abilities, "Karlach starts with her own two abilities and one from Flaming Fist").toHaveLength(3);
    bob.put("battlefield", "Humility");
    bob.put("battlefield", "Song of the Dryads", { attachedTo: fist });
    expect(
      [karlach.abilities.length, fist.is("Background")],
      "Karlach loses them, and Flaming Fist stops being a Background",
    ).toEqual([0, false]);
    expect(alice.commanders, "Both are still Alice's commanders").toEqual([karlach, fist]);
  },
  { format: "commander" },
);

export const staysHome = scenario(({ game, alice }) => {
  const karlach = alice.put("battlefield", "Karlach, Fury of Avernus");
  const bears = alice.put("battlefield", "Grizzly Bears");

  alice.attack(bears);
  game.resolve();
  expect(
    [karlach.attacking, bears.tapped, bears.has("first strike")],
    "Karlach stays home, and the attacking Bears still untap and gain first strike",
  ).toEqual([false, false, true]);
});

export const noMainPhase = scenario(({ game, alice }) => {
  const karlach = alice.put("battlefield", "Karlach, Fury of Avernus");

  alice.attack(karlach);
  game.resolve();
  game.advanceTo("end of combat");
  alice.put("battlefield", "Leonin Vanguard");
  alice.put("battlefield", "Grizzly Bears");
  game.advanceTo("postcombat main");
  expect(
    alice.life,
    "Before Alice reaches a main phase, a second combat has begun and Leonin Vanguard has gained her 1 life",
  ).toBe(21);
});

export const twoCommanders = scenario(
  ({ game, alice, bob }) => {
    game.supplyMana();
    const karlach = alice.put("battlefield", "Karlach, Fury of Avernus", { commanderCasts: 1 });
    const background = alice.put("command", "Flaming Fist");

    alice.cast(background);
    game.resolve();
    expect(background.manaSpent, "Karlach has been cast once, but Flaming Fist costs just its three mana").toBe(3);
    alice.put("battlefield", "Opalescence");
    bob.setCommanderDamage(background, 20);
    alice.attack(karlach);
    game.chooseFreely();
    game.resolveAll();
    game.advanceTo("end of combat");
    expect(
      [bob.commanderDamage(karlach), bob.lost],
      "Bob has had 20 damage from the animated Background and 10 from Karlach, and hasn't lost",
    ).toEqual([10, false]);
    game.advanceTo("beginning of combat");
    bob.setCommanderDamage(karlach, 16);
    alice.attack(karlach);
    game.resolveAll();
    game.advanceTo("end of combat");
    expect([game.turn, bob.lost], "He loses in the extra combat, when Karlach's own total reaches 21").toEqual([
      1,
      true,
    ]);
  },
  { format: "commander" },
);
