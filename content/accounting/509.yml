title: Declare Blockers Step
