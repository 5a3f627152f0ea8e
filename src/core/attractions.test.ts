import { expect, test } from "./testing/kit.ts";

const attraction = (defineFaces, name) =>
  defineFaces("normal", { name, typeLine: "Artifact — Attraction", text: "Visit — You gain 3 life." });

test("718.2, 718.3, 701.51a, 701.51b, 701.51c: the top card of an Attraction deck is opened from the command zone", ({
  alice,
  bob,
  defineFaces,
}) => {
  const deck = alice.setAttractionDeck([attraction(defineFaces, "Carousel"), attraction(defineFaces, "Maze")]);
  for (const player of [alice, bob]) {
    player.permanent("Artifact", "Whenever you open an Attraction, you gain 1 life.");
    player.effect("Open an Attraction.");
  }
  expect([deck.map(({ zone }) => zone), deck[0].faceDown, alice.life, bob.life]).toEqual([
    ["battlefield", "command"],
    false,
    21,
    20,
  ]);
});

test("718.1, 718.4, 718.5, 505.5, 703.4g, 701.52a, 702.159a: the main phase's roll visits each Attraction that has the result lit", ({
  game,
  alice,
  defineFaces,
}) => {
  game.startAt("draw");
  const name = attraction(defineFaces, "Carousel");
  const [, lit] = [name, name].map(() => alice.put("battlefield", name));
  game.fixRolls(4);
  game.advanceTo("precombat main");
  expect(game.question.prompt).toContain("4");
  alice.choose(false);
  alice.choose(true);
  expect(game.stack.map(({ source }) => source)).toEqual([lit]);
});

test("718.6, 718.6a: an Attraction goes face up to the junkyard, from which it isn't opened", ({
  alice,
  defineFaces,
}) => {
  const name = attraction(defineFaces, "Carousel");
  const cards = [
    "Destroy target artifact.",
    "Return target artifact to its owner's hand.",
    "Exile target artifact.",
  ].map((text) => {
    const card = alice.put("battlefield", name);
    alice.effect(text, card);
    return card;
  });
  alice.effect("Open an Attraction.");
  expect(cards.map(({ zone }) => zone)).toEqual(["command", "command", "exile"]);
});

test("103.3a: an Attraction deck is shuffled before the game, apart from the library", ({
  game,
  alice,
  bob,
  defineFaces,
}) => {
  const names = ["Carousel", "Maze", "Slide", "Wheel", "Train", "Tunnel"].map((name) => attraction(defineFaces, name));
  alice.setAttractionDeck(names);
  game.start();
  alice.choose(false);
  bob.choose(false);
  alice.effect("Open six Attractions.");
  expect(alice.cards("battlefield")).not.toEqual(names);
  expect(alice.cards("battlefield").toSorted()).toEqual(names.toSorted());
});
