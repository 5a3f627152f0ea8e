title: Dungeons
nothing to show:
  309.1: It describes the physical cards.
  309.4b: A room's name has no effect on play.
