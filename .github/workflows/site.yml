name: Test and publish

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      - uses: actions/cache@v4
        with:
          path: ~/.cache/coyote-playground
          key: toolchain-${{ hashFiles('native/toolchain/emscripten.ts', 'native/toolchain/sdl.ts') }}
      - run: |
          sudo apt-get update
          sudo apt-get install --yes ninja-build libgtest-dev clang clang-format-14 clang-tidy-19 mono-mcs mkdocs mkdocs-material
      - run: .ci/run

  publish:
    if: github.event_name == 'push'
    needs: test
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      - uses: actions/cache@v4
        with:
          path: ~/.cache/coyote-playground
          key: toolchain-${{ hashFiles('native/toolchain/emscripten.ts', 'native/toolchain/sdl.ts') }}
      - id: pages
        uses: actions/configure-pages@v5
      - run: npm run build
        env:
          COYOTE_BASE_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist
      - id: deploy
        uses: actions/deploy-pages@v4
