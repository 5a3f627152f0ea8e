name: Drift

on:
  schedule:
    - cron: "17 6 * * 1"
  workflow_dispatch:

permissions:
  contents: read
  issues: write

jobs:
  report:
    name: Check the content against today's official data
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
      # With the earlier edition at hand, the rulings that a new one may touch can be listed.
      - uses: actions/cache/restore@v5
        with:
          path: .data
          key: official-data-${{ github.run_id }}
          restore-keys: official-data-
      - run: npm run sync
      - id: check
        continue-on-error: true
        run: npm run --silent check -- --no-github > "$RUNNER_TEMP/drift.txt" 2>&1
      - name: Open, update or close the report
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          OUTCOME: ${{ steps.check.outcome }}
          TITLE: The official rules, cards or rulings have changed
        run: |
          cat "$RUNNER_TEMP/drift.txt"
          number=$(gh issue list --state open --search "\"$TITLE\" in:title" --json number --jq '.[0].number // empty')
          body="$RUNNER_TEMP/body.md"
          {
            echo "The weekly check against the newest official data found:"
            echo
            head -c 50000 "$RUNNER_TEMP/drift.txt" | sed 's/^/    /'
          } > "$body"
          if [ "$OUTCOME" = success ]; then
            if [ -n "$number" ]; then gh issue close "$number" --comment "The check passes again."; fi
          elif [ -n "$number" ]; then
            gh issue edit "$number" --body-file "$body"
          else
            gh issue create --title "$TITLE" --body-file "$body"
          fi
      # The check can pass under a new edition that contradicts old rulings, so these get an issue of their own.
      - name: Report the rulings that a new edition may touch, once for each edition
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          npm run --silent outdated -- --json > "$RUNNER_TEMP/touched.json"
          edition=$(jq -r 'select(.changes != []) | .to' "$RUNNER_TEMP/touched.json")
          if [ -z "$edition" ]; then exit 0; fi
          title="Rulings to reread under the rules of $edition"
          number=$(gh issue list --state all --search "\"$title\" in:title" --json number --jq '.[0].number // empty')
          if [ -n "$number" ]; then exit 0; fi
          npm run --silent outdated -- --brief --limit 10 > "$RUNNER_TEMP/touched.txt"
          {
            echo "Run \`npm run outdated\` for the whole list, with the text of each rule and ruling."
            echo
            head -c 50000 "$RUNNER_TEMP/touched.txt" | sed 's/^/    /'
          } > "$RUNNER_TEMP/touched.md"
          gh issue create --title "$title" --body-file "$RUNNER_TEMP/touched.md"
