import { expect, scenario } from "judgecall";

export const about = "Sheoldred // The True Scriptures";

export const anyOpponentOnce = scenario(
  ({ game, alice, bob, carol }) => {
    game.supplyMana();
    const sheoldred = alice.put("battlefield", "Sheoldred");
    const crypt = bob.put("battlefield", "Tormod's Crypt");
    const forest = carol.put("graveyard", "Forest");
    for (let more = 0; more < 6; more++) forest.duplicate();
    expect(alice.canActivate(sheoldred), "Seven cards in Carol's graveyard aren't enough").toBe(false);

    forest.duplicate();
    alice.activate(sheoldred);
    bob.activate(crypt, { targets: [carol] });
    game.resolveAll();
    expect(
      [carol.cards("graveyard"), sheoldred.name],
      "Eight are, though Bob has none, and exiling them in response doesn't stop it",
    ).toEqual([[], "The True Scriptures"]);
  },
  { players: 3 },
);

export const sacrificeTogether = scenario(
  ({ game, alice, bob, carol }) => {
    game.startAt("precombat main", carol);
    const bears = bob.put("battlefield", "Grizzly Bears");
    bob.put("battlefield", "Hill Giant");
    const artist = carol.put("battlefield", "Blood Artist");
    carol.put("battlefield", "Serra Angel");

    alice.put("battlefield", "Sheoldred", { asEffect: true });
    game.resolve();
    expect(game.question?.player, "It is Carol's turn, so she chooses first").toBe(carol);
    carol.choose(artist);
    bob.choose(bears);
    game.chooseFreely(alice);
    expect(game.stack, "Her Blood Artist dies together with Bob's Bears, and sees both").toHaveLength(2);
  },
  { players: 3 },
);

export const discardTogether = scenario(
  ({ game, alice, bob, carol, dave }) => {
    game.startAt("draw");
    alice.put("battlefield", "The True Scriptures", { counters: { lore: 1 } });
    const shock = bob.put("hand", "Shock");
    bob.draw(3);
    const murder = carol.put("hand", "Murder");
    dave.put("hand", "Clone");
    dave.draw(3);

    game.advanceTo("precombat main");
    game.resolve();
    expect(game.question?.player, "Bob, next in turn order, chooses first").toBe(bob);
    bob.choose([shock, "Wastes", "Wastes"]);
    expect(
      [dave.canLookAt(shock), dave.canLookAt(murder), bob.cards("graveyard")],
      "Dave chooses last, before anything is shown, discarded or milled",
    ).toEqual([false, false, []]);
    dave.choose(["Wastes", "Wastes", "Wastes"]);
    expect(carol.cards("graveyard"), "Carol discards her only card, and then mills three").toEqual([
      "Murder",
      "Wastes",
      "Wastes",
      "Wastes",
    ]);
    expect(
      [bob.cards("graveyard").length, dave.cards("graveyard").length],
      "The others discard three and mill three",
    ).toEqual([6, 6]);
  },
  { players: 4 },
);
