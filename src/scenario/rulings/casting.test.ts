import { begin, cast, illegal, is, on, resolve, settle, size, until, use, yard } from "./testing/moves.ts";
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
