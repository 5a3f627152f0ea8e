import { expect, test } from "./testing/kit.ts";

const lookers = (card, ...players) => players.filter((player) => player.canLookAt(card)).map(({ name }) => name);

test("400.2, 401.2, 402.3: a graveyard is public, a hand private, a library hidden from all", ({ alice, bob }) => {
  const cards = ["graveyard", "hand", "library"].map((zone) => alice.put(zone, "Wastes"));
  expect(cards.map((card) => lookers(card, alice, bob))).toEqual([["Alice", "Bob"], ["Alice"], []]);
});

test("401.5: an effect shows the top card of a library, and no other", ({ alice, bob }) => {
  const [top, second] = alice.setLibrary(["Wastes", "Wastes"]);
  alice.permanent("Artifact", "You may look at the top card of your library any time.");
  expect([lookers(top, alice, bob), lookers(second, alice, bob)]).toEqual([["Alice"], []]);
  alice.permanent("Artifact", "Play with the top card of your library revealed.");
  expect(lookers(top, alice, bob)).toEqual(["Alice", "Bob"]);
});

test("708.5: only its controller may look at a face-down permanent", ({ alice, bob }) => {
  const morph = alice.creature("2/2", "", { faceDown: true, controller: bob });
  expect(lookers(morph, alice, bob)).toEqual(["Bob"]);
});

test("406.3: nobody may look at a card that is only exiled face down", ({ alice, bob }) => {
  const card = alice.put("library", "Wastes");
  alice.effect("Exile the top card of your library face down.");
  expect([card.zone, lookers(card, alice, bob)]).toEqual(["exile", []]);
});

test("702.143a: a player may look at the card that they foretold", ({ game, alice, bob }) => {
  game.supplyMana();
  const card = alice.spell("You gain 1 life.\nForetell {1}");
  alice.use(card, "foretell");
  expect(lookers(card, alice, bob)).toEqual(["Alice"]);
});

test("702.75a: the controller of a permanent with hideaway may look at its card", ({ alice, bob }) => {
  const card = alice.put("library", "Wastes");
  alice.castAndResolve(alice.creature("2/2", "Hideaway 1", { zone: "hand" }));
  expect([card.zone, lookers(card, alice, bob)]).toEqual(["exile", ["Alice"]]);
});

test("724.4: a player sees the hand of a player whom they control", ({ game, alice, bob }) => {
  const card = bob.put("hand", "Wastes");
  alice.effect("You control target player during that player's next turn.", bob);
  expect(alice.canLookAt(card)).toBe(false);
  game.advanceTo("upkeep", bob);
  expect(alice.canLookAt(card)).toBe(true);
});

test("406.3: a player who looks at a card and exiles it face down may go on looking", ({ alice, bob }) => {
  const card = bob.put("library", "Wastes");
  alice.effect("Look at the top card of target opponent's library. Exile that card face down.", bob);
  expect([card.zone, lookers(card, alice, bob)]).toEqual(["exile", ["Alice"]]);
});

test("406.3: so may a player who searched for it", ({ alice, bob }) => {
  const [card] = alice.setLibrary(["Wastes"]);
  alice.effect("Search your library for a card, exile it face down, then shuffle.");
  expect([card.zone, lookers(card, alice, bob)]).toEqual(["exile", ["Alice"]]);
});

test("a player may look at a face-down card that they are allowed to play", ({ alice, bob }) => {
  const card = bob.put("library", "Wastes");
  const text = "You may look at and play that card for as long as it remains exiled.";
  alice.effect(`Exile the top card of target opponent's library face down. ${text}`, bob);
  expect(lookers(card, alice, bob)).toEqual(["Alice"]);
});

test("406.3: so may a player who looks at a card just after exiling it face down", ({ alice, bob }) => {
  const card = alice.put("library", "Wastes");
  alice.effect("Exile the top card of your library face down and look at it.");
  expect([alice.canLookAt(card), bob.canLookAt(card)]).toEqual([true, false]);
});
