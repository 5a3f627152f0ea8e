import { expect, scenario } from "judgecall";

export const about = "Teshar, Ancestor's Apostle";

export const historic = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Teshar, Ancestor's Apostle");
  for (let count = 0; count < 6; count++) alice.put("graveyard", "Savannah Lions");
  const lionsAfter = (spell: string) => {
    alice.cast(alice.put("hand", spell));
    game.chooseFreely();
    game.resolveAll();
    return alice.cards("battlefield").filter((name) => name === "Savannah Lions").length;
  };

  expect(lionsAfter("Grizzly Bears"), "Grizzly Bears return nothing").toBe(0);
  expect(lionsAfter("Isamaru, Hound of Konda"), "A legend returns one creature").toBe(1);
  expect(lionsAfter("Sol Ring"), "An artifact returns a second").toBe(2);
  expect(lionsAfter("History of Benalia"), "A Saga returns a third").toBe(3);
  expect(lionsAfter("Mox Amber"), "A legendary artifact returns just one more").toBe(4);
});

export const notCast = scenario(({ game, alice }) => {
  game.supplyMana();
  const teshar = alice.put("battlefield", "Teshar, Ancestor's Apostle");
  const lions = alice.put("graveyard", "Savannah Lions");
  const landing = alice.put("battlefield", "Legion's Landing");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");

  alice.put("battlefield", "Sol Ring", { asEffect: true });
  expect(game.stack, "A Sol Ring put onto the battlefield triggers nothing").toHaveLength(0);
  alice.play(alice.put("hand", "Karakas"));
  expect(game.stack, "Nor does playing a legendary land").toHaveLength(0);
  alice.attack(teshar, bears, giant);
  game.advanceTo("postcombat main");
  expect([landing.name, lions.zone], "Nor does Legion's Landing transforming into one").toEqual([
    "Adanto, the First Fort",
    "graveyard",
  ]);

  alice.cast(alice.put("hand", "Ornithopter"));
  game.resolveAll();
  expect(lions.zone, "Casting an artifact does return the Lions").toBe("battlefield");
});

export const triggerFirst = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Teshar, Ancestor's Apostle");
  const lions = alice.put("graveyard", "Savannah Lions");
  const ring = alice.put("hand", "Sol Ring");
  const stone = alice.put("hand", "Mind Stone");

  alice.cast(ring);
  game.resolve();
  expect([lions.zone, ring.zone], "The Lions return while Sol Ring is still on the stack").toEqual([
    "battlefield",
    "stack",
  ]);
  game.resolveAll();

  const bears = alice.put("graveyard", "Grizzly Bears");
  alice.cast(stone);
  bob.cast(bob.put("hand", "Counterspell"), { targets: [stone] });
  game.resolveAll();
  expect([bears.zone, stone.zone], "The Bears return although Mind Stone is countered").toEqual([
    "battlefield",
    "graveyard",
  ]);
});
