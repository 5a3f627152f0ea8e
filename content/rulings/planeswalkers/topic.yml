title: Planeswalkers, Sagas and battles
description: Loyalty abilities, attacking planeswalkers, emblems, chapters and defense counters.
order: 9
