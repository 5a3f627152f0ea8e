import { begin, cast, count, held, is, on, settle, until, use } from "./testing/moves.ts";
import { ruling } from "./testing/ruling.ts";

ruling("Perplexing Chimera trades itself for a creature spell", ({ alice, bob }) => {
  const chimera = on(bob, "Perplexing Chimera");
  const giant = cast(alice, "Hill Giant");
  is([chimera.controller, giant.controller], [alice, bob]);
});

ruling("Sudden Substitution swaps a spell for a creature", ({ alice, bob }) => {
  const bears = on(bob, "Grizzly Bears");
  const divination = begin(alice, "Divination");
  cast(bob, "Sudden Substitution", [divination, bears]);
  is([held(bob), bears.controller, alice.cards("graveyard")], [2, alice, ["Divination"]]);
});

ruling("Sower of Temptation's hold ends when it phases out", ({ alice, bob }) => {
  const bears = on(bob, "Grizzly Bears");
  cast(alice, "Sower of Temptation", [], bears);
  cast(alice, "Teferi's Protection");
  until("upkeep", alice);
  is(bears.controller, bob);
});

ruling("Gather Specimens lets its caster choose what a Clone copies", ({ game, alice, bob }) => {
  const bears = on(alice, "Grizzly Bears");
  on(alice, "Hill Giant");
  const clone = begin(alice, "Clone");
  begin(bob, "Gather Specimens");
  game.resolveAll();
  is(game.question.player, bob);
  settle(bears);
  is(clone.controller, bob);
});

ruling("Oko's exchange fails if one target has grown", ({ alice, bob }) => {
  const bears = on(alice, "Grizzly Bears");
  const giant = on(bob, "Hill Giant");
  alice.activate(on(alice, "Oko, Thief of Crowns", { counters: { loyalty: 6 } }), {
    ability: 2,
    targets: [bears, giant],
  });
  cast(bob, "Giant Growth", [giant]);
  is([bears.controller, giant.controller], [alice, bob]);
});

ruling("Treasure Nabber keeps a mana rock through its next turn", ({ alice, bob }) => {
  on(bob, "Treasure Nabber");
  const ring = on(alice, "Sol Ring");
  use(ring);
  until("end", bob);
  is(ring.controller, bob);
  until("upkeep", alice);
  is(ring.controller, alice);
});

ruling("Captive Audience enters under an opponent and never repeats a mode", ({ alice, bob }) => {
  const audience = cast(alice, "Captive Audience");
  is(audience.controller, bob);
  until("upkeep", bob);
  until("upkeep", bob);
  until("upkeep", bob);
  is([bob.life, count(alice, "Zombie")], [4, 5]);
});

ruling("Fatal Grudge takes a stolen permanent", ({ alice, bob }) => {
  const bears = on(alice, "Grizzly Bears", { controller: bob });
  on(alice, "Hill Giant");
  cast(alice, "Fatal Grudge");
  is(bears.zone, "graveyard");
});

ruling("Ball Lightning stolen in response isn't sacrificed", ({ game, alice, bob }) => {
  const lightning = on(alice, "Ball Lightning");
  game.advanceTo("end");
  cast(bob, "Act of Aggression", [lightning]);
  is(lightning.zone, "battlefield");
});

ruling("Run Away Together has no legal target once one player controls both", ({ alice, bob }) => {
  const [bears, giant] = [on(alice, "Grizzly Bears"), on(bob, "Hill Giant")];
  begin(alice, "Run Away Together", [bears, giant]);
  cast(bob, "Act of Aggression", [bears]);
  is([bears.zone, giant.zone], ["battlefield", "battlefield"]);
});

ruling("Run Away Together returns one target after the other has died", ({ alice, bob }) => {
  const [bears, giant] = [on(alice, "Grizzly Bears"), on(bob, "Hill Giant")];
  begin(alice, "Run Away Together", [bears, giant]);
  cast(bob, "Shock", [bears]);
  is([bears.zone, giant.zone], ["graveyard", "hand"]);
});
