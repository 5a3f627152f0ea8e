title: Lands
