import { expect, scenario } from "judgecall";

export const about = "Zacama, Primal Calamity";

export const castFromAnywhere = scenario(
  ({ game, alice }) => {
    game.supplyMana();
    const forest = alice.put("battlefield", "Forest", { tapped: true });
    const cheated = alice.put("battlefield", "Zacama, Primal Calamity", { asEffect: true });
    expect(game.stack, "Put onto the battlefield, Zacama doesn't trigger").toHaveLength(0);

    cheated.remove();
    const commander = alice.put("command", "Zacama, Primal Calamity");
    alice.cast(commander);
    game.resolveAll();
    expect(forest.tapped, "Cast from the command zone, it untaps the Forest").toBe(false);
  },
  { format: "commander" },
);

export const killsBlocker = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const zacama = alice.put("battlefield", "Zacama, Primal Calamity");
  const giant = bob.put("battlefield", "Hill Giant");

  alice.attack(zacama);
  bob.block([giant, zacama]);
  alice.activate(zacama, { ability: 0, targets: [giant] });
  game.advanceTo("end of combat");
  expect(bob.life, "The Giant is shot down, and Bob takes all 9").toBe(11);
});

export const woundsBlocker = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const zacama = alice.put("battlefield", "Zacama, Primal Calamity");
  const angel = bob.put("battlefield", "Serra Angel");

  alice.attack(zacama);
  bob.block([angel, zacama]);
  alice.activate(zacama, { ability: 0, targets: [angel] });
  game.advanceTo("combat damage");
  alice.choose([
    [angel, 1],
    [bob, 8],
  ]);
  expect([angel.zone, bob.life], "One more damage is lethal to the Angel, so Bob takes 8").toEqual(["graveyard", 12]);
});
