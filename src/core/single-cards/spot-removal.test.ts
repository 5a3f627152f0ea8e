import { count, expect, size, tokens } from "../testing/kit.ts";
import { playing } from "../testing/playing.ts";

playing("Wretched Banquet", "does nothing to a creature that isn't the weakest", ({ alice, bob, inHand, settle }) => {
  const two = bob.creature(),
    three = bob.creature("3/3");
  alice.cast(inHand(), { targets: [three] });
  settle();
  alice.cast(inHand(), { targets: [two] });
  settle();
  expect([two.zone, three.zone]).toEqual(["graveyard", "battlefield"]);
});

playing("Winnow", "needs a namesake", ({ alice, bob, inHand, settle }) => {
  const giant = bob.put("battlefield", "Hill Giant");
  alice.cast(inHand(), { targets: [giant] });
  settle();
  expect(giant.zone).toEqual("battlefield");
  alice.put("battlefield", "Hill Giant");
  alice.cast(inHand(), { targets: [giant] });
  settle();
  expect(giant.zone).toEqual("graveyard");
});

playing("Blow Your House Down", "destroys only the Walls", ({ alice, bob, inHand, settle }) => {
  const wall = bob.creature("0/4 Wall"),
    elf = bob.creature();
  alice.cast(inHand(), { targets: [wall, elf] });
  settle();
  expect([wall.zone, elf.zone]).toEqual(["graveyard", "battlefield"]);
});

playing("Break the Spell", "draws only for your own permanent or a token", ({ alice, bob, inHand, settle }) => {
  alice.cast(inHand(), { targets: [bob.put("battlefield", "Glorious Anthem")] });
  settle();
  alice.cast(inHand(), { targets: [alice.put("battlefield", "Glorious Anthem")] });
  settle();
  expect(alice.cards("hand").length).toEqual(1);
});

playing("Thraben Exorcism", "can't take a plain creature", ({ alice, bob, inHand, settle }) => {
  const ghost = bob.creature("1/1 Spirit");
  expect(alice.canCast(inHand(), { targets: [bob.creature()] })).toEqual(false);
  alice.cast(inHand(), { targets: [ghost] });
  settle();
  expect(ghost.zone).toEqual("exile");
});

playing("Time to Reflect", "exiles a creature that blocked a Zombie", ({ alice, bob, inHand, settle }) => {
  const wall = bob.creature("0/9");
  alice.playCombat(alice.creature("2/2 Zombie"), wall);
  alice.cast(inHand(), { targets: [wall] });
  settle();
  expect(wall.zone).toEqual("exile");
});

playing("You Cannot Pass!", "destroys a creature that a legend blocked", ({ alice, bob, inHand, settle }) => {
  const elf = alice.creature("0/9");
  alice.playCombat(elf, bob.put("battlefield", "Isamaru, Hound of Konda"));
  alice.cast(inHand(), { targets: [elf] });
  settle();
  expect(elf.zone).toEqual("graveyard");
});

playing("Venomous Breath", "destroys the blocker at end of combat", ({ alice, bob, inHand, settle }) => {
  const elf = alice.creature(),
    wall = bob.creature("0/9");
  alice.cast(inHand(), { targets: [elf] });
  settle();
  alice.playCombat(elf, wall);
  settle();
  expect([elf.zone, wall.zone]).toEqual(["battlefield", "graveyard"]);
});

playing("Gaze of the Gorgon", "saves its creature and destroys the blocker", ({ alice, bob, inHand, settle }) => {
  const elf = alice.creature(),
    big = bob.creature("9/9");
  alice.cast(inHand(), { targets: [elf] });
  settle();
  alice.playCombat(elf, big);
  settle();
  expect([elf.zone, big.zone]).toEqual(["battlefield", "graveyard"]);
});

playing("Glyph of Doom", "destroys what the Wall blocked", ({ alice, bob, inHand, settle }) => {
  const elf = alice.creature(),
    wall = bob.creature("0/9 Wall");
  alice.cast(inHand(), { targets: [wall] });
  settle();
  alice.playCombat(elf, wall);
  settle();
  expect(elf.zone).toEqual("graveyard");
});

playing("Triton Tactics", "taps what its creatures blocked", ({ alice, bob, inHand, settle }) => {
  const elf = alice.creature("2/5", "Vigilance"),
    other = bob.creature();
  alice.cast(inHand(), { targets: [other] });
  settle();
  alice.playCombat(elf, other);
  settle();
  expect([elf.tapped, size(other)]).toEqual([true, "2/5"]);
});

playing("Ride Down", "gives the blocked attacker trample", ({ game, alice, bob, inHand, settle }) => {
  const elf = alice.creature(),
    wall = bob.creature("0/9");
  alice.attack(elf);
  bob.block([wall, elf]);
  alice.cast(inHand(), { targets: [wall] });
  settle();
  game.advanceTo("end of combat");
  expect(bob.life).toEqual(18);
});

playing("Murderous Spoils", "takes the victim's Equipment", ({ alice, bob, inHand, settle }) => {
  const elf = bob.creature(),
    axe = bob.put("battlefield", "Bonesplitter", { attachedTo: elf });
  alice.cast(inHand(), { targets: [elf] });
  settle();
  expect([elf.zone, axe.controller]).toEqual(["graveyard", alice]);
});

playing("Dismantle", "turns the counters into your own", ({ alice, bob, inHand, settle }) => {
  const ring = alice.put("battlefield", "Sol Ring");
  alice.cast(inHand(), { targets: [bob.put("battlefield", "Bonesplitter", { counters: { oil: 3 } })] });
  settle(1);
  expect(ring.counters("charge")).toEqual(3);
});

playing("Split the Party", "rounds up", ({ alice, bob, inHand, settle }) => {
  const a = bob.creature(),
    b = bob.creature();
  bob.creature();
  alice.cast(inHand(), { targets: [bob] });
  settle([a, b]);
  expect(bob.cards("hand").length).toEqual(2);
});

playing("Omen of Fire", "takes a Plains for each white permanent", ({ alice, bob, inHand, settle }) => {
  bob.put("battlefield", "Island");
  bob.put("battlefield", "Serra Angel");
  const plains = bob.put("battlefield", "Plains");
  alice.cast(inHand());
  settle(plains);
  expect(bob.cards("battlefield")).toEqual(["Serra Angel"]);
});

playing("Invoke Despair", "drains for each kind that is missing", ({ alice, bob, inHand, settle }) => {
  const elf = bob.creature();
  alice.cast(inHand(), { targets: [bob] });
  settle();
  expect([elf.zone, bob.life, alice.cards("hand").length]).toEqual(["graveyard", 16, 2]);
});

playing("Linessa, Zephyr Mage", "returns one permanent of each kind", ({ alice, bob, inPlay, settle }) => {
  alice.put("hand", "Linessa, Zephyr Mage");
  bob.creature();
  bob.put("battlefield", "Forest");
  alice.activate(inPlay(), { ability: 1, targets: [bob] });
  settle();
  expect(bob.cards("hand").length).toEqual(2);
});

playing("Mogg Infestation", "makes two Goblins for each death", ({ alice, bob, inHand, settle }) => {
  bob.creature();
  bob.creature("2/2", "Indestructible");
  alice.cast(inHand(), { targets: [bob] });
  settle();
  expect(tokens(bob).length).toEqual(2);
});

playing("Mageta the Lion", "spares itself", ({ alice, bob, inPlay, settle }) => {
  alice.put("hand", "Shock");
  alice.put("hand", "Shock");
  const elf = bob.creature();
  alice.activate(inPlay());
  settle();
  expect([elf.zone, count(alice, "Mageta")]).toEqual(["graveyard", 1]);
});

playing("Windgrace's Judgment", "takes one permanent from each opponent", ({ alice, bob, inHand, settle }) => {
  const a = bob.creature();
  expect(alice.canCast(inHand(), { targets: [a, bob.creature()] })).toEqual(false);
  alice.cast(inHand(), { targets: [a] });
  settle();
  expect(a.zone).toEqual("graveyard");
});

playing("Paradoxical Outcome", "draws only for cards that come to your hand", ({ alice, bob, inHand, settle }) => {
  alice.cast(inHand(), { targets: [alice.creature(), bob.creature("2/2", "", { controller: alice })] });
  settle();
  expect(alice.cards("hand").length).toEqual(2);
});

playing("Aether Burst", "gets a target for each one in a graveyard", ({ alice, bob, inHand, settle }) => {
  bob.put("graveyard", "Aether Burst");
  alice.cast(inHand(), { targets: [bob.creature(), bob.creature()] });
  settle();
  expect(bob.cards("hand").length).toEqual(2);
});

playing("Do or Die", "lets the victim pick the pile", ({ alice, bob, inHand, settle }) => {
  const a = bob.creature(),
    b = bob.creature();
  alice.cast(inHand(), { targets: [bob] });
  settle([a], 1);
  expect([a.zone, b.zone]).toEqual(["battlefield", "graveyard"]);
});

playing("Diaochan, Artful Beauty", "lets an opponent pick the second target", ({ alice, bob, inPlay, settle }) => {
  const elf = bob.creature(),
    lady = inPlay();
  alice.activate(lady, { targets: [elf] });
  settle(lady);
  expect([elf.zone, lady.zone]).toEqual(["graveyard", "graveyard"]);
});

playing("Barrin's Unmaking", "goes by the most common color", ({ alice, bob, inHand, settle }) => {
  const giant = bob.put("battlefield", "Hill Giant"),
    bears = bob.put("battlefield", "Grizzly Bears");
  alice.put("battlefield", "Grizzly Bears");
  alice.cast(inHand(), { targets: [giant] });
  settle();
  alice.cast(inHand(), { targets: [bears] });
  settle();
  expect([giant.zone, bears.zone]).toEqual(["battlefield", "hand"]);
});

playing("Tsabo's Assassin", "destroys a creature of a color tied for most common", ({ alice, bob, inPlay, settle }) => {
  const giant = bob.put("battlefield", "Hill Giant");
  alice.activate(inPlay(), { targets: [giant] });
  settle();
  expect(giant.zone).toEqual("graveyard");
});

playing("Sorin, Lord of Innistrad", "takes what it destroys", ({ alice, bob, inPlay, settle }) => {
  const giant = bob.put("battlefield", "Hill Giant");
  alice.activate(inPlay({ counters: { loyalty: 7 } }), { ability: 2, targets: [giant] });
  settle();
  expect([giant.zone, giant.controller]).toEqual(["battlefield", alice]);
});
