# The npm package is built by the oldest supported Rust, is lint-free and typed, passes its tests, and works from its
# tarball. The playground works in Chromium, and the programs that it shows run.
source .ci/routes.sh
shopt -s extglob

command -v npm >/dev/null || need_packages nodejs npm
need_packages chromium
use_installation
cp -r "$root/python/queens" .
cp "$prefix/lib/libqueens.so" queens
use_oldest_rust
export npm_config_loglevel=error npm_config_audit=false npm_config_fund=false

(
    cd "$root/js"
    npm ci
    RUSTFLAGS="-D warnings" npm pack --pack-destination "$work"
    npm run lint
    npm test
    node scripts/site.js
    # .ci/slow/browsers.sh runs the one that is left out.
    node --test --test-concurrency=1 test/browser/!(shared).test.js
    LD_LIBRARY_PATH=$prefix/lib PYTHONPATH=$work npm run test:programs
)

echo '{ "type": "module" }' >package.json
npm install --offline ./libqueens-*.tgz
cp "$root/examples/tour.mjs" .
expect_tour node tour.mjs
[ "$(node --input-type=commonjs -p 'String(require("libqueens").count(8))')" = 92 ]

# A user's TypeScript sees the types.
cat >typed.ts <<'END'
import queens, { type Square } from "libqueens";
export const total: bigint = await queens.background.count({ n: 8 }, { signal: AbortSignal.timeout(1000) });
export const found: Square[] = queens.attackers([[0, 1]], [0, 0]);
// @ts-expect-error: a count takes no seed.
queens.count(8, { seed: 1 });
END
"$root/js/node_modules/.bin/tsc" --strict --noEmit --module nodenext typed.ts

compressed=$(gzip -9 <node_modules/libqueens/dist/queens.wasm | wc -c)
echo "queens.wasm: $compressed bytes with gzip"
