title: Targets
