import { expect, scenario } from "judgecall";

export const about = "K-9, Mark I";

export const trackedSeparately = scenario(
  ({ game, alice, bob }) => {
    game.supplyMana();
    const doctor = alice.put("battlefield", "The Tenth Doctor", { commanderCasts: 1 });
    const k9 = alice.put("command", "K-9, Mark I");
    bob.setCommanderDamage(doctor, 20);
    bob.setCommanderDamage(k9, 19);

    alice.cast(k9);
    expect(k9.manaSpent, "The Doctor has been cast before, but K-9 costs just one mana").toBe(1);
    game.resolve();
    expect(
      [doctor.has("ward"), bob.lost],
      "K-9 now guards the Doctor, and 39 damage from the two together hasn't beaten Bob",
    ).toEqual([true, false]);
    k9.summoningSick = false;
    k9.addCounters("+1/+1");
    alice.attack(k9);
    game.advanceTo("end of combat");
    expect([bob.commanderDamage(k9), bob.lost], "He loses when K-9 alone reaches 21").toEqual([21, true]);
  },
  { format: "commander" },
);
