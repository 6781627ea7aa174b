# Builds every package. For a version tag, it also attaches them to a draft release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  android:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
      - uses: gradle/actions/setup-gradle@v4
        with:
          gradle-version: 8.11.1
      - run: rustup update stable
      - name: Install the SDK platform
        run: |
          "$ANDROID_HOME/cmdline-tools/latest/bin/sdkmanager" 'platforms;android-36'
      - name: Build and sign
        env:
          KEYSTORE_BASE64: ${{ secrets.ANDROID_KEYSTORE_BASE64 }}
          ANDROID_KEYSTORE: ${{ runner.temp }}/release.keystore
          ANDROID_KEYSTORE_PASSWORD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
          ANDROID_KEY_ALIAS: ${{ secrets.ANDROID_KEY_ALIAS }}
          ANDROID_KEY_PASSWORD: ${{ secrets.ANDROID_KEY_PASSWORD }}
        run: |
          : "${KEYSTORE_BASE64:?the secret ANDROID_KEYSTORE_BASE64 is not set}"
          base64 --decode <<<"$KEYSTORE_BASE64" >"$ANDROID_KEYSTORE"
          scripts/build-android apk
          scripts/build-android aab
      - uses: actions/upload-artifact@v4
        with:
          name: android
          path: dist/*

  web:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable
      - run: scripts/build-web
      - run: tar --create --gzip --file dist/tinsel-traffic-web.tar.gz --directory dist web
      - uses: actions/upload-artifact@v4
        with:
          name: web
          path: dist/*.tar.gz

  deb:
    # The package needs at least the C library that it was built on.
    runs-on: ubuntu-22.04
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable
      - run: scripts/build-deb
      - uses: actions/upload-artifact@v4
        with:
          name: deb
          path: dist/*.deb

  desktop:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: windows, runner: windows-latest, program: tinsel-traffic.exe }
          - { name: macos, runner: macos-latest, program: tinsel-traffic }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable
      - run: cargo build --release --locked --bin tinsel-traffic
      - name: Pack
        run: |
          mkdir -p dist/tinsel-traffic
          cp target/release/${{ matrix.program }} dist/tinsel-traffic
          python scripts/licences.py tinsel-traffic host-tuple >dist/tinsel-traffic/licences.txt
          cd dist
          7z a tinsel-traffic-${{ matrix.name }}.zip tinsel-traffic
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: dist/*.zip

  draft:
    if: github.ref_type == 'tag'
    needs: [android, web, deb, desktop]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --title "$GITHUB_REF_NAME" dist/*
