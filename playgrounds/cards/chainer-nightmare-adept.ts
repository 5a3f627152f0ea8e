import { expect, scenario } from "judgecall";

export const about = "Chainer, Nightmare Adept";

export const timing = scenario(({ game, alice }) => {
  game.supplyMana();
  const chainer = alice.put("battlefield", "Chainer, Nightmare Adept");
  const bears = alice.put("hand", "Grizzly Bears");
  const viper = alice.put("battlefield", "Ambush Viper");

  alice.activate(chainer);
  game.resolve();
  expect(
    [game.question, alice.canCast(bears)],
    "Alice picks no card, and may now cast the Bears that she discarded",
  ).toEqual([undefined, true]);
  alice.cast(alice.put("hand", "Shock"), { targets: [viper] });
  expect(alice.canCast(bears), "She can't while a spell is on the stack").toBe(false);
  game.advanceTo("end");
  expect(alice.canCast(bears), "She can't in her end step").toBe(false);
  alice.cast(viper);
  expect(viper.zone, "She can cast the Viper then, which has flash and died after the ability resolved").toBe("stack");
});

export const itself = scenario(({ game, alice }) => {
  game.supplyMana();
  const chainer = alice.put("graveyard", "Chainer, Nightmare Adept");

  alice.cast(alice.put("hand", "Zombify"), { targets: [chainer] });
  game.resolveAll();
  expect(chainer.has("haste"), "Brought back by Zombify, Chainer gains haste").toBe(true);
});

export const notCastFromHand = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Chainer, Nightmare Adept");
  const piper = alice.put("battlefield", "Elvish Piper");
  const bears = alice.put("hand", "Grizzly Bears");
  const giant = alice.put("hand", "Hill Giant");
  const griffin = alice.put("exile", "Misthollow Griffin");

  alice.cast(bears);
  game.resolveAll();
  expect(bears.has("haste"), "The Bears, cast from Alice's hand, get no haste").toBe(false);
  alice.cast(griffin);
  game.resolveAll();
  expect(griffin.has("haste"), "The Griffin, cast from exile, does").toBe(true);
  alice.activate(piper);
  game.resolve();
  alice.choose(giant);
  game.resolveAll();
  expect(giant.has("haste"), "So does the Giant, put in from her hand by the Piper").toBe(true);
});

export const twoActivations = scenario(({ game, alice }) => {
  game.supplyMana();
  const chainer = alice.put("battlefield", "Chainer, Nightmare Adept");
  const lions = alice.put("graveyard", "Savannah Lions");

  const bears = alice.put("hand", "Grizzly Bears");
  alice.activate(chainer);
  alice.cast(alice.put("hand", "Cloudshift"), { targets: [chainer] });
  game.resolveAll();
  const giant = alice.put("hand", "Hill Giant");
  alice.activate(chainer);
  game.resolveAll();

  alice.cast(bears);
  game.chooseFreely();
  game.resolveAll();
  alice.cast(giant);
  game.resolveAll();
  expect(
    [bears.zone, giant.zone, alice.canCast(lions)],
    "Activated before and after a flicker, Chainer allows two creatures but no third",
  ).toEqual(["battlefield", "battlefield", false]);
});

export const anotherPermission = scenario(({ game, alice }) => {
  game.supplyMana();
  const chainer = alice.put("battlefield", "Chainer, Nightmare Adept");
  alice.put("battlefield", "Walking Corpse");
  const gravecrawler = alice.put("graveyard", "Gravecrawler");
  const giant = alice.put("hand", "Hill Giant");

  alice.activate(chainer);
  game.resolveAll();
  alice.cast(gravecrawler);
  alice.choose("from graveyard");
  game.resolveAll();
  expect(
    [gravecrawler.zone, alice.canCast(giant)],
    "Alice casts Gravecrawler by its own ability, and can still cast the Giant by Chainer's",
  ).toEqual(["battlefield", true]);
});
