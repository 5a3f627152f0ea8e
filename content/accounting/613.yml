title: Interaction of Continuous Effects
note: No static copy effects. Players order the timestamps of permanents that enter together, but not of other simultaneous ones.
