title: Special Actions
note: Lands, turning face up, unlocking doors, suspend, foretell and plot.
not counted:
  116.2i, 116.2j: This belongs to a variant or option that the engine doesn’t play.
