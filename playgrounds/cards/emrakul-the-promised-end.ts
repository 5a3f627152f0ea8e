import { expect, scenario } from "judgecall";

export const about = "Emrakul, the Promised End";

export const noSideboard = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const divination = bob.addToSideboard("Divination");
  const wish = bob.put("hand", "Burning Wish");
  alice.cast(alice.put("hand", "Emrakul, the Promised End"));
  game.advanceTo("precombat main", bob);

  expect([alice.canLookAt(wish), alice.canLookAt(divination)], "Alice sees Bob's hand, but not his sideboard").toEqual([
    true,
    false,
  ]);
  bob.cast(wish);
  game.resolveAll();
  game.chooseFreely(true, divination);
  expect(divination.zone, "She has him cast Burning Wish, but can't have him pick a card").toBe("outside");
});

export const targetLoses = scenario(({ game, alice, bob, carol }) => {
  game.supplyMana();
  bob.life = 2;
  const shock = bob.put("hand", "Shock");
  alice.cast(alice.put("hand", "Emrakul, the Promised End"));
  alice.choose(bob);
  game.advanceTo("precombat main", bob);

  bob.cast(shock);
  alice.choose(bob);
  game.resolveAll();
  game.advanceTo("upkeep");
  expect(
    [bob.lost, game.activePlayer],
    "Alice has Bob Shock himself out of the game, and Carol's turn is next",
  ).toEqual([true, carol]);
});

export const skippedTurn = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const forest = bob.put("hand", "Forest");
  alice.cast(alice.put("hand", "Emrakul, the Promised End"));
  bob.cast(bob.put("hand", "Meditate"));

  game.advanceTo("upkeep");
  expect(game.activePlayer, "Bob skips a turn, so Alice goes again").toBe(alice);
  game.advanceTo("upkeep");
  expect([game.activePlayer, alice.canLookAt(forest)], "She controls the turn that he does take").toEqual([bob, true]);
  game.advanceTo("upkeep");
  expect([game.activePlayer, alice.canLookAt(forest)], "His extra turn follows it, and is his own").toEqual([
    bob,
    false,
  ]);
});

export const twoHeadedGiant = scenario(
  ({ game, alice, carol, dave }) => {
    game.supplyMana();
    const forest = carol.put("hand", "Forest");
    const shock = dave.put("hand", "Shock");
    alice.cast(alice.put("hand", "Emrakul, the Promised End"));
    alice.choose(carol);
    game.advanceTo("precombat main", carol);

    expect(
      [alice.canLookAt(forest), alice.canLookAt(shock)],
      "Alice targeted Carol, and sees both Carol's hand and Dave's",
    ).toEqual([true, true]);
    dave.cast(shock);
    expect(game.question?.player, "She picks the target of Dave's Shock").toBe(alice);
    alice.choose(dave);
  },
  { format: "two-headed giant" },
);

export const twoEmrakuls = scenario(({ game, alice, bob, carol }) => {
  game.supplyMana();
  const forest = bob.put("hand", "Forest");
  carol.put("battlefield", "Vedalken Orrery");
  alice.cast(alice.put("hand", "Emrakul, the Promised End"));
  alice.choose(bob);
  game.resolveAll();
  carol.cast(carol.put("hand", "Emrakul, the Promised End"));
  carol.choose(bob);

  game.advanceTo("upkeep");
  expect([alice.canLookAt(forest), carol.canLookAt(forest)], "Carol controls Bob, and Alice doesn't").toEqual([
    false,
    true,
  ]);
  game.advanceTo("upkeep");
  expect(game.activePlayer, "Bob takes an extra turn").toBe(bob);
  game.advanceTo("upkeep");
  expect(game.activePlayer, "He takes a second extra turn").toBe(bob);
});

export const onTheStack = scenario(({ game, alice, bob }) => {
  const emrakul = alice.put("hand", "Emrakul, the Promised End");
  const other = bob.put("battlefield", "Emrakul, the Promised End");
  game.supplyMana();

  expect(
    alice.canCast(alice.put("hand", "Murder"), { targets: [other] }),
    "On the battlefield, an Emrakul can't be targeted by an instant",
  ).toBe(false);
  alice.cast(emrakul);
  bob.cast(bob.put("hand", "Counterspell"), { targets: [emrakul] });
  game.resolveAll();
  expect(emrakul.zone, "On the stack, Counterspell can target and counter one").toBe("graveyard");
});

export const protection = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const emrakul = alice.put("battlefield", "Emrakul, the Promised End");
  const thunder = bob.put("hand", "Resounding Thunder");
  const earthbrawn = alice.put("hand", "Earthbrawn");

  expect(bob.canCast(thunder, { targets: [emrakul] }), "An instant spell can't target Emrakul").toBe(false);
  expect(alice.canActivate(earthbrawn, { targets: [emrakul] }), "Nor can an instant card's reinforce ability").toBe(
    false,
  );
  bob.activate(thunder);
  expect(
    game.isLegal(() => bob.choose(emrakul)),
    "Nor can the trigger from cycling an instant card",
  ).toBe(false);
  bob.choose(alice);
  bob.cast(bob.put("hand", "Volcanic Fallout"));
  game.resolveAll();
  expect(emrakul.damage, "Volcanic Fallout's damage to it is prevented").toBe(0);
  alice.attack(emrakul);
  alice.cast(alice.put("hand", "Rally the Peasants"));
  game.resolveAll();
  expect(emrakul.power, "Rally the Peasants still gives it +2/+0").toBe(15);
});

export const nineTypes = scenario(({ game, alice }) => {
  game.supplyMana();
  const emrakul = alice.put("hand", "Emrakul, the Promised End");
  alice.put("graveyard", "Bonesplitter");
  alice.put("graveyard", "Invasion of Zendikar");
  alice.put("graveyard", "Thalia, Guardian of Thraben");
  alice.put("graveyard", "Rancor");
  alice.put("graveyard", "Tarfire");
  alice.put("graveyard", "Forest");
  alice.put("graveyard", "Jace Beleren");
  alice.put("graveyard", "Divination");

  alice.cast(emrakul);
  expect(
    emrakul.manaSpent,
    "With all nine types it costs four; legendary, basic, Human and Equipment add nothing",
  ).toBe(4);
});

export const stillTheirTurn = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const sorcerer = bob.put("battlefield", "Prodigal Sorcerer");
  const shock = bob.put("hand", "Shock");
  alice.cast(alice.put("hand", "Emrakul, the Promised End"));
  game.advanceTo("precombat main", bob);

  bob.cast(shock);
  alice.choose(bob);
  bob.activate(sorcerer);
  alice.choose(bob);
  expect(game.activePlayer, "Alice makes the choices, but Bob is the active player").toBe(bob);
  expect(
    [sorcerer.controller, game.stack.map((item) => item.controller)],
    "He controls his Sorcerer, its ability and his Shock",
  ).toEqual([bob, [bob, bob]]);
});

export const allDecisions = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const sorcerer = bob.put("battlefield", "Prodigal Sorcerer");
  const digger = bob.put("hand", "Gravedigger");
  bob.put("graveyard", "Grizzly Bears");
  const bolt = alice.put("hand", "Lightning Bolt");
  alice.cast(alice.put("hand", "Emrakul, the Promised End"));
  game.advanceTo("precombat main", bob);

  bob.cast(digger);
  game.resolveAll();
  expect(game.question?.player, "Alice has Bob cast Gravedigger, and decides about its trigger").toBe(alice);
  alice.choose(false);
  bob.activate(sorcerer);
  expect(game.question?.player, "She picks the target of his Sorcerer's ability").toBe(alice);
  alice.choose(bob);
  alice.cast(bolt);
  alice.choose(bob);
  game.resolveAll();
  expect(bob.life, "She also casts and aims her own Lightning Bolt").toBe(16);
});

export const seesEverything = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const inHand = bob.put("hand", "Shock");
  const morph = bob.put("battlefield", "Willbender", { faceDown: true });
  bob.put("battlefield", "Bolas's Citadel");
  alice.cast(alice.put("hand", "Emrakul, the Promised End"));
  game.advanceTo("precombat main", bob);

  const top = bob.put("library", "Forest");
  expect([alice.canLookAt(inHand), alice.canLookAt(morph)], "Alice sees Bob's hand and his face-down creature").toEqual(
    [true, true],
  );
  expect(alice.canLookAt(top), "She sees the top card that his Citadel shows him").toBe(true);
});

export const ownResources = scenario(({ game, alice, bob }) => {
  alice.addMana("{C}{C}{C}{C}{C}{C}{C}{C}{C}{C}{C}{C}{C}");
  alice.cast(alice.put("hand", "Emrakul, the Promised End"));
  game.advanceTo("precombat main", bob);
  const shock = bob.put("hand", "Shock");
  const fog = alice.put("hand", "Fog");
  alice.put("battlefield", "Mountain");
  bob.put("battlefield", "Forest");

  expect(alice.canLookAt(shock), "Alice controls Bob, and sees his Shock").toBe(true);
  expect(bob.canCast(shock), "Her Mountain can't pay for it").toBe(false);
  expect(alice.canCast(fog), "His Forest can't pay for her Fog").toBe(false);
});

export const onlyLegalChoices = scenario(({ game, alice, bob, carol }) => {
  game.supplyMana();
  const scout = alice.put("battlefield", "Gladecover Scout");
  const shock = bob.put("hand", "Shock");
  const bears = bob.put("battlefield", "Grizzly Bears");
  alice.cast(alice.put("hand", "Emrakul, the Promised End"));
  alice.choose(bob);
  game.advanceTo("precombat main", bob);

  bob.cast(shock);
  expect(
    game.isLegal(() => alice.choose(scout)),
    "Alice can't aim Bob's Shock at her hexproof Scout, since he couldn't",
  ).toBe(false);
  alice.choose(bob);
  game.resolveAll();
  expect(
    game.isLegal(() => bob.activate(bears)),
    "She can't have him do what no rule or card offers",
  ).toBe(false);
  carol.put("battlefield", "Opposition Agent");
  bob.put("library", "Forest");
  bob.cast(bob.put("hand", "Demonic Tutor"));
  game.resolve();
  expect(
    game.question?.player,
    "When Carol's Opposition Agent takes over his search, Carol chooses and Alice doesn't",
  ).toBe(carol);
});

export const concede = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const shock = bob.put("hand", "Shock");
  alice.cast(alice.put("hand", "Emrakul, the Promised End"));
  game.advanceTo("precombat main", bob);

  bob.cast(shock);
  expect(
    [game.question?.player, game.isLegal(() => alice.choose("concede"))],
    "Alice makes Bob's choices, but conceding isn't among them",
  ).toEqual([alice, false]);
  bob.concede();
  expect(game.winner, "Bob can concede, even in the middle of her decision").toBe(alice);
});
