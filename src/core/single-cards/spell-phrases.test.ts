import { expect, size } from "../testing/kit.ts";
import { playing } from "../testing/playing.ts";
import { testWithMana } from "../testing/real-cards.ts";

playing("Assassin's Blade", "needs a creature to have attacked you", ({ game, alice, bob, inHand, settle }) => {
  game.startAt("declare attackers", bob);
  const elf = bob.creature(),
    blade = inHand();
  bob.attack(elf);
  alice.cast(blade, { targets: [elf] });
  settle();
  expect(elf.zone).toEqual("graveyard");
});

playing("Eightfold Maze", "can't be cast when only a planeswalker is attacked", ({ game, alice, bob, inHand }) => {
  game.startAt("declare attackers", bob);
  const elf = bob.creature();
  bob.attack([elf, alice.put("battlefield", "Liliana of the Veil")]);
  expect(alice.canCast(inHand(), { targets: [elf] })).toEqual(false);
});

playing("Wild Might", "gives the extra bonus only if nobody pays", ({ alice, inHand, settle }) => {
  const elf = alice.creature();
  alice.cast(inHand(), { targets: [elf] });
  settle(false, true);
  expect(size(elf)).toEqual("3/3");
  alice.cast(inHand(), { targets: [elf] });
  settle(false, false);
  expect(size(elf)).toEqual("8/8");
});

playing("Cleansing", "spares a land that anyone pays for", ({ alice, bob, inHand, settle }) => {
  const land = bob.put("battlefield", "Forest");
  alice.cast(inHand());
  settle(false, true);
  expect([land.zone, bob.life]).toEqual(["battlefield", 19]);
});

playing("Soul Strings", "returns the cards if nobody pays X", ({ alice, inHand, settle }) => {
  alice.cast(inHand(), { x: 1, targets: [alice.put("graveyard", "Hill Giant"), alice.put("graveyard", "Hill Giant")] });
  settle(false, false);
  expect(alice.cards("hand").length).toEqual(2);
});

playing("Browbeat", "draws only if nobody takes the damage", ({ alice, bob, inHand, settle }) => {
  alice.cast(inHand(), { targets: [alice] });
  settle(false, true);
  expect([bob.life, alice.cards("hand").length]).toEqual([15, 0]);
  alice.cast(inHand(), { targets: [alice] });
  settle(false, false);
  expect(alice.cards("hand").length).toEqual(3);
});

playing("Blazing Salvo", "lets the controller take 5 instead", ({ alice, bob, inHand, settle }) => {
  const elf = bob.creature();
  alice.cast(inHand(), { targets: [elf] });
  settle(true);
  expect([bob.life, elf.zone]).toEqual([15, "battlefield"]);
  alice.cast(inHand(), { targets: [elf] });
  settle(false);
  expect(elf.zone).toEqual("graveyard");
});

playing("Skullscorch", "makes the target discard", ({ alice, bob, inHand, settle }) => {
  bob.put("hand", "Shock");
  alice.put("hand", "Shock");
  alice.cast(inHand(), { targets: [bob] });
  settle(false);
  expect([bob.cards("hand").length, alice.cards("hand").length]).toEqual([0, 1]);
});

playing("Witch's Vengeance", "shrinks the chosen type", ({ alice, bob, inHand, settle }) => {
  const elf = bob.creature(),
    goblin = bob.creature("2/2 Goblin");
  alice.cast(inHand());
  settle("Elf");
  expect([elf.zone, goblin.zone]).toEqual(["graveyard", "battlefield"]);
});

playing("Wash Out", "returns the chosen color", ({ alice, bob, inHand, settle }) => {
  const giant = bob.put("battlefield", "Hill Giant"),
    bears = bob.put("battlefield", "Grizzly Bears");
  alice.cast(inHand());
  settle("R");
  expect([giant.zone, bears.zone]).toEqual(["hand", "battlefield"]);
});

playing("Pull from the Deep", "takes both cards from the graveyard", ({ alice, inHand, settle }) => {
  alice.cast(inHand(), { targets: [alice.put("graveyard", "Shock"), alice.put("graveyard", "Divination")] });
  settle();
  expect(alice.cards("hand").length).toEqual(2);
});

playing("Band Together", "has the remaining creature deal its damage", ({ alice, bob, inHand, settle }) => {
  const gone = alice.creature("3/3"),
    wall = bob.creature("0/9");
  alice.cast(inHand(), { targets: [alice.creature(), gone, wall] });
  gone.destroy();
  settle();
  expect(wall.damage).toEqual(2);
});

playing("Coordinated Clobbering", "has both tapped creatures deal damage", ({ alice, bob, inHand, settle }) => {
  const wall = bob.creature("0/9");
  alice.cast(inHand(), { targets: [alice.creature(), alice.creature("3/3"), wall] });
  settle();
  expect(wall.damage).toEqual(5);
});

playing("Steer Clear", "remembers a Mount that has since left", ({ alice, inHand, settle }) => {
  const mount = alice.creature("2/2 Mount"),
    elf = alice.creature("0/9");
  alice.attack(elf);
  alice.cast(inHand(), { targets: [elf] });
  mount.destroy();
  settle();
  expect(elf.damage).toEqual(4);
});

playing("Dragonlord's Prerogative", "can't be countered with a Dragon", ({ alice, bob, inHand }) => {
  alice.creature("4/4 Dragon");
  const spell = inHand();
  alice.cast(spell, { paying: { additional: 0 } });
  bob.castAndResolve("Cancel", { targets: [spell] });
  expect(alice.cards("hand").length).toEqual(4);
});

playing("Dragon Whelp", "is sacrificed only after a fourth activation", ({ game, alice, inPlay, settle }) => {
  const whelp = inPlay(),
    other = inPlay();
  for (const one of [whelp, whelp, whelp, whelp, other, other, other]) alice.activateAndResolve(one);
  game.advanceTo("end");
  settle();
  expect([whelp.zone, other.zone]).toEqual(["graveyard", "battlefield"]);
});

playing("Farrelite Priest", "counts activations of a mana ability", ({ game, alice, inPlay, settle }) => {
  const priest = inPlay();
  for (let uses = 0; uses < 4; uses++) alice.activate(priest);
  game.advanceTo("end");
  settle();
  expect(priest.zone).toEqual("graveyard");
});

playing("Soul Ransom", "is ended by an opponent", ({ alice, bob, inPlay }) => {
  const elf = bob.creature(),
    aura = inPlay({ attachedTo: elf });
  alice.draw(2);
  bob.draw(2);
  expect(alice.canActivate(aura)).toEqual(false);
  bob.activateAndResolve(aura);
  expect([elf.controller, alice.cards("hand").length, bob.cards("hand").length]).toEqual([bob, 4, 0]);
});

playing("Well of Knowledge", "works only in the activating player's draw step", ({ game, alice, bob, inPlay }) => {
  game.startAt("draw", bob);
  const well = inPlay();
  expect([alice.canActivate(well), bob.canActivate(well)]).toEqual([false, true]);
});

playing("Unnatural Selection", "sets a type, which can't be Wall", ({ game, alice, bob, inPlay, settle }) => {
  const elf = bob.creature();
  alice.activate(inPlay(), { targets: [elf] });
  game.resolve();
  expect(game.question?.options.includes("Wall")).toEqual(false);
  settle("Goblin");
  expect([elf.is("Goblin"), elf.is("Elf")]).toEqual([true, false]);
});

playing("Terraformer", "changes your lands' type", ({ alice, inPlay, settle }) => {
  const land = alice.put("battlefield", "Forest");
  alice.activate(inPlay());
  settle("Island");
  expect(land.couldProduce()).toEqual(["U"]);
});

playing("Unmoored Ego", "gives back a card only for each taken from the hand", ({ alice, bob, inHand, settle }) => {
  const cards = [bob.put("hand", "Shock"), bob.put("graveyard", "Shock"), bob.put("library", "Shock")];
  alice.cast(inHand(), { targets: [bob] });
  settle("Shock", cards);
  expect(bob.cards("hand")).toEqual(["Wastes"]);
});

playing("Final Punishment", "takes the damage already dealt", ({ alice, bob, inHand, settle }) => {
  alice.creature().dealDamage(bob, 3);
  alice.cast(inHand(), { targets: [bob] });
  settle();
  expect(bob.life).toEqual(14);
});

playing("Rune Snag", "asks 2 more for each in a graveyard", ({ alice, bob, inHand, settle }) => {
  bob.put("graveyard", "Rune Snag");
  alice.cast(inHand(), { targets: [bob.castFromHand("Shock", { targets: [alice] })] });
  bob.addMana("{R}{R}{R}{R}{R}");
  settle(true);
  expect(bob.manaPool).toEqual("{R}");
});

playing("Venser's Diffusion", "reaches a suspended card", ({ alice, bob, inHand, settle }) => {
  const bolt = bob.put("exile", "Rift Bolt", { counters: { time: 1 } });
  alice.cast(inHand(), { targets: [bolt] });
  settle();
  expect(bolt.zone).toEqual("hand");
});

testWithMana("116.2c: a player may pay to end a Licid's effect, without using the stack", ({ game, alice }) => {
  const elf = alice.creature(),
    licid = alice.put("battlefield", "Gliding Licid");
  alice.activateAndResolve(licid, { targets: [elf] });
  licid.tapped = false;
  expect([elf.has("flying"), licid.is("creature"), alice.canActivate(licid, { targets: [elf] })]).toEqual([
    true,
    false,
    false,
  ]);
  alice.use(licid, "end effect");
  expect([elf.has("flying"), size(licid), licid.attachedTo, game.stack.length]).toEqual([false, "2/2", undefined, 0]);
});

playing("Orator of Ojutai", "draws for a Dragon that has left since it was cast", ({ alice, inHand, settle }) => {
  const dragon = alice.creature("4/4 Dragon");
  alice.cast(inHand(), { paying: { additional: 0 } });
  dragon.destroy();
  settle();
  expect(alice.cards("hand").length).toEqual(1);
});

playing(
  "Scaleguard Sentinels",
  "gets a counter only if you had the Dragon as you cast it",
  ({ alice, inHand, settle }) => {
    const late = inHand(),
      early = inHand();
    alice.cast(late, { paying: { additional: 0 } });
    alice.creature("4/4 Dragon");
    settle();
    alice.cast(early, { paying: { additional: 0 } });
    settle();
    expect([size(late), size(early)]).toEqual(["2/3", "3/4"]);
  },
);

playing("Clergy of the Holy Nimbus", "dies once an opponent has paid", ({ bob, inPlay }) => {
  const clergy = inPlay();
  clergy.destroy();
  expect(clergy.zone).toEqual("battlefield");
  bob.activateAndResolve(clergy);
  clergy.destroy();
  expect(clergy.zone).toEqual("graveyard");
});

playing("Dominating Licid", "gives the creature back when its effect ends", ({ alice, bob, inPlay }) => {
  const elf = bob.creature(),
    licid = inPlay();
  alice.activateAndResolve(licid, { targets: [elf] });
  expect(elf.controller).toEqual(alice);
  alice.use(licid, "end effect");
  expect(elf.controller).toEqual(bob);
});

playing("Snort", "lets a player discard an empty hand", ({ alice, bob, inHand, settle }) => {
  alice.cast(inHand());
  settle(false, true);
  expect([bob.cards("hand").length, bob.life]).toEqual([5, 15]);
});

playing("Blinding Beam", "holds your own creatures against Seedborn Muse", ({ game, alice, bob, inHand, settle }) => {
  alice.put("battlefield", "Seedborn Muse");
  const elf = alice.creature("2/2", "", { tapped: true });
  alice.cast(inHand(), { modes: [1], targets: [bob], paying: { entwine: 0 } });
  settle();
  game.advanceTo("upkeep", bob);
  expect(elf.tapped).toEqual(true);
});

playing("Exhaustion", "doesn't stop untapping in another player's untap step", ({ game, alice, bob }) => {
  bob.put("battlefield", "Seedborn Muse");
  game.startAt("precombat main", bob);
  const land = alice.put("battlefield", "Forest", { tapped: true }),
    theirs = bob.put("battlefield", "Forest", { tapped: true });
  bob.castAndResolve("Exhaustion", { targets: [alice] });
  game.advanceTo("upkeep", alice);
  expect([land.tapped, theirs.tapped]).toEqual([true, false]);
});

playing("Ultimate Magic: Meteor", "destroys a land when foretold", ({ game, alice, bob, inHand }) => {
  const card = inHand(),
    land = bob.put("battlefield", "Forest");
  alice.use(card, "foretell");
  game.advanceTo("upkeep", bob);
  game.advanceTo("precombat main", alice);
  alice.castAndResolve(card);
  expect(land.zone).toEqual("graveyard");
});
