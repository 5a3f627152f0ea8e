name: Pull request

# Safe for forks: their code runs with a read-only token and no secrets, and annotations come from the log.
on: pull_request

permissions:
  contents: read

concurrency:
  group: pull-request-${{ github.event.pull_request.number }}
  cancel-in-progress: true

jobs:
  test:
    name: Tests, without the official data
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      - run: bash .ci/run
      - name: Build the site for reviewers
        if: ${{ !cancelled() }}
        run: npm run build
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() && hashFiles('dist/index.html') != '' }}
        with:
          name: site
          path: dist
          retention-days: 14

  official:
    name: Tests, content and size, with the official data
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
          fetch-depth: 2
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      - uses: ./.github/actions/official-data
      # HEAD is the pull request merged into its base. What the base fails with this data is the weekly report's business.
      - run: npm test -- --full --since HEAD^1
