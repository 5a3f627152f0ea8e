format: 1
title: Battles are a card type
since: "2023-04"
summary: >-
  Battle became a card type and the sixth permanent type. Rulings that list the card types or the permanent types
  without it leave out a type that now counts.
rulings:
  - ruling: qt7348nd5z
    card: Chaos Warp
    rule: "110.4a"
    note: >-
      Battles are now permanents too. A battle card counts as a permanent card, along with the five types listed here.
  - ruling: u9nusev5q2
    card: Obzedat's Aid
    rule: "110.4a"
    note: >-
      Battles are now permanents too. A battle card counts as a permanent card, along with the five types listed here.
  - ruling: vxkrny8t2z
    card: Sun Titan
    rule: "110.4a"
    note: >-
      Battles are now permanents too. A battle card counts as a permanent card, along with the five types listed here.
  - ruling: xx4bh283ff
    card: Eureka
    rule: "110.4a"
    note: >-
      Battles are now permanents too. A battle card counts as a permanent card, along with the five types listed here.
  - ruling: as6kqkf3jf
    card: Genesis Hydra
    rule: "110.4a"
    note: >-
      Battles are now permanents too. A battle card counts as a nonland permanent card, along with the four types
      listed here.
  - ruling: jhj62pc3qx
    card: Emeria Shepherd
    rule: "110.4a"
    note: >-
      Battles are now permanents too. A battle card counts as a nonland permanent card, along with the four types
      listed here.
  - ruling: c73rfr1yad
    card: Zirda, the Dawnwaker
    rule: "110.4a"
    note: >-
      Battles are now permanents too. A battle card counts as a permanent card, so it needs an activated ability to be
      in a deck with Zirda as its companion.
  - ruling: xgsp9fk257
    card: In Search of Greatness
    rule: "110.4b"
    note: >-
      Battles are now permanents too. A battle spell counts as a permanent spell, along with the four types listed
      here.
  - ruling: n42awenv4j
    card: Creeping Renaissance
    rule: "110.4"
    note: >-
      There are now six permanent types, and battle is the sixth. You can choose it for Creeping Renaissance.
  - ruling: bzdf77apwf
    card: Liliana, Dreadhorde General
    rule: "110.4"
    note: >-
      There are now six permanent types: battle counts along with the five listed here.
  - ruling: bn3fj79t4d
    card: Revival Experiment
    rule: "110.4"
    note: >-
      There are now six permanent types: battle counts along with the five listed here.
  - ruling: kgzahhez3n
    card: Role Reversal
    rule: "110.4"
    note: >-
      There are now six permanent types: battle counts along with the five listed here.
  - ruling: nzdhrjaxav
    card: Bloodbraid Marauder
    rule: "205.2a"
    note: >-
      Battle is now a card type too, so add it to this list. Tribal still counts, under its new name, kindred.
  - ruling: cqsh46t862
    card: Gouged Zealot
    rule: "205.2a"
    note: >-
      Battle is now a card type too, so add it to this list. Tribal still counts, under its new name, kindred.
  - ruling: t4uwzxz9hb
    card: Mount Velus Manticore
    rule: "205.2a"
    note: >-
      Battle is now a card type too, so add it to this list. Tribal still counts, under its new name, kindred.
  - ruling: wpa8wkncrg
    card: Prophetic Titan
    rule: "205.2a"
    note: >-
      Battle is now a card type too, so add it to this list. Tribal still counts, under its new name, kindred.
  - ruling: hfxgg7bpfk
    card: Scuttletide
    rule: "205.2a"
    note: >-
      Battle is now a card type too, so add it to this list. Tribal still counts, under its new name, kindred.
  - ruling: mjxufhp52a
    card: Lucid Dreams
    rule: "205.2a"
    note: >-
      Battle is now a card type too, so add it to this list. Tribal still counts, under its new name, kindred.
  - ruling: b1c6ptx2va
    card: Chimney Goyf
    rule: "205.2a"
    note: >-
      Battle is now a card type too, so add it to this list. Tribal still counts, under its new name, kindred.
  - ruling: vs6e4q56s5
    card: Visitor from Planet Q
    rule: "205.2a"
    note: >-
      Battle is now a card type too, so add it to this list. Tribal still counts, under its new name, kindred.
  - ruling: fqy8kw68vn
    card: Serra's Emissary
    rule: "205.2a"
    note: >-
      Battle is now a card type too, so add it to this list. Tribal still counts, under its new name, kindred.
  - ruling: dxe61us93m
    card: Cemetery Prowler
    rule: "205.2a"
    note: >-
      Battle is now a card type too, so add it to this list. Kindred, which used to be called tribal, is one as well.
  - ruling: yncnmrkheg
    card: Nighthawk Scavenger
    rule: "205.2a"
    note: >-
      Battle is now a card type too, so add it to this list. Kindred, which used to be called tribal, is one as well.
  - ruling: ara4ccb73f
    card: Occult Epiphany
    rule: "205.2a"
    note: >-
      Battle is now a card type too, so add it to this list. Kindred, which used to be called tribal, is one as well.
  - ruling: tps3ppzbe1
    card: Umori, the Collector
    rule: "205.2a"
    note: >-
      Battle is now a card type too, so add it to this list. Kindred, which used to be called tribal, is one as well.
  - ruling: z4brpugp1x
    card: Unpredictable Cyclone
    rule: "205.2a"
    note: >-
      Battle is now a card type too, so add it to this list. Kindred, which used to be called tribal, is one as well.
