title: Special Actions
note: Lands, turning face up, unlocking doors, suspend, foretell and plot.
