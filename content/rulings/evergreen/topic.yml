title: Flying, trample and the rest
description: The keywords that turn up in every set, alone and in their usual pairs.
order: 6
