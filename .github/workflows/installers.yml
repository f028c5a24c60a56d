name: Installers

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: ubuntu-24.04
            app: release/linux-unpacked/last-plateau
            display: xvfb-run --auto-servernum
          - os: windows-2025
            app: release/win-unpacked/Last Plateau.exe
          - os: macos-15
            app: release/mac-arm64/Last Plateau.app/Contents/MacOS/Last Plateau
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
      - run: npm ci
      - run: npm run dist -- "-c.extraMetadata.homepage=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
        shell: bash
      - name: Let Chromium's sandbox make its namespaces
        if: runner.os == 'Linux'
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - name: Start the packaged app
        run: ${{ matrix.display }} npx playwright test --project=package window
        env:
          LAST_PLATEAU_APP: ${{ matrix.app }}
      - uses: actions/upload-artifact@v4
        with:
          name: last-plateau-${{ runner.os }}
          path: release/last-plateau-*
          if-no-files-found: error
