# Node calls the installed library through koffi.
source .ci/routes.sh

command -v npm >/dev/null || need_packages nodejs npm
use_installation
cp "$root"/examples/node/{package.json,tour.mjs} .
npm install --no-audit --no-fund --loglevel=error
expect_tour env LD_LIBRARY_PATH="$prefix/lib" node tour.mjs
