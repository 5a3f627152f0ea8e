import { begin, cast, hand, held, illegal, is, on, resolve, size, top, until, use, yard } from "./testing/moves.ts";
import { ruling } from "./testing/ruling.ts";

ruling("Yixlid Jailer stops flashback but not persist", ({ alice, bob }) => {
  on(bob, "Yixlid Jailer");
  illegal(() => begin(alice, yard(alice, "Think Twice")));
  const finks = on(alice, "Kitchen Finks");
  cast(alice, "Murder", [finks]);
  is([size(finks), size(yard(alice, "Tarmogoyf"))], ["2/1", "0/1"]);
});

ruling("Scrap Trawler can return the Sculpting Steel that died", ({ alice, bob }) => {
  on(alice, "Scrap Trawler");
  const steel = cast(alice, "Sculpting Steel", [], on(bob, "Gilded Lotus"));
  cast(alice, "Shatter", [steel]);
  is(steel.zone, "hand");
});

ruling("Athreos takes an exiled creature with a coin counter", ({ alice, bob }) => {
  on(alice, "Athreos, Shroud-Veiled");
  const bears = on(bob, "Grizzly Bears", { counters: { coin: 1 } });
  cast(alice, "Swords to Plowshares", [bears]);
  is([bears.zone, bears.controller], ["battlefield", alice]);
});

ruling("The One Ring destroyed in response draws for its last counters", ({ alice }) => {
  const ring = on(alice, "The One Ring", { counters: { burden: 2 } });
  alice.activate(ring);
  cast(alice, "Boomerang", [ring]);
  is(held(alice), 3);
});

ruling("Victimize returns the target that is left", ({ alice, bob }) => {
  const bears = yard(alice, "Grizzly Bears");
  const giant = yard(alice, "Hill Giant");
  const elves = on(alice, "Llanowar Elves");
  begin(alice, "Victimize", [bears, giant]);
  cast(bob, "Cremate", [bears]);
  is([bears.zone, giant.zone, giant.tapped, elves.zone], ["exile", "battlefield", true, "graveyard"]);
});

ruling("Thassa's Oracle wins with no devotion and no library", ({ game, alice, bob }) => {
  cast(alice, "Demonic Consultation", [], "Sol Ring");
  const oracle = begin(alice, "Thassa's Oracle");
  resolve();
  cast(bob, "Lightning Bolt", [oracle]);
  is(game.winner, alice);
});

ruling("Living Death doesn't return what Leyline exiles", ({ alice, bob }) => {
  on(alice, "Leyline of the Void");
  const bears = on(bob, "Grizzly Bears");
  const giant = yard(bob, "Hill Giant");
  cast(alice, "Living Death");
  is([bears.zone, giant.zone, giant.controller], ["exile", "battlefield", bob]);
});

ruling("Fabled Passage counts the land that it finds", ({ alice }) => {
  const forest = top(alice, "Forest");
  for (let i = 0; i < 3; i++) on(alice, "Island");
  use(on(alice, "Fabled Passage"), [], forest);
  is(forest.tapped, false);
});

ruling("Eldritch Evolution reads a Clone's copied mana value", ({ alice, bob }) => {
  cast(alice, "Clone", [], on(bob, "Llanowar Elves"));
  const giant = top(alice, "Hill Giant");
  const bears = top(alice, "Grizzly Bears");
  cast(alice, "Eldritch Evolution", [], giant, bears);
  is([giant.zone, bears.zone], ["library", "battlefield"]);
});

ruling("Ghostly Flicker steals for good", ({ alice, bob }) => {
  const bears = on(bob, "Grizzly Bears");
  const forest = on(alice, "Forest");
  cast(alice, "Act of Treason", [bears]);
  cast(alice, "Ghostly Flicker", [bears, forest]);
  until("upkeep");
  is(bears.controller, alice);
});

ruling("Sun Titan returns an Aura onto a shrouded creature", ({ alice, bob }) => {
  const enchantress = on(bob, "Argothian Enchantress");
  const pacifism = yard(alice, "Pacifism");
  cast(alice, "Sun Titan", [], true, enchantress);
  is(pacifism.attachedTo, enchantress);
});

ruling("Rhuk takes the Equipment of a creature that died", ({ alice }) => {
  const rhuk = on(alice, "Rhuk, Hexgold Nabber");
  const bears = on(alice, "Grizzly Bears");
  const bonesplitter = on(alice, "Bonesplitter", { attachedTo: bears });
  cast(alice, "Murder", [bears]);
  is(bonesplitter.attachedTo, rhuk);
});

ruling("Oskar can't cast a discarded card that was exiled instead", ({ alice, bob }) => {
  on(alice, "Oskar, Rubbish Reclaimer");
  on(bob, "Rest in Peace");
  const bears = hand(alice, "Grizzly Bears");
  cast(alice, "Mind Rot", [alice]);
  is(bears.zone, "exile");
});

ruling("Old-Growth Troll returns as an Aura on a Forest", ({ alice }) => {
  const forest = on(alice, "Forest");
  const troll = on(alice, "Old-Growth Troll");
  cast(alice, "Murder", [troll]);
  is([troll.zone, troll.attachedTo], ["battlefield", forest]);
});

ruling("Old-Growth Troll with no Forest stays in the graveyard", ({ alice }) => {
  on(alice, "Soul Warden");
  on(alice, "Setessan Champion");
  const troll = on(alice, "Old-Growth Troll");
  cast(alice, "Murder", [troll]);
  is([troll.zone, held(alice)], ["graveyard", 0]);
});

ruling("Animate Dead returns a creature and takes it along", ({ alice, bob }) => {
  const giant = yard(bob, "Hill Giant");
  const dead = cast(alice, "Animate Dead", [giant]);
  is([giant.controller, size(giant), dead.attachedTo], [alice, "2/3", giant]);
  cast(bob, "Disenchant", [dead]);
  is(giant.zone, "graveyard");
});

ruling("Animate Dead falls off a creature with protection from black", ({ alice }) => {
  const knight = yard(alice, "White Knight");
  const dead = cast(alice, "Animate Dead", [knight]);
  is([knight.zone, dead.zone], ["graveyard", "graveyard"]);
});

ruling("Aether Vial is used on the battlefield", ({ alice }) => {
  const bears = hand(alice, "Grizzly Bears");
  use(on(alice, "Aether Vial", { counters: { charge: 2 } }));
  is(bears.zone, "battlefield");
});

ruling("Soul Stair Expedition is used on the battlefield", ({ alice }) => {
  const bears = yard(alice, "Grizzly Bears");
  use(on(alice, "Soul Stair Expedition", { counters: { quest: 3 } }), [bears]);
  is(bears.zone, "hand");
});

ruling("Show and Tell's cards enter together", ({ alice, bob }) => {
  hand(alice, "Soul Warden");
  hand(bob, "Soul Warden");
  cast(alice, "Show and Tell");
  is([alice.life, bob.life], [21, 21]);
});

ruling("Rishadan Cutpurse's victims sacrifice together", ({ alice, bob, carol }) => {
  on(bob, "Blood Artist");
  on(carol, "Grizzly Bears");
  cast(alice, "Rishadan Cutpurse", [], false, false, alice, alice);
  is(bob.life, 22);
});
