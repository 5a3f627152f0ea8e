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
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() && hashFiles('dist/index.html') != '' }}
        with:
          name: site
          path: dist
          retention-days: 14

  official:
    name: Content, against the official data
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      # The data of the last deployment: a new edition is the weekly report's business, not this contributor's.
      - uses: actions/cache/restore@v4
        id: data
        with:
          path: .data
          key: official-data-${{ github.run_id }}
          restore-keys: official-data-
      - if: steps.data.outputs.cache-matched-key == ''
        run: npm run sync
      - run: npm run check
