#!/usr/bin/env bash
# The playground works in Firefox and in WebKitGTK, which has Safari's engine. What all its pages share, such as links
# and printing, works in Chromium.
cd "$(dirname "$0")/../.." || exit
source .ci/common.sh

need_packages chromium firefox-esr webkit2gtk-driver xvfb xauth
# Debian has no driver for Firefox.
need_conda_packages "$root/target/geckodriver" geckodriver
export PATH=$root/target/geckodriver/bin:$PATH
use_oldest_rust

cd js
npm run site
node --test test/browser/shared.test.js
xvfb-run --auto-servernum --server-args='-screen 0 1280x900x24' npm run test:engines
