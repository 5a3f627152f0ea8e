title: Interaction of Replacement and/or Prevention Effects
