# cmake --install lays out everything, and pkg-config, find_package and FetchContent each lead to a program that runs.
source .ci/routes.sh

need_packages cmake pkg-config man-db zsh
install_with_cmake
use_installation
cp -r "$root/examples" .

version=$(pkg-config --modversion queens)
soname=libqueens.so.${version%%.*}
[ "$("$prefix/bin/queens" --version)" = "queens $version" ]
[ "$("$prefix/bin/queens" count 8)" = 92 ]
[ "$(readlink "$prefix/lib/libqueens.so")" = "libqueens.so.$version" ]
[ "$(readlink "$prefix/lib/$soname")" = "libqueens.so.$version" ]
[[ $(readelf -d "$prefix/lib/libqueens.so") == *"soname: [$soname]"* ]]
[[ $(readelf -S "$prefix/lib/libqueens.so") != *.symtab* ]]
echo "The stripped library has $(wc -c <"$prefix/lib/libqueens.so") bytes."

[[ $(MANPATH=$prefix/share/man man queens) == *queens-count* ]]
[[ $(MANPATH=$prefix/share/man man queens-count) == *--unique* ]]
complete_count='source "$0"; COMP_WORDS=(queens count --un) COMP_CWORD=2; _queens queens --un count; echo $COMPREPLY'
[ "$(bash -c "$complete_count" "$prefix/share/bash-completion/completions/queens")" = --unique ]
zsh -n "$prefix/share/zsh/site-functions/_queens"
grep -q 'complete -c queens' "$prefix/share/fish/vendor_completions.d/queens.fish"

cc -std=c99 -Wall -Wextra -pedantic -Werror examples/tour.c $(pkg-config --cflags --libs queens) -o dynamic
expect_tour env LD_LIBRARY_PATH="$prefix/lib" ./dynamic
cc -static examples/tour.c $(pkg-config --static --cflags --libs queens) -o static
expect_tour ./static

# Builds the example project, with a setting that says where queens is, and runs its programs.
consume() {
    cmake -S examples/cmake -B "$1" --log-level=WARNING "$2"
    cmake --build "$1" -j 2 >/dev/null
    for program in tour_c tour_static tour_cpp; do expect_tour "$1/$program"; done
}
consume found -DCMAKE_PREFIX_PATH="$prefix"
[[ $(readelf -d found/tour_c) == *"[$soname]"* && $(readelf -d found/tour_static) != *libqueens* ]]
make_repository
unoptimised consume fetched -DQUEENS_GIT_URL="$git_url"
