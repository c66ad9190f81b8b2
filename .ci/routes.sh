# Sourced by the checks that install queens and call it as a stranger would. It leaves them in an empty folder
# outside the checkout, with the checkout in $root.
source .ci/common.sh

# Every route builds queens itself, but here, so that the dependencies are compiled once.
export CARGO_TARGET_DIR=$root/target/routes
export CARGO_TERM_QUIET=true
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
set -E
trap 'echo "${BASH_SOURCE[0]}:$LINENO: failed: $BASH_COMMAND" >&2' ERR
cd "$work"

# For a route that tests only how the source arrives: optimising would take most of its time.
unoptimised() {
    CARGO_PROFILE_RELEASE_OPT_LEVEL=0 CARGO_PROFILE_DEV_OPT_LEVEL=0 "$@"
}

# Makes a git repository of the checkout as it stands, committed or not, and names it in $git_url.
make_repository() {
    mkdir repository
    git -C "$root" ls-files -z --cached --others --exclude-standard |
        tar -C "$root" --null -T - --ignore-failed-read -c | tar -C repository -xm
    git -C repository init -q -b main
    git -C repository add -A
    git -C repository -c user.name=ci -c user.email=ci@example.invalid commit -qm snapshot
    git_url=file://$work/repository
}

# Builds with CMake and installs under DESTDIR, into $CARGO_TARGET_DIR/installed.
install_with_cmake() {
    need_packages cmake
    rm -rf "$CARGO_TARGET_DIR/installed"
    cmake -S "$root" -B build-queens --log-level=WARNING -DCMAKE_INSTALL_LIBDIR=lib
    cmake --build build-queens
    DESTDIR=$CARGO_TARGET_DIR/installed cmake --install build-queens --prefix /opt/queens --strip >/dev/null
    rm -r build-queens
}

# Moves a copy of the last installation to $prefix, where it was never meant to be, and points the tools at it.
use_installation() {
    [ -d "$CARGO_TARGET_DIR/installed" ] || install_with_cmake
    prefix=$work/moved
    cp -a "$CARGO_TARGET_DIR/installed/opt/queens" "$prefix"
    export PKG_CONFIG_PATH=$prefix/lib/pkgconfig
}

# Runs one language's tour, which must print what every other does.
expect_tour() {
    "$@" >tour.out
    diff - tour.out <<'END'
8 queens: 92 solutions
with a queen at (0, 1): 1 3 5 0 2 4
refused: square (6, 0) is off the 6x6 board
attacker: 0 1
attacker: 1 0
END
}
