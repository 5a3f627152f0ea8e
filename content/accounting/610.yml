title: One-Shot Effects
