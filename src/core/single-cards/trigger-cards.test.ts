import { count, expect, size } from "../testing/kit.ts";
import { playing } from "../testing/playing.ts";

const THREE = { players: 3 } as const;

playing(
  "Vexing Devil",
  "each opponent is asked, and one is enough",
  ({ table, alice, bob, inHand, settle }) => {
    const devil = inHand();
    alice.cast(devil);
    settle(true, false);
    expect([bob.life, table.carol.life, devil.zone]).toEqual([16, 20, "graveyard"]);
  },
  THREE,
);

playing(
  "Desecration Demon",
  "two sacrifices give one counter",
  ({ game, table, bob, inPlay, settle }) => {
    const demon = inPlay();
    const victims = [bob.creature(), table.carol.creature()];
    game.advanceTo("beginning of combat");
    settle(true, true);
    expect([size(demon), demon.tapped, ...victims.map(({ zone }) => zone)]).toEqual([
      "7/7",
      true,
      "graveyard",
      "graveyard",
    ]);
  },
  THREE,
);

playing("Temporal Extortion", "a player pays half of their own life", ({ game, alice, bob, inHand, settle }) => {
  bob.life = 7;
  alice.cast(inHand());
  settle(false, true);
  game.advanceTo("upkeep");
  expect([alice.life, bob.life, game.activePlayer]).toEqual([20, 3, bob]);
});

playing("Browbeat", "the cards are drawn if nobody takes the damage", ({ alice, inHand, settle }) => {
  alice.cast(inHand(), { targets: [alice] });
  settle(false, false);
  expect(alice.cards("hand")).toHaveLength(3);
});

playing("The Abyss", "the player whose upkeep it is picks the target", ({ game, bob, inPlay, settle }) => {
  inPlay();
  const [kept, lost] = [bob.creature(), bob.creature()];
  game.advanceTo("upkeep", bob);
  bob.choose(lost);
  settle();
  expect([kept.zone, lost.zone]).toEqual(["battlefield", "graveyard"]);
});

playing("Pandemonium", "the creature's controller picks the target", ({ alice, bob, inPlay, settle }) => {
  inPlay();
  bob.put("battlefield", "Grizzly Bears", { asEffect: true });
  bob.choose(alice);
  settle(true);
  expect(alice.life).toEqual(18);
});

playing("Scab-Clan Giant", "nobody picks its target", ({ alice, bob, inHand, settle }) => {
  bob.creature();
  bob.creature();
  alice.cast(inHand());
  settle();
  expect(bob.cards("graveyard")).toHaveLength(1);
});

playing("Flameblast Dragon", "X and {R} are both paid", ({ game, alice, bob, inPlay, settle }) => {
  alice.attack(inPlay());
  alice.choose(bob);
  alice.addMana("{R}{R}{R}{R}{R}");
  settle(3, true);
  expect([bob.life, alice.manaPool, game.stack.length]).toEqual([17, "{R}", 0]);
});

playing("Mudslide", "one payment untaps all that were chosen", ({ game, bob, inPlay, settle }) => {
  inPlay();
  const stuck = [1, 2, 3].map(() => bob.creature("2/2", "", { tapped: true }));
  game.advanceTo("upkeep", bob);
  settle(stuck.slice(1), true);
  expect(stuck.map(({ tapped }) => tapped)).toEqual([true, false, false]);
});

playing("Stonehorn Dignitary", "the next combat phase is skipped", ({ game, alice, bob, inHand, settle }) => {
  alice.cast(inHand());
  settle();
  game.advanceTo("beginning of combat", bob);
  expect(game.turn).toEqual(4);
});

playing("Prized Amalgam", "only an arrival from your graveyard counts", ({ game, alice, settle }) => {
  const amalgam = alice.put("graveyard", "Prized Amalgam");
  alice.put("battlefield", "Grizzly Bears", { asEffect: true });
  expect(game.stack).toHaveLength(0);
  alice.put("graveyard", "Grizzly Bears").moveTo("battlefield", { asEffect: true });
  settle();
  game.advanceTo("end");
  settle();
  expect([amalgam.zone, amalgam.tapped]).toEqual(["battlefield", true]);
});

playing("Vengevine", "only creature spells are counted", ({ alice, settle }) => {
  const vine = alice.put("graveyard", "Vengevine");
  alice.castAndResolve("Grizzly Bears");
  alice.effect("You gain 1 life.");
  alice.castFromHand("Grizzly Bears");
  settle(true);
  expect(vine.zone).toEqual("battlefield");
});

playing("Lightning Coils", "it makes a token for each counter removed", ({ game, alice, bob, inPlay, settle }) => {
  const coils = inPlay({ counters: { charge: 6 } });
  game.startAt("end", bob);
  game.advanceTo("upkeep");
  settle();
  expect([count(alice, "Elemental"), coils.counters("charge")]).toEqual([6, 0]);
});

playing("Ochre Jelly", "the token has half the counters", ({ game, alice, inPlay, settle }) => {
  inPlay({ counters: { "+1/+1": 5 } }).destroy();
  settle();
  game.advanceTo("end");
  settle();
  expect(size(alice.card("Ochre Jelly", "battlefield"))).toEqual("2/2");
});

playing("Solitary Sanctuary", "it matters who is told to tap", ({ game, alice, bob, inPlay }) => {
  inPlay();
  const mine = alice.creature();
  const [first] = [bob.creature(), bob.creature()];
  alice.effect("Tap target creature.", first);
  alice.effect("Target player taps an untapped creature they control.", bob);
  expect([size(mine), game.stack.length]).toEqual(["3/3", 0]);
});

playing("Celeborn the Wise", "a short library gives less", ({ alice, inPlay, settle }) => {
  const celeborn = inPlay();
  alice.setLibrary(["Forest"]);
  alice.effect("Scry 3.");
  settle([]);
  expect(size(celeborn)).toEqual("4/4");
});

playing("Custodi Lich", "becoming the monarch triggers it", ({ game, alice, bob, inHand, settle }) => {
  const victim = bob.creature();
  alice.cast(inHand());
  settle(bob);
  expect([game.monarch, victim.zone]).toEqual([alice, "graveyard"]);
});

playing("Sylvan Echoes", "a clash that an opponent starts can be won", ({ alice, bob, inPlay, settle }) => {
  inPlay();
  alice.setLibrary(["Grizzly Bears"]);
  bob.setLibrary(["Forest"]);
  bob.effect("Clash with an opponent.");
  settle(false, false, true);
  expect(alice.cards("hand")).toEqual(["Grizzly Bears"]);
});

playing("Wild Dogs", "a tie keeps them at home", ({ game, alice, bob, inPlay, settle }) => {
  const dogs = inPlay();
  game.advanceTo("upkeep", alice);
  expect(game.stack).toHaveLength(0);
  bob.life = 21;
  game.advanceTo("end");
  game.advanceTo("upkeep", alice);
  settle();
  expect(dogs.controller).toEqual(bob);
});

playing(
  "Gor Muldrak, Amphinologist",
  "all who are tied get one",
  ({ game, table, alice, bob, inPlay, settle }) => {
    inPlay();
    game.advanceTo("end");
    settle();
    expect([alice, bob, table.carol].map((player) => count(player, "Salamander"))).toEqual([0, 1, 1]);
  },
  THREE,
);

playing("Azra Bladeseeker", "no discard, no draw", ({ alice, inHand, settle }) => {
  alice.put("hand", "Grizzly Bears");
  alice.cast(inHand());
  settle(false);
  expect(alice.cards("hand")).toEqual(["Grizzly Bears"]);
});

playing("Mog, Moogle Warrior", "only those who discard draw", ({ game, alice, bob, inPlay, settle }) => {
  inPlay();
  alice.put("hand", "Shock");
  bob.put("hand", "Grizzly Bears");
  bob.setLibrary(["Swamp"]);
  game.advanceTo("end");
  settle(false, true);
  expect([alice.cards("hand"), bob.cards("hand"), count(alice, "Moogle")]).toEqual([["Shock"], ["Swamp"], 2]);
});

playing(
  "Ib Halfheart, Goblin Tactician",
  "the sacrificed Goblin hits its blockers",
  ({ alice, bob, inPlay, settle }) => {
    inPlay();
    const [goblin, blocker] = [alice.creature("1/1 Goblin"), bob.creature("4/4")];
    alice.attack(goblin);
    bob.block([blocker, goblin]);
    settle();
    expect([goblin.zone, blocker.zone]).toEqual(["graveyard", "graveyard"]);
  },
);

playing("Venom", "the other creature is the one that isn't enchanted", ({ alice, bob, inPlay, settle }) => {
  const [host, blocker] = [alice.creature("0/5"), bob.creature("0/5")];
  inPlay({ attachedTo: host });
  alice.playCombat(host, blocker);
  settle();
  expect([host.zone, blocker.zone]).toEqual(["battlefield", "graveyard"]);
});

playing("Faller's Faithful", "a damaged creature gives no cards", ({ alice, bob, inHand, settle }) => {
  const victim = bob.creature("3/3");
  alice.effect("~ deals 1 damage to target creature.", victim);
  alice.cast(inHand());
  settle(victim);
  expect([victim.zone, bob.cards("hand")]).toEqual(["graveyard", []]);
});

playing("Taeko, the Patient Avalanche", "a death doesn't count", ({ game, alice, inPlay, settle }) => {
  const taeko = inPlay();
  alice.creature().destroy();
  expect(game.stack).toHaveLength(0);
  alice.creature().moveTo("hand", { asEffect: true });
  settle([]);
  expect(taeko.counters("+1/+1")).toEqual(1);
});

playing("Tuktuk Scrapper", "a token reaches the graveyard too", ({ alice, bob, inHand, settle }) => {
  bob.put("battlefield", "Treasure");
  alice.cast(inHand());
  settle(true);
  expect(bob.life).toEqual(19);
});

playing("Mysterious Limousine", "a new passenger frees the last", ({ alice, bob, inHand, settle }) => {
  const [first, second, driver] = [bob.creature(), bob.creature(), alice.creature("3/3")];
  const car = inHand();
  alice.cast(car);
  settle(first);
  car.summoningSick = false;
  alice.activate(car);
  settle();
  alice.attack(car);
  settle(second);
  expect([first.zone, second.zone, driver.tapped]).toEqual(["battlefield", "exile", true]);
});

playing("Oath of Kaya", "it triggers for each planeswalker attacked", ({ game, alice, bob, inPlay, settle }) => {
  inPlay();
  const walker = () => alice.permanent("Planeswalker", "", { loyalty: 3 });
  const [one, two] = [walker(), walker()];
  const [a, b, c] = [bob.creature(), bob.creature(), bob.creature()];
  game.startAt("declare attackers", bob);
  bob.attack([a, one], [b, one], [c, two]);
  settle();
  expect([alice.life, bob.life]).toEqual([24, 16]);
});

playing("Null Profusion", "lands and spells both draw", ({ alice, inPlay, settle }) => {
  inPlay();
  alice.play(alice.put("hand", "Forest"));
  settle();
  alice.castAndResolve("Grizzly Bears");
  expect(alice.cards("hand")).toHaveLength(2);
});

playing("Erayo, Soratami Ascendant", "anyone's spells are counted", ({ alice, bob, inPlay }) => {
  const erayo = inPlay();
  for (const player of [alice, bob, alice]) player.effect("You gain 1 life.");
  expect(erayo.is("creature")).toEqual(true);
  bob.effect("You gain 1 life.");
  expect(erayo.name).toEqual("Erayo's Essence");
});

playing("Dee Kay, Finder of the Lost", "only the very number triggers", ({ game, alice, bob, inPlay }) => {
  inPlay();
  game.fixRolls(2, 3);
  alice.effect("Roll two six-sided dice.");
  expect(bob.life).toEqual(19);
});

playing("Fairgrounds Trumpeter", "entering with a counter counts", ({ game, alice, inPlay, settle }) => {
  const trumpeter = inPlay();
  alice.castAndResolve("Arcbound Worker");
  game.advanceTo("end");
  settle();
  expect(size(trumpeter)).toEqual("3/3");
});

playing("Gandalf, Friend of the Shire", "another Ring-bearer draws a card", ({ alice, inPlay, settle }) => {
  const [gandalf, other] = [inPlay(), alice.creature()];
  for (const bearer of [gandalf, other]) {
    alice.effect("The Ring tempts you.");
    settle(bearer);
  }
  expect(alice.cards("hand")).toHaveLength(1);
});

playing("The Ninth Doctor", "untapping gives a second upkeep", ({ game, alice, bob, inPlay, settle }) => {
  inPlay({ tapped: true });
  alice.permanent("Enchantment", "At the beginning of your upkeep, you gain 1 life.");
  game.startAt("end", bob);
  game.advanceTo("upkeep");
  settle([alice.card("The Ninth Doctor")]);
  game.advanceTo("draw");
  expect(alice.life).toEqual(22);
});

playing("Darigaaz Reincarnated", "the last egg counter brings it back", ({ game, alice, bob, settle }) => {
  const dragon = alice.put("exile", "Darigaaz Reincarnated", { counters: { egg: 1 } });
  game.startAt("end", bob);
  game.advanceTo("upkeep");
  settle();
  expect(dragon.zone).toEqual("battlefield");
});

playing("Balthier and Fran", "only a Vehicle that they crewed counts", ({ game, alice, inPlay, settle }) => {
  inPlay();
  const car = alice.permanent("Artifact — Vehicle", "Crew 1", { size: "3/3" });
  alice.activate(car);
  settle();
  alice.attack(car);
  expect(game.stack).toHaveLength(1);
});

playing("Ketramose, the New Dawn", "a token isn't a card", ({ alice, bob, inPlay }) => {
  inPlay();
  alice.effect("Exile target permanent.", bob.put("battlefield", "Treasure"));
  alice.effect("Exile target permanent.", bob.creature());
  alice.effect("Exile target card from a graveyard.", bob.put("graveyard", "Shock"));
  expect(alice.life).toEqual(18);
});

playing("Joven's Ferrets", "its blocker stays tapped", ({ game, alice, bob, inPlay, settle }) => {
  const [wall, bystander] = [bob.creature("0/5"), bob.creature()];
  alice.playCombat(inPlay(), wall);
  settle();
  game.advanceTo("upkeep", bob);
  expect([wall.tapped, bystander.tapped]).toEqual([true, false]);
});
