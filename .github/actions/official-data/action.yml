name: Official data
description: Syncs the newest rules, cards and rulings, or else keeps those of the last deployment.

runs:
  using: composite
  steps:
    # The last deployment's data has the earlier editions, from which the site shows what changed.
    - uses: actions/cache/restore@v5
      id: cache
      with:
        path: .data
        key: official-data-${{ github.run_id }}
        restore-keys: official-data-
    - shell: bash
      env:
        RESTORED: ${{ steps.cache.outputs.cache-matched-key }}
      run: |
        if npm run sync; then exit 0; fi
        if [ -z "$RESTORED" ]; then exit 1; fi
        echo "::warning::The sync failed, so this run uses the official data of the last deployment."
