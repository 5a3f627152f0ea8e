title: Costs
note: Mana payment is chosen for you unless the script says how.
