import { begin, cast, held, is, on, resolve, top, until, use, yard } from "./testing/moves.ts";
import { ruling } from "./testing/ruling.ts";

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
