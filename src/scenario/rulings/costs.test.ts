import { answer, begin, cast, hand, held, illegal, is, on, size, top, until, use } from "./testing/moves.ts";
import { costRuling } from "./testing/ruling.ts";

costRuling("Conduit of Ruin discounts only the turn's first creature spell", ({ alice }) => {
  on(alice, "Conduit of Ruin");
  alice.addMana("{R}{R}{R}{R}");
  cast(alice, "Hill Giant");
  is(alice.manaPool, "{R}{R}");
  illegal(() => begin(alice, "Hill Giant"));
});

costRuling("Training Grounds leaves one mana and doesn't help cycling", ({ alice }) => {
  on(alice, "Training Grounds");
  const ballista = on(alice, "Walking Ballista", { counters: { "+1/+1": 1 } });
  on(alice, "Training Grounds");
  illegal(() => use(ballista, { ability: 0 }));
  alice.addMana("{C}");
  illegal(() => use(hand(alice, "Yoked Plowbeast")));
  use(ballista, { ability: 0 });
  is(size(ballista), "2/2");
});

costRuling("Esper Sentinel asks for its last power", ({ alice, bob }) => {
  const sentinel = on(bob, "Esper Sentinel", { counters: { "+1/+1": 1 } });
  alice.addMana("{R}{R}{R}");
  begin(alice, "Shock", [bob]);
  cast(alice, "Lightning Bolt", [sentinel]);
  is([held(bob), alice.manaPool], [1, "{R}"]);
});

costRuling("Bloom Tender makes one of each color", ({ alice }) => {
  const tender = on(alice, "Bloom Tender");
  on(alice, "Baleful Strix");
  on(alice, "Grizzly Bears");
  use(tender);
  is(alice.manaPool, "{U}{B}{G}");
});

costRuling("Delighted Halfling's mana shields a legend", ({ alice, bob }) => {
  on(alice, "Delighted Halfling");
  bob.addMana("{U}{U}");
  const isamaru = begin(alice, "Isamaru, Hound of Konda");
  cast(bob, "Counterspell", [isamaru]);
  is(isamaru.zone, "battlefield");
});

costRuling("Under Urborg, Cabal Coffers counts itself and Crypt Ghast adds to it", ({ alice }) => {
  on(alice, "Urborg, Tomb of Yawgmoth");
  on(alice, "Crypt Ghast");
  alice.addMana("{C}{C}");
  use(on(alice, "Cabal Coffers"), { ability: 0 });
  is(alice.manaPool, "{B}{B}{B}");
});

costRuling("Jeweled Lotus pays only for a commander", ({ alice }) => {
  on(alice, "Jeweled Lotus");
  illegal(() => begin(alice, "Grizzly Bears"));
  is(cast(alice, alice.put("command", "Isamaru, Hound of Konda")).zone, "battlefield");
});

costRuling("Secluded Courtyard pays for abilities of its type", ({ alice }) => {
  on(alice, "Secluded Courtyard");
  answer("Dragon");
  const dragon = on(alice, "Shivan Dragon");
  use(dragon);
  is(size(dragon), "6/5");
});

costRuling("Emry lets a card be cast only once", ({ alice }) => {
  on(alice, "Ornithopter");
  on(alice, "Ornithopter");
  alice.addMana("{U}");
  const memnite = top(alice, "Memnite");
  const emry = cast(alice, "Emry, Lurker of the Loch");
  until("precombat main", alice);
  use(emry, [memnite]);
  cast(alice, memnite);
  is(memnite.zone, "battlefield");
  alice.addMana("{R}");
  cast(alice, "Lightning Bolt", [memnite]);
  illegal(() => begin(alice, memnite));
});

costRuling("Crystal Shard costs {U} and a tap", ({ alice, bob }) => {
  const bears = on(bob, "Grizzly Bears");
  alice.addMana("{U}");
  use(on(alice, "Crystal Shard"), [bears]);
  is(bears.zone, "hand");
});

costRuling("Bolas's Citadel takes life equal to the spell's mana value", ({ alice, bob }) => {
  on(alice, "Bolas's Citadel");
  const bears = top(alice, "Grizzly Bears");
  cast(alice, bears);
  is([alice.life, bears.zone], [18, "battlefield"]);
  illegal(() => begin(alice, top(alice, "Blaze"), { x: 2, targets: [bob] }));
});

costRuling("War Room's last ability can't be paid for without a commander", ({ alice }) => {
  alice.addMana("{C}{C}{C}");
  const room = on(alice, "War Room");
  illegal(() => alice.activate(room, { ability: 1 }), "903.4f");
});
