title: Permanents
