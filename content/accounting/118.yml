title: Costs
