name: Deploy

on:
  push:
    branches: [main]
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
      - uses: actions/configure-pages@v5
        id: pages
      # Keeps the earlier editions, from which the site shows what changed.
      - uses: actions/cache@v4
        with:
          path: .data
          key: official-data-${{ github.run_id }}
          restore-keys: official-data-
      - run: npm run sync
      - run: npm run build
        env:
          JUDGECALL_REPOSITORY: ${{ github.server_url }}/${{ github.repository }}
          JUDGECALL_SITE: ${{ steps.pages.outputs.origin }}
          JUDGECALL_BASE: ${{ steps.pages.outputs.base_path }}/
      - uses: actions/upload-pages-artifact@v4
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
      - uses: actions/deploy-pages@v4
        id: deployment
