title: Faces, halves and chapters
description: Adventures, split and double-faced cards, Sagas, Classes, levelers and battles.
order: 140
