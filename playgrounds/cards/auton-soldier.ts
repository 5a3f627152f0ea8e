import { expect, scenario } from "judgecall";

export const about = "Auton Soldier";

export const whatTokensCopy = scenario(
  ({ game, alice, bob }) => {
    game.supplyMana();
    const isamaru = bob.put("battlefield", "Isamaru, Hound of Konda");
    const auton = alice.put("battlefield", "Auton Soldier", { asEffect: true });
    game.chooseFreely(true, isamaru);
    auton.summoningSick = false;
    auton.addCounters("+1/+1");
    alice.put("battlefield", "Vigilance", { attachedTo: auton });
    alice.put("battlefield", "Bonesplitter", { attachedTo: auton });

    alice.attack([auton, bob]);
    alice.cast(alice.put("hand", "Serpentine Ambush"), { targets: [auton] });
    game.resolveAll();
    game.chooseFreely(true);
    const token = alice.card("Isamaru, Hound of Konda", "battlefield", 1);
    expect(
      [token.is("legendary"), token.is("artifact"), token.has("myriad")],
      "The token is a nonlegendary artifact Isamaru with myriad",
    ).toEqual([false, true, true]);
    expect(
      [token.power, token.colors, token.is("Serpent"), token.has("vigilance")],
      "It is a white Dog with 2 power, with nothing from the counter, the attachments or the spell",
    ).toEqual([2, ["W"], false, false]);
    expect([auton.tapped, token.tapped], "It is tapped, though the original isn't").toEqual([false, true]);
  },
  { players: 3 },
);

export const copiesNothing = scenario(({ alice, bob }) => {
  const anthem = alice.put("battlefield", "Glorious Anthem");
  bob.put("battlefield", "Hill Giant");

  const auton = alice.put("battlefield", "Auton Soldier", { asEffect: true });
  alice.choose(false);
  expect(
    [auton.zone, auton.has("myriad")],
    "Alice declines, and the Soldier that her Anthem keeps alive has no myriad",
  ).toEqual(["battlefield", false]);
  anthem.destroy();
  expect(auton.zone, "Without the Anthem, it dies as a 0/0").toBe("graveyard");
});

export const defendingPlayer = scenario(({ game, alice, bob, carol }) => {
  const bears = alice.put("battlefield", "Grizzly Bears");
  const jace = bob.put("battlefield", "Jace Beleren");
  const invasion = alice.put("battlefield", "Invasion of Zendikar");
  alice.choose(bob);
  const first = alice.put("battlefield", "Auton Soldier");
  game.chooseFreely(true, bears);
  const second = alice.put("battlefield", "Auton Soldier");
  game.chooseFreely(true, bears);
  const third = alice.put("battlefield", "Auton Soldier");
  game.chooseFreely(true, bears);

  alice.attack([first, bob], [second, jace], [third, invasion]);
  game.chooseFreely();
  jace.destroy();
  game.resolveAll();
  game.chooseFreely(true);
  game.advanceTo("combat damage");
  expect(carol.life, "They attack Bob, his Jace and the battle that he protects, so all three tokens hit Carol").toBe(
    14,
  );
  expect(bob.life, "No token attacks Bob, even though Jace is gone").toBe(18);
});

export const enterTogether = scenario(
  ({ game, alice, bob }) => {
    const warden = bob.put("battlefield", "Soul Warden");
    const auton = alice.put("battlefield", "Auton Soldier", { asEffect: true });
    game.chooseFreely(true, warden);
    game.resolveAll();
    auton.summoningSick = false;

    alice.attack([auton, bob]);
    game.resolve();
    game.chooseFreely(true);
    game.resolveAll();
    expect(alice.life, "Her Warden sees two tokens enter, and each token sees the other, for 4 life").toBe(24);
  },
  { players: 4 },
);
