title: Draw Step
