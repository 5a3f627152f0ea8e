title: Damage
note: Excess damage is counted, but never dealt to something else instead.
