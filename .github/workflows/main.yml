name: Tests with the official data

# A failure here never holds up a deployment.
on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: main-tests
  cancel-in-progress: true

jobs:
  official:
    name: Tests, content, size and browser
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      - uses: ./.github/actions/official-data
      - run: npm test -- --full
