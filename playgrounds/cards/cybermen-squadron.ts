import { expect, scenario } from "judgecall";

export const about = "Cybermen Squadron";

export const itself = scenario(({ alice }) => {
  const squadron = alice.put("battlefield", "Cybermen Squadron");
  expect(squadron.has("myriad"), "The Squadron gives itself myriad").toBe(true);

  alice.put("battlefield", "On Serra's Wings", { attachedTo: squadron });
  expect(squadron.has("myriad"), "Made legendary, it loses it").toBe(false);
});

export const twoInstances = scenario(
  ({ game, alice, bob, carol }) => {
    alice.put("battlefield", "Cybermen Squadron");
    alice.put("battlefield", "Cybermen Squadron");
    const memnite = alice.put("battlefield", "Memnite");

    alice.attack([memnite, bob]);
    game.chooseFreely();
    game.resolveAll();
    game.chooseFreely(true);
    game.advanceTo("end of combat");
    expect(carol.life, "Memnite attacks Bob, and two copies hit Carol").toBe(18);
  },
  { players: 3 },
);

export const defendingPlayer = scenario(({ game, alice, bob, carol }) => {
  alice.put("battlefield", "Cybermen Squadron");
  const memnite = alice.put("battlefield", "Memnite");
  const jace = bob.put("battlefield", "Jace Beleren");

  alice.attack([memnite, jace]);
  memnite.destroy();
  game.resolveAll();
  game.chooseFreely(true);
  game.advanceTo("end of combat");
  expect(
    [bob.life, jace.counters("loyalty"), carol.life],
    "Memnite attacked Bob's Jace and died in response, and its one copy still goes at Carol",
  ).toEqual([20, 3, 19]);
});

export const aBattle = scenario(({ game, alice, bob, carol }) => {
  alice.put("battlefield", "Cybermen Squadron");
  const memnite = alice.put("battlefield", "Memnite");
  const invasion = alice.put("battlefield", "Invasion of Zendikar");
  alice.choose(carol);

  alice.attack([memnite, invasion]);
  game.resolveAll();
  game.chooseFreely(true);
  game.advanceTo("end of combat");
  expect([bob.life, carol.life], "Carol protects the battle, so the one copy goes at Bob").toEqual([19, 20]);
});
