title: Prevention Effects
