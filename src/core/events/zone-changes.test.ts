import { expect, size, test } from "../testing/kit.ts";

test("400.1, 400.3, 404.1: a stolen creature goes to its owner's hand, library or graveyard", ({ alice, bob }) => {
  const [first, second] = [0, 1].map(() => bob.creature("2/2", "", { controller: alice }));
  alice.effect("Destroy target creature.", first);
  alice.effect("Return target creature to its owner's hand.", second);
  expect([bob.cards("graveyard"), bob.cards("hand"), alice.cards("hand")]).toEqual([[first.name], [second.name], []]);
});

test("400.4, 400.4a: an instant card that would enter the battlefield stays where it is", ({ alice }) => {
  const card = alice.spell("Draw a card.", { zone: "library" });
  alice.effect("Put the top card of your library onto the battlefield.");
  expect(card.zone).toBe("library");
});

test("400.5, 404.1, 404.2: a library and a graveyard keep their order", ({ alice }) => {
  const [under, top] = [0, 1].map(() => alice.creature("2/2", "", { zone: "library" }));
  const mill = alice.effect("Mill a card. Mill a card.");
  expect(alice.cards("graveyard")).toEqual([top.name, under.name, mill.name]);
});

test("400.7, 403.4: a creature that leaves and returns has no memory of what it was", ({ game, alice, bob }) => {
  const elf = alice.creature("2/2", "", { counters: { "+1/+1": 1 }, tapped: true });
  alice.effect("Target creature gets +3/+3 until end of turn.", elf);
  bob.cast(bob.spell("Destroy target creature."), { targets: [elf] });
  alice.effect("Exile target creature, then return it to the battlefield under its owner's control.", elf);
  expect([elf.zone, size(elf), elf.tapped, game.stack]).toEqual(["battlefield", "2/2", false, []]);
});

test("400.7b, 611.3d: an ability that a spell was granted for the battlefield stays with the permanent", ({
  alice,
}) => {
  const giver = alice.permanent("Enchantment", "Creature spells you cast have haste.");
  const elf = alice.castAndResolve(alice.creature("2/2", "", { zone: "hand" }));
  alice.effect("Destroy target enchantment.", giver);
  expect(elf.has("haste")).toBe(true);
});

test("400.7c: damage from a spell is still prevented once the spell is a permanent", ({ game, alice, bob }) => {
  const raider = alice.creature("2/2", "Haste", { zone: "hand" });
  alice.cast(raider);
  bob.effect("Prevent all damage target spell would deal this turn.", raider);
  alice.playCombat(raider);
  expect([game.step, bob.life]).toEqual(["end of combat", 20]);
});

test("400.7d, 607.2i: a permanent knows whether its own spell was kicked", ({ game, alice }) => {
  const elf = alice.creature("2/2", "Kicker {0}\nWhen this creature enters, if it was kicked, you gain 3 life.", {
    zone: "hand",
  });
  alice.castAndResolve(elf, { kicked: true });
  alice.effect("Exile target creature, then return it to the battlefield under its owner's control.", elf);
  expect([alice.life, game.stack]).toEqual([23, []]);
});

test("400.7e, 603.6: a dies trigger finds the card, unless it has moved again", ({ game, alice, bob }) => {
  const [found, lost] = [0, 1].map(() =>
    alice.creature("2/2", "When this creature dies, return it to its owner's hand."),
  );
  alice.effect("Destroy target creature.", found);
  alice.cast(alice.spell("Destroy target creature."), { targets: [lost] });
  game.resolve();
  bob.effect("Exile target card from a graveyard.", lost);
  expect([found.zone, lost.zone]).toEqual(["hand", "exile"]);
});

test("400.7f, 603.6e: an Aura's trigger finds the dead creature, and the Aura in its graveyard", ({ alice }) => {
  const elf = alice.creature();
  const aura = alice.aura(
    elf,
    "When enchanted creature dies, return that card to its owner's hand.\nWhen enchanted creature dies, return this card to its owner's hand.",
  );
  alice.effect("Destroy target creature.", elf);
  alice.choose([]);
  expect([elf.zone, aura.zone]).toEqual(["hand", "hand"]);
});

test("400.7f: an Aura that is destroyed along with its creature finds itself in the graveyard", ({ alice }) => {
  const aura = alice.aura(alice.creature(), "When enchanted creature dies, return this card to its owner's hand.");
  alice.effect("Destroy all nonland permanents.");
  expect(aura.zone).toBe("hand");
});

test("400.7h: the effect that lets a card be cast finds the spell", ({ alice }) => {
  const card = alice.spell("You gain 1 life.", { zone: "graveyard", cost: "{5}" });
  alice.effect(
    "You may cast target instant card from your graveyard without paying its mana cost. If that spell would be put into your graveyard, exile it instead.",
    card,
  );
  alice.choose(true);
  expect([alice.life, card.zone]).toEqual([21, "exile"]);
});

test("400.7j: an effect finds what it moved, and what its cost moved", ({ game, alice }) => {
  const elf = alice.creature(
    "2/2",
    "Exile this creature: At the beginning of the next end step, return it to the battlefield.",
  );
  const dead = alice.creature("2/2", "", { zone: "graveyard" });
  alice.effect("Return target creature card from your graveyard to the battlefield. Put a +1/+1 counter on it.", dead);
  alice.activateAndResolve(elf);
  game.advanceTo("end");
  game.resolveAll();
  expect([size(dead), elf.zone]).toEqual(["3/3", "battlefield"]);
});

test("400.7m, 612.9: a name sticker adds its word, and stays on in the graveyard", ({ alice }) => {
  alice.useStickers("Urza's Dark Cannonball");
  const pup = alice.creature("2/2", "", { name: "Otter Pup" });
  alice.effect("Put a name sticker on target creature you own.", pup);
  alice.choose("Dark");
  alice.choose(0);
  alice.effect("Destroy target creature.", pup);
  expect([pup.zone, pup.name]).toEqual(["graveyard", "Dark Otter Pup"]);
});

test("400.8, 406.7: a card that is exiled again is a new object", ({ alice, bob, defineData }) => {
  const elf = bob.creature();
  const jail = alice.permanent(
    "Enchantment",
    "{0}: Exile target creature until this enchantment leaves the battlefield.",
  );
  alice.activateAndResolve(jail, { targets: [elf] });
  const again = { do: "move", what: { ref: "all", filter: { zone: "exile" } }, to: "exile" };
  alice.castAndResolve(
    defineData("Exile Again", { types: ["instant"], abilities: [{ kind: "spell", effects: [again] }] }),
  );
  alice.effect("Destroy target enchantment.", jail);
  expect(elf.zone).toBe("exile");
});

test("400.10: a card in the command zone that is put there again is a new object", ({ alice, defineData }) => {
  const general = alice.creature("2/2", "", { zone: "command" });
  const what = { ref: "all", filter: { zone: "command" } };
  const grow = { do: "apply", to: what, changes: [{ change: "boost", power: 1, toughness: 1 }], until: "forever" };
  const cast = (name, effect) =>
    alice.castAndResolve(defineData(name, { types: ["instant"], abilities: [{ kind: "spell", effects: [effect] }] }));
  cast("Grow", grow);
  expect(size(general)).toBe("3/3");
  cast("Recall", { do: "move", what, to: "command" });
  expect(size(general)).toBe("2/2");
});

test("400.12, 406.2: exiling a graveyard exiles each card in it", ({ alice, bob }) => {
  const cards = [0, 1].map(() => bob.creature("2/2", "", { zone: "graveyard" }));
  alice.effect("Exile target player's graveyard.", bob);
  expect(cards.map(({ zone }) => zone)).toEqual(["exile", "exile"]);
});

test("401.5: the next card of a library can't be seen until the spell from its top has been cast", ({
  game,
  alice,
  bob,
}) => {
  alice.permanent(
    "Enchantment",
    "Play with the top card of your library revealed.\nYou may cast instant spells from the top of your library.",
  );
  const next = alice.creature("2/2", "", { zone: "library" });
  alice.cast(alice.spell("Target player gains 1 life.", { zone: "library" }));
  expect(bob.canLookAt(next)).toBe(false);
  alice.choose(alice);
  expect([bob.canLookAt(next), game.stack.length]).toEqual([true, 1]);
});

test("401.7: a card put deeper than a library goes on its bottom", ({ alice, bob }) => {
  const elf = bob.creature();
  alice.effect("Target player mills nineteen cards.", bob);
  alice.effect("Put target creature into its owner's library third from the top.", elf);
  expect(bob.library).toEqual(["Wastes", elf.name]);
});

test("402.1, 402.2: a hand holds any number of drawn cards until the cleanup step", ({ game, alice, bob }) => {
  alice.effect("Draw nine cards.");
  game.advanceTo("end");
  expect(alice.cards("hand").length).toBe(9);
  game.advanceTo("upkeep", bob);
  expect(alice.cards("hand").length).toBe(7);
});

test("403.2, 403.3: an effect on permanents reaches nothing off the battlefield", ({ game, alice }) => {
  const cards = ["battlefield", "hand", "graveyard", "hand"].map((zone) => alice.creature("2/2", "", { zone }));
  alice.cast(cards[3]);
  alice.cast(alice.spell("Exile all permanents."));
  game.resolve();
  expect(cards.map(({ zone }) => zone)).toEqual(["exile", "hand", "graveyard", "stack"]);
});

test("406.3a: a card exiled face down has no characteristics, and is turned up to be cast", ({ game, alice }) => {
  game.supplyMana();
  const elf = alice.creature("2/2", "Foretell {0}", { zone: "hand" });
  const { name } = elf;
  alice.use(elf, "foretell");
  expect([elf.name, elf.is("creature")]).toEqual(["", false]);
  game.advanceTo("upkeep");
  game.advanceTo("precombat main", alice);
  expect(alice.castAndResolve(elf).name).toBe(name);
});

test("406.4: a player who can't see exiled cards gets one of them at random", ({ alice, defineData }) => {
  const hide = { do: "move", what: { ref: "top", count: 2 }, to: "exile", faceDown: true };
  const take = {
    do: "move",
    what: { ref: "chosen", from: { ref: "all", filter: { zone: "exile" } }, count: 1 },
    to: "hand",
  };
  for (const body of ["1/1", "2/2"]) alice.creature(body, "", { zone: "library" });
  alice.castAndResolve(
    defineData("Lucky Dip", { types: ["instant"], abilities: [{ kind: "spell", effects: [hide, take] }] }),
  );
  expect([alice.cards("hand").length, alice.cards("exile").length]).toEqual([1, 1]);
});

test("408.1, 408.2: an emblem is made in the command zone, where nothing destroys it", ({ alice }) => {
  alice.effect('You get an emblem with "Creatures you control get +1/+1."');
  alice.effect("Destroy all permanents.");
  expect([alice.cards("command").length, size(alice.creature())]).toEqual([1, "3/3"]);
});

test("614.13, 614.13b: a card that is entering from a library isn't milled by how it enters", ({ alice }) => {
  const under = alice.creature("1/1", "", { zone: "library" });
  const elf = alice.creature("2/2", "As this creature enters, mill a card.", { zone: "library" });
  alice.effect("Put the top card of your library onto the battlefield.");
  expect([elf.zone, under.zone]).toEqual(["battlefield", "graveyard"]);
});

test("400.6 example: a creature that would both die and be exiled goes where its controller picks", ({
  alice,
  bob,
}) => {
  const angel = bob.put("battlefield", "Exquisite Archangel");
  bob.life = 5;
  alice.effect("This spell deals 5 damage to each creature and each player.");
  bob.choose("graveyard");
  expect([angel.zone, bob.life, bob.lost]).toEqual(["graveyard", 20, false]);
});

test("400.7i: the effect that lets a land be played finds the permanent", ({ alice, defineData }) => {
  const land = alice.permanent("Land", "", { zone: "library" });
  const effects = [
    { do: "cast", what: { ref: "top", count: 1 }, lands: true, as: "played" },
    { do: "tap", what: { ref: "saved", name: "played" } },
  ];
  alice.castAndResolve(defineData("Survey", { types: ["sorcery"], abilities: [{ kind: "spell", effects }] }));
  alice.choose(true);
  expect([land.zone, land.tapped]).toEqual(["battlefield", true]);
});

test("400.7k: an ability about a discarded card finds it after madness has put it in the graveyard", ({ alice }) => {
  const card = alice.creature("2/2", "Madness {0}", { zone: "hand" });
  const watcher = alice.permanent(
    "Enchantment",
    "Whenever you discard a card, return that card from your graveyard to your hand.",
  );
  alice.effect("Discard a card.");
  alice.choose([card, watcher]);
  alice.choose(false);
  expect(card.zone).toBe("hand");
});

test("400.11, 400.11b, 400.11c: a card outside the game is beyond effects until it is brought in, and then stays", ({
  game,
  alice,
}) => {
  game.supplyMana();
  const lurrus = alice.revealCompanion("Lurrus of the Dream-Den");
  alice.put("battlefield", "Painter's Servant");
  alice.choose("green");
  expect([lurrus.zone, lurrus.colors]).toEqual(["outside", ["W", "B"]]);
  alice.use(lurrus, "companion");
  alice.effect("Discard your hand.");
  expect([lurrus.zone, lurrus.colors]).toEqual(["graveyard", ["W", "B", "G"]]);
});

test(
  "401.1, 403.1, 408.3: a game begins with libraries, an empty battlefield and commanders in the command zone",
  ({ game, alice, bob }) => {
    const general = alice.creature("2/2", "", { zone: "library", commander: true });
    game.start();
    for (const player of [alice, bob]) player.choose(false);
    expect([general.zone, alice.library.length, alice.cards("battlefield")]).toEqual(["command", 13, []]);
  },
  { format: "commander" },
);

test("610.3a, 702.26d: a source that has only phased out still exiles until it leaves", ({ alice, bob }) => {
  const jailer = alice.creature("2/2", "{0}: Exile target creature until this creature leaves the battlefield.");
  const elf = bob.creature();
  alice.activate(jailer, { targets: [elf] });
  bob.effect("Target creature phases out.", jailer);
  expect(elf.zone).toBe("exile");
});
