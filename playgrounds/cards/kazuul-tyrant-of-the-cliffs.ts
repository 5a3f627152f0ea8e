import { expect, scenario } from "judgecall";

export const about = "Kazuul, Tyrant of the Cliffs";

export const onceForEachAttacker = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Kazuul, Tyrant of the Cliffs");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");

  alice.attack(bears, giant);
  game.chooseFreely();
  expect(game.stack, "Kazuul triggers once for each of the two attackers").toHaveLength(2);
  game.resolveAll();
  expect(
    [game.question?.player, bob.cards("battlefield").length],
    "Alice is offered the chance to pay before any Ogre is made",
  ).toEqual([alice, 1]);
  alice.choose(true);
  alice.choose(false);
  expect(
    [game.step, bob.cards("battlefield").slice(1)],
    "She pays for only one, so Bob gets one Ogre in the declare attackers step",
  ).toEqual(["declare attackers", ["Ogre Token"]]);
  bob.block([bob.card("Ogre Token"), bears]);
  game.advanceTo("end of combat");
  expect(bears.zone, "It blocks and kills the Bears").toBe("graveyard");
});

export const attackTriggersChooseFirst = scenario(({ game, alice, bob }) => {
  const kazuul = bob.put("battlefield", "Kazuul, Tyrant of the Cliffs");
  const master = alice.put("battlefield", "Master of Diversion");

  alice.attack(master);
  expect(
    game.stack.map((item) => item.source),
    "The Master's ability goes on the stack first, under Kazuul's",
  ).toEqual([kazuul, master]);
  game.resolve();
  expect(
    [bob.cards("battlefield").slice(1), game.stack[0]?.targets],
    "The Ogre arrives before it resolves, but its target is already Kazuul",
  ).toEqual([["Ogre Token"], [kazuul]]);
});

export const onlyYourAttackers = scenario(({ game, alice, bob, carol }) => {
  bob.put("battlefield", "Kazuul, Tyrant of the Cliffs");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");
  const lions = alice.put("battlefield", "Savannah Lions");

  alice.attack([bears, bob], [giant, carol], [lions, carol]);
  expect(game.stack, "One creature attacks Bob and two attack Carol, so Kazuul triggers once").toHaveLength(1);
});

export const planeswalkersAndBattles = scenario(({ game, alice, bob }) => {
  bob.put("battlefield", "Kazuul, Tyrant of the Cliffs");
  const jace = bob.put("battlefield", "Jace Beleren");
  const invasion = alice.put("battlefield", "Invasion of Belenon");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");
  const lions = alice.put("battlefield", "Savannah Lions");

  alice.attack([bears, bob], [giant, jace], [lions, invasion]);
  game.chooseFreely();
  expect(
    game.stack,
    "Kazuul triggers for the attackers of Bob, of his Jace and of the battle that he protects",
  ).toHaveLength(3);
});
