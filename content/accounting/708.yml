title: Face-Down Spells and Permanents
