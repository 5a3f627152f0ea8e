import { expect, scenario } from "judgecall";

export const about = "Ezuri's Predation";

export const fightsTogether = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  bob.life = 1;
  const predation = alice.put("hand", "Ezuri's Predation");
  bob.put("battlefield", "Child of Night");
  bob.put("battlefield", "Serra Avatar");
  bob.put("battlefield", "Child of Night");

  alice.cast(predation);
  game.resolve();
  const beast = alice.card("Phyrexian Beast Token", "battlefield", 1);
  alice.choose(alice.card("Phyrexian Beast Token", "battlefield", 0));
  alice.choose(beast);
  expect(bob.life, "Bob gains 4 life from the fights of his two Vampires").toBe(5);
  expect(beast.damage, "The Avatar deals only 1, its power before any of the fights").toBe(1);
});

export const extraBeasts = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Doubling Season");
  const predation = alice.put("hand", "Ezuri's Predation");
  const wall = bob.put("battlefield", "Wall of Swords");

  alice.cast(predation);
  game.resolve();
  const first = alice.card("Phyrexian Beast Token", "battlefield", 0);
  const second = alice.card("Phyrexian Beast Token", "battlefield", 1);
  alice.choose(first);
  expect([first.damage, second.damage], "Only one of the two Beasts is dealt damage").toEqual([3, 0]);
  expect(wall.damage, "The Wall is dealt damage by just one Beast").toBe(4);
});

export const triggersWait = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Soul Warden");
  const predation = alice.put("hand", "Ezuri's Predation");
  const bears = bob.put("battlefield", "Grizzly Bears");

  alice.cast(predation);
  game.resolve();
  expect(bears.zone, "The Bears have lost their fight before anyone gets priority").toBe("graveyard");
  expect(
    [predation.zone, game.stack.length, alice.life],
    "Soul Warden's trigger goes on the stack only after the spell has finished",
  ).toEqual(["graveyard", 1, 20]);
});

export const youPairThem = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const predation = alice.put("hand", "Ezuri's Predation");
  bob.put("battlefield", "Grizzly Bears");
  bob.put("battlefield", "Hill Giant");

  alice.cast(predation);
  game.resolve();
  const first = alice.card("Phyrexian Beast Token", "battlefield", 0);
  const second = alice.card("Phyrexian Beast Token", "battlefield", 1);
  expect(game.question?.player, "Alice is asked which Beast fights the Bears").toBe(alice);
  alice.choose(second);
  expect(
    [second.damage, first.damage],
    "The Beast she picked fights the Bears, and the other fights the Giant",
  ).toEqual([2, 3]);
});
