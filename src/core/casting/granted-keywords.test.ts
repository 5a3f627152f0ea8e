import { count, expect, test } from "../testing/kit.ts";

test("The offspring that Zinnia grants a spell stays with the permanent", ({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Zinnia, Valley's Voice");
  alice.castAndResolve("Grizzly Bears", { paying: { offspring: 1 } });
  expect(count(alice, "Grizzly Bears")).toBe(2);
});

test("There is no offspring if Zinnia has left before the spell resolves", ({ game, alice, bob }) => {
  game.supplyMana();
  const zinnia = alice.put("battlefield", "Zinnia, Valley's Voice");
  alice.castFromHand("Grizzly Bears", { paying: { offspring: 1 } });
  bob.castAndResolve("Murder", { targets: [zinnia] });
  expect(count(alice, "Grizzly Bears")).toBe(1);
});

test("The cascade that a spell is granted ends as it resolves", ({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "The First Sliver");
  expect(alice.castAndResolve("Metallic Sliver").has("cascade")).toBe(false);
});
