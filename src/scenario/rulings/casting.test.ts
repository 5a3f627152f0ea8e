import { begin, cast, count, illegal, is, on, resolve, settle, size, until, use, yard } from "./testing/moves.ts";
import { ruling } from "./testing/ruling.ts";

ruling("Mana Drain in one's first main phase pays in the second", ({ alice, bob }) => {
  const bolt = begin(bob, "Lightning Bolt", [alice]);
  cast(alice, "Mana Drain", [bolt]);
  until("postcombat main", alice);
  is(alice.manaPool, "{C}");
});

ruling("Mindbreak Trap exiles an uncounterable spell", ({ alice, bob }) => {
  const verdict = begin(alice, "Supreme Verdict");
  cast(bob, "Mindbreak Trap", [verdict]);
  is(verdict.zone, "exile");
});

ruling("Aetherflux Reservoir counts spells as it resolves", ({ alice, bob }) => {
  on(alice, "Aetherflux Reservoir");
  begin(alice, "Lightning Bolt", [bob]);
  cast(alice, "Lightning Bolt", [bob]);
  is(alice.life, 24);
});

ruling("A copy of Unbreakable Formation gives no counters", ({ alice }) => {
  const bears = on(alice, "Grizzly Bears");
  const formation = begin(alice, "Unbreakable Formation");
  cast(alice, "Twincast", [formation]);
  is(size(bears), "3/3");
});

ruling("Krosan Grip lets mana abilities and morph through", ({ alice, bob }) => {
  const ring = on(bob, "Sol Ring");
  const willbender = on(bob, "Willbender", { faceDown: true });
  const ornithopter = on(alice, "Ornithopter");
  const grip = begin(alice, "Krosan Grip", [ring]);
  bob.turnFaceUp(willbender);
  settle(grip, ornithopter);
  is([ring.zone, ornithopter.zone], ["battlefield", "graveyard"]);
});

ruling("Silence leaves a spell that was already cast", ({ alice, bob }) => {
  begin(bob, "Lightning Bolt", [alice]);
  cast(alice, "Silence");
  is(alice.life, 17);
  illegal(() => begin(bob, "Lightning Bolt", [alice]));
});

ruling("Dire Fleet Daredevil's spell may be returned to hand", ({ alice, bob }) => {
  const bolt = yard(bob, "Lightning Bolt");
  cast(alice, "Dire Fleet Daredevil");
  begin(alice, bolt, [bob]);
  cast(bob, "Remand", [bolt]);
  is(bolt.zone, "hand");
});

ruling("Torrential Gearhulk's spell may be returned to hand", ({ alice, bob }) => {
  const bolt = yard(alice, "Lightning Bolt");
  begin(alice, "Torrential Gearhulk");
  resolve();
  resolve(true, bob);
  cast(bob, "Remand", [bolt]);
  is(bolt.zone, "hand");
});

ruling("Jace's recast spell may be returned to hand", ({ alice, bob }) => {
  const bolt = yard(alice, "Lightning Bolt");
  use(on(alice, "Jace, Telepath Unbound"), { ability: 1, targets: [bolt] });
  begin(alice, bolt, [bob]);
  cast(bob, "Remand", [bolt]);
  is(bolt.zone, "hand");
});

ruling("Mistrise Village shields only the next spell", ({ alice, bob }) => {
  use(on(alice, "Mistrise Village"), { ability: 1 });
  const bears = begin(alice, "Grizzly Bears");
  cast(bob, "Counterspell", [bears]);
  const giant = begin(alice, "Hill Giant");
  cast(bob, "Counterspell", [giant]);
  is([bears.zone, giant.zone], ["battlefield", "graveyard"]);
});

ruling("A fused spell has both halves' mana value", ({ alice, bob }) => {
  const ring = on(bob, "Sol Ring");
  const propaganda = on(bob, "Propaganda");
  const wear = begin(alice, "Wear // Tear", { using: "fuse", targets: [ring, propaganda] });
  is(wear.manaValue, 3);
  settle();
  is(bob.cards("battlefield"), []);
});

ruling("The offspring that Zinnia grants a spell stays with the permanent", ({ alice }) => {
  on(alice, "Zinnia, Valley's Voice");
  cast(alice, "Grizzly Bears", { paying: { offspring: 1 } });
  is(count(alice, "Grizzly Bears"), 2);
});

ruling("There is no offspring if Zinnia has left before the spell resolves", ({ alice, bob }) => {
  const zinnia = on(alice, "Zinnia, Valley's Voice");
  begin(alice, "Grizzly Bears", { paying: { offspring: 1 } });
  cast(bob, "Murder", [zinnia]);
  is(count(alice, "Grizzly Bears"), 1);
});

ruling("The cascade that a spell is granted ends as it resolves", ({ alice }) => {
  on(alice, "The First Sliver");
  is(cast(alice, "Metallic Sliver").has("cascade"), false);
});

ruling("Glorious Gale looks at the spell as it was", ({ alice, bob }) => {
  const bears = on(bob, "Grizzly Bears");
  cast(bob, "Glorious Gale", [begin(alice, "Isamaru, Hound of Konda")]);
  is(bears.is("legendary"), true);
});

ruling("Havengul Lich gains the abilities of the card that it let be cast", ({ alice, bob }) => {
  const lich = on(alice, "Havengul Lich");
  const sorcerer = yard(bob, "Prodigal Sorcerer");
  use(lich, [sorcerer]);
  cast(alice, sorcerer);
  use(lich, { ability: 1, targets: [bob] });
  is(bob.life, 19);
});

ruling("Muldrotha's artifact land is the turn's land, not its artifact", ({ alice }) => {
  on(alice, "Muldrotha, the Gravetide");
  on(alice, "Exploration");
  const citadel = yard(alice, "Darksteel Citadel");
  alice.play(yard(alice, "Forest"));
  illegal(() => alice.play(citadel));
});
