title: Ending Phase
