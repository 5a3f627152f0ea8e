import { begin, cast, hand, held, illegal, is, on, settle, swing, top, until, use } from "./testing/moves.ts";
import { costRuling, ruling } from "./testing/ruling.ts";

costRuling("Two Propagandas add up, and planeswalkers are free to attack", ({ alice, bob }) => {
  on(bob, "Propaganda");
  on(bob, "Propaganda");
  const beleren = on(bob, "Jace Beleren");
  const bears = on(alice, "Grizzly Bears");
  on(alice, "Sol Ring");
  illegal(() => {
    alice.attack([bears, bob]);
  });
  alice.attack([bears, beleren]);
  until("end");
  is(beleren.counters("loyalty"), 1);
});

ruling("Bident of Thassa also compels creatures that arrive later", ({ alice, bob }) => {
  const bident = on(bob, "Bident of Thassa");
  use(bident);
  cast(alice, "Raging Goblin");
  until("end");
  is(bob.life, 19);
});

ruling("Aggravated Assault in the first main phase adds a combat before the usual one", ({ game, alice, bob }) => {
  const bears = on(alice, "Grizzly Bears");
  use(on(alice, "Aggravated Assault"));
  swing([bears]);
  game.advanceTo("beginning of combat");
  is([game.activePlayer, bob.life], [alice, 18]);
});

ruling("Shared Animosity counts each changeling once", ({ alice, bob }) => {
  on(alice, "Shared Animosity");
  swing([on(alice, "Changeling Outcast"), on(alice, "Changeling Outcast"), on(alice, "Grizzly Bears")]);
  is(bob.life, 10);
});

ruling("Fiery Emancipation triples trample damage after it is assigned", ({ game, alice, bob }) => {
  on(alice, "Fiery Emancipation");
  const dreadmaw = on(alice, "Colossal Dreadmaw");
  const bears = on(bob, "Grizzly Bears");
  alice.attack(dreadmaw);
  bob.block([bears, dreadmaw]);
  illegal(() => {
    game.advanceTo("end");
    alice.choose([
      [bears, 1],
      [bob, 5],
    ]);
  });
  until("end", alice, [
    [bears, 2],
    [bob, 4],
  ]);
  is(bob.life, 8);
});

ruling("Sword of Feast and Famine untaps lands and makes the player discard", ({ alice, bob }) => {
  const bears = on(alice, "Grizzly Bears");
  const forest = on(alice, "Forest", { tapped: true });
  on(alice, "Sword of Feast and Famine", { attachedTo: bears });
  hand(bob, "Grizzly Bears");
  illegal(() => begin(alice, "Giant Growth", [bears]));
  swing([bears]);
  is([forest.tapped, held(bob)], [false, 0]);
});

ruling("Wayward Swordtooth keeps the city's blessing", ({ alice, bob }) => {
  const swordtooth = on(alice, "Wayward Swordtooth");
  for (let i = 0; i < 8; i++) on(alice, "Forest");
  illegal(() => alice.attack(swordtooth));
  const bears = cast(alice, "Grizzly Bears");
  cast(alice, "Murder", [bears]);
  swing([swordtooth]);
  is(bob.life, 15);
});

ruling("Mogg Flunkies may attack with another Mogg Flunkies", ({ alice, bob }) => {
  const flunkies = on(alice, "Mogg Flunkies");
  const otherFlunkies = on(alice, "Mogg Flunkies");
  illegal(() => alice.attack(flunkies));
  swing([flunkies, otherFlunkies]);
  is(bob.life, 14);
});

ruling("Windbrisk Heights counts creatures, not attacks", ({ game, alice }) => {
  const giant = top(alice, "Hill Giant");
  const heights = hand(alice, "Windbrisk Heights");
  alice.play(heights);
  settle(giant);
  cast(alice, "Twiddle", [heights], true, "untap the target");
  const bears = on(alice, "Grizzly Bears");
  const otherBears = on(alice, "Grizzly Bears");
  swing([bears, otherBears]);
  until("postcombat main");
  cast(alice, "Relentless Assault");
  game.advanceTo("beginning of combat");
  swing([bears, otherBears]);
  use(heights, { ability: 1 });
  is(giant.zone, "exile");
});

ruling("Corrosive Ooze destroys the Equipment of a creature that died", ({ alice, bob }) => {
  const ooze = on(alice, "Corrosive Ooze");
  const bears = on(bob, "Grizzly Bears");
  const bonesplitter = on(bob, "Bonesplitter", { attachedTo: bears });
  alice.attack(ooze);
  bob.block([bears, ooze]);
  until("end");
  is(bonesplitter.zone, "graveyard");
});

ruling("Rabid Bite does nothing if the biter has gained shroud", ({ alice, bob }) => {
  const giant = on(alice, "Hill Giant");
  const bears = on(bob, "Grizzly Bears");
  begin(alice, "Rabid Bite", [giant, bears]);
  cast(bob, "Mage's Guile", [giant]);
  is(bears.zone, "battlefield");
});

ruling("Hellrider deals no damage to an attacked battle", ({ alice }) => {
  const rider = on(alice, "Hellrider");
  const siege = on(alice, "Invasion of Zendikar");
  alice.attack([rider, siege]);
  settle();
  is(siege.counters("defense"), 3);
});
