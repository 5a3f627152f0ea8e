title: Continuous Effects
