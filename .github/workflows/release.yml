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
  version:
    if: github.ref_type == 'tag'
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - run: rustup update stable
      - name: The tag is Cargo's version
        run: test "$GITHUB_REF_NAME" = "v$(scripts/version)"

  android:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
      - uses: gradle/actions/setup-gradle@v5
        with:
          gradle-version: 8.11.1
      - run: rustup update stable
      - name: Install the SDK platform
        run: |
          "$ANDROID_HOME/cmdline-tools/latest/bin/sdkmanager" 'platforms;android-36'
      - run: scripts/install-packages ninja-build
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
      - uses: actions/upload-artifact@v7
        with:
          name: android
          path: dist/*

  web:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - run: rustup update stable
      - run: scripts/build-web
      - run: tar --create --gzip --file dist/tinsel-traffic-web.tar.gz --directory dist web
      - uses: actions/upload-artifact@v7
        with:
          name: web
          path: dist/*.tar.gz

  deb:
    runs-on: ubuntu-24.04
    # The package needs at least the C library that it was built on, so that is an old one.
    container: rust:1-bookworm
    steps:
      - uses: actions/checkout@v7
      - run: scripts/build-deb
      - uses: actions/upload-artifact@v7
        with:
          name: deb
          path: dist/*.deb

  windows:
    runs-on: windows-latest
    steps:
      - uses: actions/checkout@v7
      - run: rustup update stable
      - run: cargo build --release --locked --bin tinsel-traffic
      - name: Pack
        run: |
          mkdir -p dist/tinsel-traffic
          cp target/release/tinsel-traffic.exe dist/tinsel-traffic
          python scripts/licences.py tinsel-traffic host-tuple >dist/tinsel-traffic/licences.txt
          cd dist
          7z a tinsel-traffic-windows.zip tinsel-traffic
      - uses: actions/upload-artifact@v7
        with:
          name: windows
          path: dist/*.zip

  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v7
      - run: rustup update stable
      - run: scripts/build-macos
      - uses: actions/upload-artifact@v7
        with:
          name: macos
          path: dist/*.zip

  draft:
    if: github.ref_type == 'tag'
    needs: [version, android, web, deb, windows, macos]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --title "$GITHUB_REF_NAME" dist/*
