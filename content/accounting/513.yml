title: End Step
