name: Deploy

on:
  push:
    branches: [main]
  # GitHub drops a cache that goes unused for a week, so this runs half a week after the drift report, which reads it.
  schedule:
    - cron: "17 6 * * 4"
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 40
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      - uses: actions/configure-pages@v6
        id: pages
      - uses: ./.github/actions/official-data
      - run: npm run build
        env:
          JUDGECALL_REPOSITORY: ${{ github.server_url }}/${{ github.repository }}
          JUDGECALL_SITE: ${{ steps.pages.outputs.origin }}
          JUDGECALL_BASE: ${{ steps.pages.outputs.base_path }}/
      - uses: actions/cache/save@v5
        with:
          path: .data
          key: official-data-${{ github.run_id }}-${{ github.run_attempt }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/deploy-pages@v5
        id: deployment
