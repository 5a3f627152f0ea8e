title: Upkeep Step
