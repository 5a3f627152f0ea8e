import { expect, scenario } from "judgecall";

export const about = "Vesuva";

export const entersAbilities = scenario(({ game, alice, bob }) => {
  const fountain = bob.put("battlefield", "Radiant Fountain");
  const mine = bob.put("battlefield", "Gemstone Mine");
  const territory = bob.put("battlefield", "Unclaimed Territory");
  bob.choose("Elf");

  alice.put("battlefield", "Vesuva", { asEffect: true });
  alice.choose(fountain);
  game.resolve();
  expect(alice.life, "As a Radiant Fountain, Vesuva gains Alice 2 life").toBe(22);
  const second = alice.put("battlefield", "Vesuva", { asEffect: true });
  alice.choose(mine);
  expect(second.counters("mining"), "As a Gemstone Mine, it enters with three counters").toBe(3);
  alice.put("battlefield", "Vesuva", { asEffect: true });
  alice.choose(territory);
  expect(game.question?.options, "As an Unclaimed Territory, it has her choose a creature type").toContain("Goblin");
  alice.choose("Goblin");
});

export const enteringTogether = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const island = bob.put("battlefield", "Island");
  const forest = alice.put("graveyard", "Forest");
  const vesuva = alice.put("graveyard", "Vesuva");
  const reclamation = alice.put("hand", "Splendid Reclamation");

  alice.cast(reclamation);
  game.resolve();
  expect(
    game.isLegal(() => alice.choose(forest)),
    "Vesuva can't copy the Forest that returns with it",
  ).toBe(false);
  alice.choose(island);
  expect(vesuva.name, "It can copy Bob's Island, which was already there").toBe("Island");
});

export const copyOfCopy = scenario(({ alice, bob }) => {
  const forest = bob.put("battlefield", "Forest");
  const first = bob.put("battlefield", "Vesuva", { asEffect: true });
  bob.choose(forest);
  const vesuva = alice.put("hand", "Vesuva");

  alice.play(vesuva);
  alice.choose(first);
  expect([vesuva.name, vesuva.couldProduce()], "Bob's Vesuva is copying a Forest, so Alice's is a Forest too").toEqual([
    "Forest",
    ["G"],
  ]);
});

export const copyingNothing = scenario(({ alice, bob }) => {
  bob.put("battlefield", "Forest");
  const vesuva = alice.put("hand", "Vesuva");

  alice.play(vesuva);
  alice.choose(false);
  expect(
    [vesuva.name, vesuva.tapped, vesuva.couldProduce()],
    "Alice declines, and has an untapped Vesuva that can't make mana",
  ).toEqual(["Vesuva", false, []]);
});

export const printedOnly = scenario(({ alice, bob }) => {
  const forest = bob.put("battlefield", "Forest", { counters: { "+1/+1": 1 } });
  bob.put("battlefield", "Sea's Claim", { attachedTo: forest });
  const vesuva = alice.put("hand", "Vesuva");

  alice.play(vesuva);
  alice.choose(forest);
  expect(
    [forest.is("Island"), vesuva.is("Island"), vesuva.is("Forest")],
    "An Aura has made Bob's Forest an Island, but Vesuva is a plain Forest",
  ).toEqual([true, false, true]);
  expect(
    [vesuva.counters("+1/+1"), vesuva.tapped, forest.tapped],
    "It has no counter, and is tapped although the original isn't",
  ).toEqual([0, true, false]);
});
