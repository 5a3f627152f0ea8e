import { expect, scenario } from "judgecall";

export const about = "Blade of Selves";

export const printedOnly = scenario(
  ({ game, alice, bob }) => {
    game.supplyMana();
    const bears = alice.put("battlefield", "Grizzly Bears", { counters: { "+1/+1": 1 } });
    alice.put("battlefield", "Blade of Selves", { attachedTo: bears });
    alice.put("battlefield", "Flight", { attachedTo: bears });
    alice.put("battlefield", "Vigilance", { attachedTo: bears });

    alice.attack([bears, bob]);
    alice.cast(alice.put("hand", "Serpentine Ambush"), { targets: [bears] });
    game.resolveAll();
    game.chooseFreely(true);
    const token = alice.card("Grizzly Bears", "battlefield", 1);
    expect(
      [token.power, token.toughness, token.colors, token.is("Serpent")],
      "The original is now a big blue Serpent, but the token is a green 2/2 Bear",
    ).toEqual([2, 2, ["G"], false]);
    expect(
      [token.counters("+1/+1"), token.has("flying"), token.has("myriad")],
      "It has no counter, and nothing from the Auras or the Blade",
    ).toEqual([0, false, false]);
    expect([bears.tapped, token.tapped], "It is tapped, though the original isn't").toEqual([false, true]);
  },
  { players: 3 },
);

export const twoBlades = scenario(({ game, alice, bob, carol }) => {
  const bears = alice.put("battlefield", "Grizzly Bears");
  alice.put("battlefield", "Blade of Selves", { attachedTo: bears });
  alice.put("battlefield", "Blade of Selves", { attachedTo: bears });

  alice.attack([bears, bob]);
  expect(game.stack, "Myriad triggers twice").toHaveLength(2);
  game.resolveAll();
  game.chooseFreely(true);
  game.advanceTo("end of combat");
  expect([bob.life, carol.life], "The Bears hit Bob, and two tokens hit Carol").toEqual([18, 16]);
});

export const doubledTokens = scenario(({ game, alice, bob, carol }) => {
  const bears = alice.put("battlefield", "Grizzly Bears");
  alice.put("battlefield", "Blade of Selves", { attachedTo: bears });
  alice.put("battlefield", "Doubling Season");
  const jace = carol.put("battlefield", "Jace Beleren");

  alice.attack([bears, bob]);
  game.resolve();
  alice.choose(true);
  expect(game.question?.options, "As a token is created, Alice picks Carol or Carol's Jace").toEqual([carol, jace]);
  alice.choose(carol);
  alice.choose(jace);
  game.advanceTo("end of combat");
  expect([carol.life, jace.counters("loyalty")], "One of the two tokens hits Carol, and the other hits Jace").toEqual([
    18, 1,
  ]);
});

export const legendary = scenario(
  ({ game, alice, bob, carol }) => {
    const kokusho = alice.put("battlefield", "Kokusho, the Evening Star");
    alice.put("battlefield", "Blade of Selves", { attachedTo: kokusho });
    alice.put("battlefield", "Soul Warden");

    alice.attack([kokusho, bob]);
    game.resolve();
    alice.choose(true);
    expect(game.question?.options, "The token enters, and Alice must keep just one of the two").toHaveLength(2);
    alice.choose(kokusho);
    game.chooseFreely();
    game.resolveAll();
    expect([bob.life, carol.life], "The token dies, and its own ability drains each opponent for 5").toEqual([15, 15]);
    expect(alice.life, "Alice gains 10 for that, and 1 because it entered").toBe(31);
  },
  { players: 3 },
);

export const legendaryEnters = scenario(
  ({ game, alice, bob }) => {
    const nalaars = alice.put("battlefield", "Pia and Kiran Nalaar");
    alice.put("battlefield", "Blade of Selves", { attachedTo: nalaars });

    alice.attack([nalaars, bob]);
    game.resolve();
    game.chooseFreely(true, nalaars);
    game.resolveAll();
    expect(
      alice.cards("battlefield").filter((name) => name === "Thopter Token"),
      "Both tokens go to the legend rule, but each makes two Thopters",
    ).toHaveLength(4);
  },
  { players: 4 },
);

export const animatedLand = scenario(
  ({ game, alice, bob }) => {
    game.supplyMana();
    const mutavault = alice.put("battlefield", "Mutavault");
    const blade = alice.put("battlefield", "Blade of Selves");
    alice.activate(mutavault, { ability: 1 });
    game.resolveAll();
    blade.attachTo(mutavault);
    mutavault.untap();

    alice.attack([mutavault, bob]);
    game.resolve();
    alice.choose(true);
    const token = alice.card("Mutavault", "battlefield", 1);
    expect([token.is("creature"), token.attacking], "The token Mutavault is just a land, and isn't attacking").toEqual([
      false,
      false,
    ]);
    game.advanceTo("postcombat main");
    expect(token.zone, "It is exiled at the end of combat").toBe("exile");
  },
  { players: 3 },
);

export const defendingPlayer = scenario(({ game, alice, bob, carol }) => {
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");
  alice.put("battlefield", "Blade of Selves", { attachedTo: bears });
  alice.put("battlefield", "Blade of Selves", { attachedTo: giant });
  const jace = carol.put("battlefield", "Jace Beleren");

  alice.attack([bears, bob], [giant, jace]);
  game.chooseFreely();
  jace.destroy();
  game.resolveAll();
  game.chooseFreely(true);
  game.advanceTo("combat damage");
  expect(carol.life, "The Bears attacked Bob, so their token hits Carol").toBe(18);
  expect(bob.life, "The Giant attacked Carol's Jace, so even with Jace gone its token hits Bob").toBe(15);
});

export const enterTogether = scenario(
  ({ game, alice, bob }) => {
    const warden = alice.put("battlefield", "Soul Warden");
    alice.put("battlefield", "Blade of Selves", { attachedTo: warden });

    alice.attack([warden, bob]);
    game.resolve();
    game.chooseFreely(true);
    game.resolveAll();
    expect(alice.life, "The original sees two tokens enter, and each token sees the other, for 4 life").toBe(24);
  },
  { players: 4 },
);
