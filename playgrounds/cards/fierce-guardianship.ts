import { expect, scenario } from "judgecall";

export const about = "Fierce Guardianship";

export const anyCommander = scenario(
  ({ alice, bob }) => {
    const thrasios = alice.put("command", "Thrasios, Triton Hero");
    alice.put("command", "Tymna the Weaver");
    const guardianship = alice.put("hand", "Fierce Guardianship");
    const isamaru = bob.put("battlefield", "Isamaru, Hound of Konda", { commander: true });
    const shock = bob.put("hand", "Shock");
    bob.addMana("{R}");

    bob.cast(shock, { targets: [alice] });
    expect(alice.canCast(guardianship), "With no mana and no commander in play, Alice can't cast it").toBe(false);
    isamaru.controller = alice;
    expect(alice.canCast(guardianship), "She can while she controls Bob's commander").toBe(true);
    isamaru.controller = bob;
    thrasios.moveTo("battlefield");
    expect(alice.canCast(guardianship), "She also can with just one of her own two").toBe(true);
  },
  { format: "commander" },
);

export const noResponseToTheCost = scenario(
  ({ game, alice, bob }) => {
    const thrasios = alice.put("battlefield", "Thrasios, Triton Hero", { commander: true });
    const guardianship = alice.put("hand", "Fierce Guardianship");
    const shock = bob.put("hand", "Shock");
    const bolt = bob.put("hand", "Lightning Bolt");
    bob.addMana("{R}{R}");

    bob.cast(shock, { targets: [alice] });
    alice.cast(guardianship, { targets: [shock] });
    expect(
      [guardianship.zone, guardianship.manaSpent, game.priority],
      "The spell is cast for free before Bob gets priority",
    ).toEqual(["stack", 0, alice]);
    bob.cast(bolt, { targets: [thrasios] });
    game.resolveAll();
    alice.choose(true);
    expect(
      [thrasios.zone, shock.zone, alice.life],
      "Killing her commander then is too late, and Shock is countered",
    ).toEqual(["command", "graveyard", 40]);
  },
  { format: "commander" },
);
