# The C and C++ tests are clean, leaks included, under AddressSanitizer with UBSan, and under Valgrind. They use the
# library that `cargo test` built: the sanitizers see its allocations and copies, and Valgrind its every access.
source .ci/common.sh

need_packages valgrind
export work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

check() {
    local tool=$1 source=$2 program=$work/$1-${2##*/}.out libraries=$PWD/target/debug/deps
    local compile=(gcc -std=c99) link=("$libraries/libqueens.so") run=() arguments=()
    case $source in
        *.cpp) compile=(g++ -std=c++17) arguments=("$(mktemp -d -p "$work")") ;;
        */thread_locals.c) ;;
        */unload.c) link=() arguments=("$libraries/libqueens.so") ;;
        */hosted/*) link=("$(<c_tests/hosted/scarcity.flags)" "$libraries/libqueens.a") arguments=(2) ;;
    esac
    if [ "$tool" = valgrind ]; then
        run=(valgrind -q --error-exitcode=99 --leak-check=full --fair-sched=yes --read-inline-info=no)
        # Valgrind reads the library's symbols again at each of the thousand loads.
        [[ $source != */unload.c ]] || arguments+=(3)
    else
        compile+=(-fsanitize=address,undefined -fno-sanitize-recover=all)
    fi
    local started=$SECONDS
    "${compile[@]}" -g -Iinclude "$source" "${link[@]}" -lpthread -ldl -lm -o "$program" &&
        "${run[@]}" "$program" "${arguments[@]}" >"$program.log" 2>&1 ||
        { echo "$source fails under $tool:"; tail -40 "$program.log"; return 1; }
    echo "$source under $tool: $((SECONDS - started)) s"
}
export -f check

for tool in valgrind sanitizers; do
    printf "$tool %s\n" c_tests/hosted/*.c c_tests/*.c c_tests/wrapper.cpp
done | xargs -P "$(nproc)" -L 1 bash -c 'check "$@"' check
