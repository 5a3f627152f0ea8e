title: Ending Turns and Phases
note: Ending the turn, but not the combat phase.
