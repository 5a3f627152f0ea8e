title: Cleanup Step
