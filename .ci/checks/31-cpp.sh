# The installed C++ headers pass their tests: with GCC as C++17 under the sanitizers, and with Clang as C++20.
source .ci/routes.sh

need_packages clang pkg-config
use_installation
cp "$root"/c_tests/{wrapper.cpp,harness.h} .

test_with() {
    "$@" -Wall -Wextra -pedantic -Wconversion -Wshadow -Werror -pthread wrapper.cpp \
        $(pkg-config --cflags --libs queens) -o "$1-test"
    mkdir "$1-checkpoints"
    LD_LIBRARY_PATH=$prefix/lib "./$1-test" "$1-checkpoints"
}
test_with g++ -std=c++17 -fsanitize=address,undefined -fno-sanitize-recover=all &
gcc_job=$!
test_with clang++ -std=c++20
wait $gcc_job
