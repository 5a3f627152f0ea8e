title: Targets
note: "No 'change any targets' in one go: targets change one at a time."
