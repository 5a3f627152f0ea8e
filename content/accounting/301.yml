title: Artifacts
