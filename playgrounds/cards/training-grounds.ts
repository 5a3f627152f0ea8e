import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Training Grounds";

export const onlyActivations = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Training Grounds");
  const dragon = alice.put("battlefield", "Flameblast Dragon");
  const mage = alice.put("battlefield", "Brimstone Mage");
  const kavu = alice.put("hand", "Kavu Titan");
  alice.addMana("{R}{R}{G}{G}{G}{G}{G}");

  alice.cast(kavu, { kicked: true, pay: "{G}{G}{G}{G}{G}" });
  expect(kavu.manaSpent, "A kicked Kavu Titan still costs five").toBe(5);
  game.resolveAll();
  alice.activate(mage, { ability: 0 });
  game.resolveAll();
  expect(mage.counters("level"), "Level up is an activated ability, so the Mage's costs two instead of four").toBe(1);

  alice.attack(dragon);
  alice.choose(bob);
  alice.addMana("{R}{R}{R}{R}");
  game.resolve();
  game.chooseFreely(true, 3);
  expect([bob.life, alice.manaPool], "The Dragon's trigger takes all four mana for X = 3").toEqual([17, ""]);
});

export const noGenericMana = scenario(({ alice }) => {
  alice.put("battlefield", "Training Grounds");
  const nomads = alice.put("battlefield", "Nomads en-Kor");
  const pyromancer = alice.put("battlefield", "Prodigal Pyromancer");
  const order = alice.put("battlefield", "Order of the Ebon Hand");
  const rootwalla = alice.put("battlefield", "Rootwalla");

  expect(
    [alice.canActivate(nomads), alice.canActivate(pyromancer)],
    "A cost of zero and a tap cost still need no mana",
  ).toEqual([true, true]);
  alice.addMana("{B}");
  expect(alice.canActivate(order, { ability: 1 }), "The Order's two black mana aren't cut to one").toBe(false);
  alice.addMana("{B}");
  alice.activate(order, { ability: 1 });
  alice.addMana("{G}");
  expect(alice.canActivate(rootwalla), "Rootwalla's cost has generic mana, and is cut to one green").toBe(true);
});

export const onlyOnBattlefield = scenario(({ game, alice }) => {
  alice.put("battlefield", "Training Grounds");
  const rootwalla = alice.put("battlefield", "Rootwalla");
  const tusker = alice.put("hand", "Krosan Tusker");
  const dragger = alice.put("graveyard", "Viscera Dragger");
  alice.addMana("{G}");

  expect(alice.canActivate(rootwalla), "One green mana is enough for Rootwalla on the battlefield").toBe(true);
  expect(alice.canActivate(tusker), "It isn't enough to cycle the Tusker from Alice's hand").toBe(false);
  alice.activate(rootwalla);
  game.resolveAll();
  alice.addMana("{B}");
  expect(alice.canActivate(dragger, { ability: 1 }), "One black mana isn't enough to unearth the Dragger").toBe(false);
  alice.addMana("{B}");
  expect(alice.canActivate(dragger, { ability: 1 }), "That takes the full two").toBe(true);
});

export const withX = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Training Grounds");
  const drana = alice.put("battlefield", "Drana, Kalastria Bloodchief");
  const hellkite = alice.put("battlefield", "Crimson Hellkite");
  const giant = bob.put("battlefield", "Hill Giant");
  const angel = bob.put("battlefield", "Serra Angel");

  alice.addMana("{B}{B}{C}{C}{C}");
  alice.activate(drana, { x: 5, targets: [giant] });
  game.resolveAll();
  expect(drana.power, "Five mana pays for Drana's ability with X = 5").toBe(9);

  alice.addMana("{R}{C}");
  expectIllegal(
    () => alice.activate(hellkite, { x: 4, targets: [angel] }),
    "601.2h",
    "What is left of the Hellkite's X must still be red",
  );
  alice.addMana("{R}");
  alice.activate(hellkite, { x: 4, targets: [angel] });
  game.resolveAll();
  expect(angel.zone, "Two red mana pays for the Hellkite's with X = 4, and kills the Angel").toBe("graveyard");
});

export const atLeastOne = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Training Grounds");
  const guildmage = alice.put("battlefield", "Azorius Guildmage");
  const queen = alice.put("battlefield", "Sliver Queen");
  const giant = bob.put("battlefield", "Hill Giant");

  expect(alice.canActivate(queen), "Sliver Queen's cost of two isn't cut to nothing").toBe(false);
  alice.addMana("{W}");
  expect(alice.canActivate(queen), "It is cut to one").toBe(true);
  alice.activate(guildmage, { ability: 0, targets: [giant] });
  game.resolveAll();
  expect(giant.tapped, "The Guildmage's two and a white is cut to just the white").toBe(true);
});

export const waterbend = scenario(({ alice }) => {
  alice.put("battlefield", "Training Grounds");
  const koi = alice.put("battlefield", "Giant Koi", { tapped: true });
  const whip = alice.put("hand", "Water Whip");

  alice.addMana("{U}");
  expect(alice.canActivate(koi, { ability: 0 }), "One mana pays the Koi's waterbend 3").toBe(true);
  alice.addMana("{U}{U}{U}{U}{U}");
  expect(alice.canCast(whip), "Six mana isn't enough for Water Whip and its waterbend 5").toBe(false);
  alice.addMana("{U}");
  expect(alice.canCast(whip), "It takes all seven").toBe(true);
});

export const totalCost = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Training Grounds");
  bob.put("battlefield", "Suppression Field");
  const shivan = alice.put("battlefield", "Shivan Dragon");
  alice.addMana("{R}");

  alice.activate(shivan);
  game.resolveAll();
  expect(shivan.power, "The Grounds cancel Suppression Field's two, so one red mana pumps the Dragon").toBe(6);
});

export const coloredSnowAndOther = scenario(({ alice }) => {
  alice.put("battlefield", "Training Grounds");
  const raptor = alice.put("battlefield", "Frost Raptor");
  const hart = alice.put("battlefield", "Burnished Hart");
  const rootwalla = alice.put("battlefield", "Rootwalla");
  alice.put("battlefield", "Snow-Covered Island");

  expect(alice.canActivate(raptor), "One snow land can't pay the Raptor's two snow mana").toBe(false);
  expect(alice.canActivate(rootwalla), "It can't pay Rootwalla's green mana either").toBe(false);
  alice.activate(hart);
  expect(hart.zone, "It pays for the Hart's ability, but the Hart must still be sacrificed").toBe("graveyard");
});
