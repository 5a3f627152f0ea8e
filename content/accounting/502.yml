title: Untap Step
