title: Keyword Abilities
nothing to show:
  702.1: It says that a keyword is short for longer text. Each keyword's own rules give that text.
  702.2a, 702.3a, 702.4a, 702.7a, 702.9a, 702.10a, 702.11a, 702.12a, 702.13a, 702.14b, 702.15a, 702.17a, 702.20a, 702.28a, 702.31a, 702.36a, 702.90a, 702.111a, 702.118a, 702.186a, 702.187a: It only says what kind of ability this is. The rules after it say what the ability does.
  702.5b, 702.6b, 702.37g, 702.67b, 702.168f: It only points to other rules.
  702.30b, 702.75b, 702.89b: It says how the wording of old cards was updated, and cards are played by their current wording.
  702.87b, 702.145a, 702.172b, 702.184b: It describes how these cards are printed.
  702.124a, 702.124b, 702.124f, 702.124g, 702.124h, 702.124i, 702.124k, 702.124m: It says which commanders a deck may be built with, which is settled before a game. A scenario's commanders are taken as given.
  702.143e: It is about keeping physical cards apart on the table.
not counted:
  702.106a, 702.106b, 702.106c, 702.106e, 702.106f: Only conspiracies have this ability, and they belong to Conspiracy Draft.
absent:
  702.33h: A card with sticker kicker is refused.
  702.85b: A card that acts as you cascade is refused.
  702.106d: Conspiracies are refused.
  702.122e: Becoming crewed is played, but a card that asks which creatures paid for that one crew ability is refused.
  702.124n: A card that looks for a partner ability is refused.
  702.128b: A card that asks whether it was embalmed is refused.
  702.159b: Attractions that award a prize are refused.
  702.170f: A card that lets you plot from outside your hand is refused.
  702.177b: A card that lets an exhaust ability be used again is refused.
  702.184c: A card that changes what a creature stations with is refused.
