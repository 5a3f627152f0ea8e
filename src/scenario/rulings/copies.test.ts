import {
  answer,
  begin,
  cast,
  count,
  hand,
  held,
  illegal,
  is,
  on,
  size,
  swing,
  until,
  use,
  yard,
} from "./testing/moves.ts";
import { ruling } from "./testing/ruling.ts";

ruling("A copy of Gigantoplasm gets its ability but not the size that it set", ({ alice, bob }) => {
  const bears = on(bob, "Grizzly Bears");
  const gigantoplasm = cast(alice, "Gigantoplasm", [], bears);
  use(gigantoplasm, { x: 5 });
  const clone = cast(alice, "Clone", [], gigantoplasm);
  is([size(gigantoplasm), size(clone)], ["5/5", "2/2"]);
  use(clone, { x: 4 });
  is(size(clone), "4/4");
});

ruling("A Splinter Twin token made in the end step lasts until the next one", ({ alice }) => {
  const bears = on(alice, "Grizzly Bears");
  on(alice, "Splinter Twin", { attachedTo: bears });
  until("end");
  use(bears);
  until("upkeep");
  is(count(alice, "Grizzly"), 2);
  until("end");
  is(count(alice, "Grizzly"), 1);
});

ruling("Krark copies a spell that was countered meanwhile", ({ game, alice, bob }) => {
  on(alice, "Krark, the Thumbless");
  game.fixFlips("win");
  const bolt = begin(alice, "Lightning Bolt", [bob]);
  cast(bob, "Counterspell", [bolt], false);
  is(bob.life, 17);
});

ruling("Machine God's Effigy is no creature but has the lord's ability", ({ alice, bob }) => {
  const archdruid = on(bob, "Elvish Archdruid");
  const elves = on(alice, "Llanowar Elves");
  const effigy = cast(alice, "Machine God's Effigy", [], archdruid);
  is([effigy.is("creature"), effigy.is("Elf"), effigy.is("artifact"), size(elves)], [false, false, true, "2/2"]);
});

ruling("Quicksilver Gargantuan doesn't copy Tarmogoyf's size ability", ({ alice, bob }) => {
  const gargantuan = cast(alice, "Quicksilver Gargantuan", [], on(bob, "Tarmogoyf"));
  is([gargantuan.name, size(gargantuan)], ["Tarmogoyf", "7/7"]);
});

ruling("Essence of the Wild wins over Clone", ({ alice, bob }) => {
  on(alice, "Essence of the Wild");
  const bears = on(bob, "Grizzly Bears");
  const clone = hand(alice, "Clone");
  cast(alice, clone, [], clone, bears);
  is(clone.name, "Essence of the Wild");
});

ruling("Identity Thief copies the creature as it last was on the battlefield", ({ alice, bob }) => {
  const giant = on(bob, "Hill Giant");
  const clone = cast(alice, "Clone", [], giant);
  const thief = on(alice, "Identity Thief");
  swing([thief], clone);
  is([thief.name, bob.life], ["Hill Giant", 17]);
  until("end", alice, giant);
  is(clone.zone, "battlefield");
});

ruling("Progenitor Mimic's tokens make no more", ({ alice, bob }) => {
  cast(alice, "Progenitor Mimic", [], on(bob, "Grizzly Bears"));
  until("upkeep", alice);
  until("upkeep", alice);
  is(count(alice, "Grizzly"), 3);
});

ruling("Evil Twin can aim only at its namesake", ({ alice, bob }) => {
  const bears = on(bob, "Grizzly Bears");
  const giant = on(bob, "Hill Giant");
  const twin = cast(alice, "Evil Twin", [], bears);
  until("upkeep", alice);
  illegal(() => use(twin, [giant]));
  use(twin, [bears]);
  is(bears.zone, "graveyard");
});

ruling("Phantasmal Image is sacrificed to an equip ability", ({ alice, bob }) => {
  const image = cast(alice, "Phantasmal Image", [], on(bob, "Grizzly Bears"));
  use(on(alice, "Bonesplitter"), [image]);
  is(image.zone, "graveyard");
});

ruling("Helm of the Host's copy passes on being nonlegendary but not haste", ({ alice }) => {
  const isamaru = on(alice, "Isamaru, Hound of Konda");
  on(alice, "Helm of the Host", { attachedTo: isamaru });
  until("postcombat main");
  const otherIsamaru = alice.card("Isamaru, Hound of Konda", "battlefield", 1);
  const clone = cast(alice, "Clone", [], otherIsamaru);
  is([otherIsamaru.has("haste"), clone.has("haste"), clone.is("legendary")], [true, false, false]);
});

ruling("Helm of the Host makes nothing if the creature is gone", ({ game, alice, bob }) => {
  const bears = on(alice, "Grizzly Bears");
  on(alice, "Helm of the Host", { attachedTo: bears });
  game.advanceTo("beginning of combat");
  cast(bob, "Lightning Bolt", [bears]);
  is(count(alice, "Grizzly"), 0);
});

ruling("Chain of Vapor is copied by the other player", ({ alice, bob }) => {
  const bears = on(bob, "Grizzly Bears");
  const giant = on(alice, "Hill Giant");
  const forest = on(bob, "Forest");
  cast(alice, "Chain of Vapor", [bears], true, forest, giant);
  is([bears.zone, giant.zone, forest.zone], ["hand", "hand", "graveyard"]);
});

ruling("Nightmare Shepherd makes a 1/1 of a creature dying with it", ({ alice }) => {
  on(alice, "Nightmare Shepherd");
  on(alice, "Hill Giant");
  cast(alice, "Wrath of God");
  is(size(alice.card("Hill Giant", "battlefield")), "1/1");
});

ruling("Scute Swarm copies itself though it has died", ({ alice, bob }) => {
  const swarm = on(alice, "Scute Swarm");
  for (let i = 0; i < 5; i++) on(alice, "Forest");
  alice.play(hand(alice, "Forest"));
  cast(bob, "Lightning Bolt", [swarm]);
  is(count(alice, "Scute"), 1);
});

ruling("A copied permanent spell isn't doubled as a created token", ({ alice }) => {
  on(alice, "Anointed Procession");
  on(alice, "Reflections of Littjara");
  answer("Bear");
  cast(alice, "Grizzly Bears");
  is(count(alice, "Grizzly"), 2);
});

ruling("Both of Kiki-Jiki's doubled tokens are sacrificed", ({ alice }) => {
  on(alice, "Anointed Procession");
  const bears = on(alice, "Grizzly Bears");
  use(on(alice, "Kiki-Jiki, Mirror Breaker"), [bears]);
  is(count(alice, "Grizzly"), 3);
  until("end");
  is(count(alice, "Grizzly"), 1);
});

ruling("Shapesharer's copy ends on its controller's next turn", ({ alice, bob }) => {
  const shapesharer = on(alice, "Shapesharer");
  const giant = on(bob, "Hill Giant");
  use(shapesharer, [shapesharer, giant]);
  until("end", bob);
  is(shapesharer.name, "Hill Giant");
  until("upkeep", alice);
  is(shapesharer.name, "Shapesharer");
});

ruling("Mirror Image can't copy a creature entering with it", ({ alice }) => {
  yard(alice, "Grizzly Bears");
  const image = yard(alice, "Mirror Image");
  cast(alice, "Rise of the Dark Realms");
  is(image.zone, "graveyard");
});

ruling("Blade of Shared Souls makes a copy while it stays attached", ({ alice }) => {
  const bears = on(alice, "Grizzly Bears");
  on(alice, "Hill Giant");
  const blade = on(alice, "Blade of Shared Souls");
  use(blade, [bears]);
  is(bears.name, "Hill Giant");
  cast(alice, "Shatter", [blade]);
  is(bears.name, "Grizzly Bears");
});

ruling("Increasing Vengeance copied from a flashback copies once", ({ alice, bob }) => {
  const bolt = begin(alice, "Lightning Bolt", [bob]);
  const vengeance = begin(alice, yard(alice, "Increasing Vengeance"), [bolt]);
  cast(alice, "Twincast", [vengeance]);
  is(bob.life, 8);
});

ruling("Red Sun's Twilight copies only what it destroyed", ({ alice, bob }) => {
  const ring = on(bob, "Sol Ring");
  const myr = on(bob, "Darksteel Myr");
  const ornithopter = on(bob, "Ornithopter");
  cast(alice, "Red Sun's Twilight", { x: 5, targets: [ring, myr, ornithopter] });
  is(
    [alice.cards("battlefield"), alice.card("Ornithopter").has("haste"), alice.card("Sol Ring").has("haste")],
    [["Sol Ring", "Ornithopter"], true, true],
  );
  until("end");
  is(alice.cards("battlefield"), []);
});

ruling("An anchor word's choice isn't copied by Mirage Mirror", ({ alice }) => {
  const siege = on(alice, "Frostcliff Siege");
  answer("Temur");
  const bears = on(alice, "Grizzly Bears");
  use(on(alice, "Mirage Mirror"), [siege]);
  is(size(bears), "3/2");
});

ruling("Spark Double adds loyalty and isn't legendary", ({ alice }) => {
  const beleren = on(alice, "Jace Beleren");
  const double = cast(alice, "Spark Double", [], beleren);
  is([double.counters("loyalty"), double.is("legendary"), double.counters("+1/+1")], [4, false, 0]);
});

ruling("A Clone of Spark Double gets no counter", ({ alice }) => {
  const double = cast(alice, "Spark Double", [], on(alice, "Isamaru, Hound of Konda"));
  const clone = cast(alice, "Clone", [], double);
  is([size(double), size(clone), clone.is("legendary")], ["3/3", "2/2", false]);
});

ruling("A copy of a spell gives the promised gift too", ({ alice, bob }) => {
  const truce = begin(alice, "Dawn's Truce", { paying: { gift: 1 } });
  cast(alice, "Twincast", [truce]);
  is(held(bob), 2);
});
