title: Choices and names
description: Types, colors and card names that are chosen as a permanent enters, and what hangs on them afterwards.
order: 120
