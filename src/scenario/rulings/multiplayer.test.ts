import {
  begin,
  cast,
  count,
  hand,
  held,
  illegal,
  is,
  on,
  resolve,
  size,
  top,
  until,
  use,
  yard,
} from "./testing/moves.ts";
import { ruling } from "./testing/ruling.ts";

ruling("Teferi's Protection keeps life fixed, forbids paying it, and ends on its caster's turn", ({ alice, bob }) => {
  const bears = on(alice, "Grizzly Bears");
  const protection = cast(alice, "Teferi's Protection");
  is([bears.phasedOut, protection.zone], [true, "exile"]);
  illegal(() => begin(bob, "Lightning Bolt", [alice]));
  illegal(() => begin(alice, "Toxic Deluge", { x: 1 }));
  cast(alice, "Night's Whisper");
  is(alice.life, 20);
  until("upkeep", alice);
  is(bears.phasedOut, false);
  cast(bob, "Lightning Bolt", [alice]);
  is(alice.life, 17);
});

ruling("Torment of Hailfire asks each opponent each time", ({ alice, bob, carol }) => {
  hand(carol, "Grizzly Bears");
  cast(alice, "Torment of Hailfire", { x: 2 });
  is([bob.life, carol.life, held(carol)], [14, 17, 0]);
});

ruling("Professional Face-Breaker makes a Treasure for each player hit", ({ alice, bob, carol }) => {
  const breaker = on(alice, "Professional Face-Breaker");
  const bears = on(alice, "Grizzly Bears");
  const giant = on(alice, "Hill Giant");
  alice.attack([breaker, bob], [bears, bob], [giant, carol]);
  until("end");
  is(count(alice, "Treasure"), 2);
});

ruling("A commander that dies triggers before going home", ({ alice, bob }) => {
  on(bob, "Blood Artist");
  const isamaru = on(alice, "Isamaru, Hound of Konda", { commander: true });
  cast(bob, "Murder", [isamaru], true, alice);
  is([isamaru.zone, alice.life], ["command", 19]);
});

ruling("A commander under Banishing Light that went home doesn't return", ({ alice, bob }) => {
  const isamaru = on(bob, "Isamaru, Hound of Konda", { commander: true });
  const light = cast(alice, "Banishing Light");
  cast(alice, "Disenchant", [light]);
  is(isamaru.zone, "command");
});

ruling("Chaos Warp still reveals when a commander goes home", ({ alice, bob }) => {
  const isamaru = on(bob, "Isamaru, Hound of Konda", { commander: true });
  cast(alice, "Chaos Warp", [isamaru]);
  is([isamaru.zone, bob.cards("battlefield")], ["command", ["Wastes"]]);
});

ruling("A stolen commander lets its thief cast Flawless Maneuver free", ({ alice, bob }) => {
  const isamaru = on(bob, "Isamaru, Hound of Konda", { commander: true, controller: alice });
  cast(alice, "Flawless Maneuver", { using: "free" });
  is(isamaru.has("indestructible"), true);
});

ruling("Jeska's Will takes both modes only with a commander", ({ alice, bob }) => {
  illegal(() => begin(alice, "Jeska's Will", { modes: [0, 1], targets: [bob] }));
  const bears = on(alice, "Grizzly Bears", { commander: true });
  begin(alice, "Jeska's Will", { modes: [0, 1], targets: [bob] });
  hand(bob, "Grizzly Bears");
  cast(bob, "Lightning Bolt", [bears], false);
  is([alice.manaPool, alice.cards("exile").length], ["{R}", 3]);
});

ruling("A player who leaves takes their cards and frees their prisoners", ({ game, alice, bob, carol }) => {
  const bears = on(carol, "Grizzly Bears");
  const giant = on(carol, "Hill Giant");
  cast(alice, "Banishing Light", [], bears);
  cast(alice, "Control Magic", [giant]);
  alice.life = 1;
  cast(bob, "Lightning Bolt", [alice]);
  is([bears.zone, giant.controller, game.over], ["battlefield", carol, false]);
});

ruling("A reanimated creature is exiled when its controller leaves", ({ alice, bob, carol }) => {
  const bears = yard(carol, "Grizzly Bears");
  cast(alice, "Rise of the Dark Realms");
  alice.life = 1;
  cast(bob, "Lightning Bolt", [alice]);
  is(bears.zone, "exile");
});

ruling("Exsanguinate gains all the life lost", ({ alice, bob, carol }) => {
  bob.life = 1;
  carol.life = 20;
  cast(alice, "Exsanguinate", { x: 3 });
  is([alice.life, bob.lost], [26, true]);
});

ruling("Braids punishes each opponent who keeps their permanent", ({ alice, bob, carol }) => {
  on(alice, "Braids, Arisen Nightmare");
  const bears = on(alice, "Grizzly Bears");
  on(carol, "Forest");
  until("end", alice, true, bears);
  is([bob.life, carol.life, held(alice)], [18, 18, 2]);
});

ruling("Dockside Extortionist counts an artifact enchantment once", ({ alice, bob, carol }) => {
  on(bob, "Bident of Thassa");
  on(carol, "Sol Ring");
  on(alice, "Sol Ring");
  cast(alice, "Dockside Extortionist");
  is(count(alice, "Treasure"), 2);
});

ruling("Inalla's trigger fails if she changes zones meanwhile", ({ alice, bob }) => {
  const inalla = on(alice, "Inalla, Archmage Ritualist", { commander: true });
  begin(alice, "Prodigal Sorcerer");
  resolve();
  cast(bob, "Murder", [inalla]);
  is([inalla.zone, count(alice, "Prodigal")], ["command", 1]);
});

ruling("Weird Harvest gives each player their own cards", ({ alice, bob }) => {
  const bears = top(alice, "Grizzly Bears");
  const giant = top(bob, "Hill Giant");
  cast(alice, "Weird Harvest", { x: 1 });
  is([bears.zone, giant.zone, bob.revealed], ["hand", "hand", ["Hill Giant"]]);
});

ruling("An effect until a departed player's next turn lasts until it would have begun", ({ alice, bob, carol }) => {
  const giant = on(carol, "Hill Giant");
  use(on(alice, "Mu Yanling, Celestial Wind"), { ability: 0, targets: [giant] });
  alice.life = 1;
  cast(bob, "Lightning Bolt", [alice]);
  until("end", carol);
  is(size(giant), "-2/3");
  until("upkeep", bob);
  is(size(giant), "3/3");
});

ruling("Kardur's compulsion covers later creatures", ({ alice, bob, carol }) => {
  carol.life = 20;
  cast(alice, "Kardur, Doomscourge");
  until("precombat main", bob);
  cast(bob, "Raging Goblin");
  until("end");
  is(carol.life, 19);
});

ruling("Grasp of Fate's target for one opponent is illegal once another controls it", ({ alice, bob, carol }) => {
  const bears = on(bob, "Grizzly Bears");
  begin(alice, "Grasp of Fate");
  resolve([bears]);
  cast(carol, "Act of Aggression", [bears]);
  is(bears.zone, "battlefield");
});

ruling("Kamahl's Summons counts what each player revealed", ({ alice, bob }) => {
  const cards = [[hand(alice, "Hill Giant")], [hand(bob, "Serra Angel"), hand(bob, "Giant Spider")]];
  cast(alice, "Kamahl's Summons", [], ...cards);
  is([count(alice, "Bear"), count(bob, "Bear")], [1, 2]);
});

ruling("Mind Bomb counts what each player discarded", ({ alice, bob }) => {
  const cards = [[hand(alice, "Hill Giant")], [hand(bob, "Serra Angel"), hand(bob, "Giant Spider")]];
  cast(alice, "Mind Bomb", [], ...cards);
  is([alice.life, bob.life], [18, 19]);
});
