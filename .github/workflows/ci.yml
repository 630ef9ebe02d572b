name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  # A release must not stop halfway.
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        node: [20]
        script:
          - lint
          - typecheck
          - size
          - test:unit
          - test:e2e
          - test:long
          - test:live:emulator
          - test:install
          - check:packages
          # Without the one test that needs the shared data.
          - test:scale -t '^(?!compass)'
        include:
          - { node: 24, script: "test:unit" }
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: pnpm/action-setup@v4
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.node }}
          cache: pnpm
      # It installs OpenSearch and Valkey.
      - if: startsWith(matrix.script, 'test:scale')
        uses: mamba-org/setup-micromamba@v2
      - run: pnpm install --frozen-lockfile
      - run: pnpm ${{ matrix.script }}

  release:
    if: github.event_name == 'push'
    needs: test
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write
      pull-requests: write
    steps:
      - uses: actions/checkout@v5
      - uses: pnpm/action-setup@v4
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: pnpm install --frozen-lockfile
      # With changesets waiting, it opens a pull request that raises versions. Without, it publishes.
      - uses: changesets/action@v1
        with:
          publish: pnpm release
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
