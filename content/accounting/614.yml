title: Replacement Effects
