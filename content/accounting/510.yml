title: Combat Damage Step
