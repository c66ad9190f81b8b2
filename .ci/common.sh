# Sourced by each check, from the project's root.
set -euo pipefail

# Installs those of these Debian packages that are missing.
need_packages() {
    dpkg -s "$@" >/dev/null 2>&1 && return
    local sudo=
    [ "$(id -u)" = 0 ] || sudo=sudo
    $sudo apt-get update -qq
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "$@" >/dev/null
}
