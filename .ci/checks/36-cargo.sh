# The crate can be packaged, and the command installed from the package and from git.
source .ci/routes.sh

make_repository
# Installing from the unpacked package verifies it as `cargo package` would, with dependencies that are built already.
(cd repository && cargo package --locked --no-verify)
version=$(cd repository && cargo pkgid | sed 's/.*[#@]//')
tar -xmf "$CARGO_TARGET_DIR/package/queens-$version.crate"
unoptimised cargo install --locked --root from-package --path "queens-$version"
unoptimised cargo install --locked --root from-git --git "$git_url" queens

for command in from-{package,git}/bin/queens; do
    [ "$($command count 8)" = 92 ]
    [ "$($command attackers --queens '[[0,1],[0,4]]' --king '[0,0]' | tr -d ' ')" = '[[0,1]]' ]
done

# The README's first command.
[[ $(unoptimised repository/examples/run.sh) == *"one of 92 solutions"*"attacked by 3 queens"* ]]
