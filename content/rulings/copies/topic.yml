title: Copies
description: Clones, token copies, copied spells and the legend rule.
order: 90
