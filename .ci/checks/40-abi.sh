# Nothing in abi/baseline.txt has been removed or changed. Additions are allowed.
source .ci/common.sh

library=target/debug/deps/libqueens.so
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

# Sets $lost to the lines of the baseline that this header and library lack.
compare() {
    abi/describe.sh "$1" "$2" >"$work/now"
    lost=$(LC_ALL=C comm -23 abi/baseline.txt "$work/now")
}

compare include/queens.h "$library"
[ -z "$lost" ] || { printf 'The ABI has lost:\n%s\n' "$lost"; exit 1; }
LC_ALL=C comm -13 abi/baseline.txt "$work/now" | sed 's/^/not in the baseline yet (see abi\/describe.sh): /'

# The check itself must notice each kind of break, and let an addition pass.
after_edit() {
    sed -E "$1" include/queens.h >"$work/queens.h"
    compare "$work/queens.h" "$library"
}
for edit in 's/QUEENS_STOPPED 2/QUEENS_STOPPED 12/' '/^queens_status queens_count\(/d' \
    's/queens_count\(uint32_t/queens_count(uint64_t/' 's/uint64_t low;/uint64_t high;/; t; s/uint64_t high;/uint64_t low;/' \
    's/^  double fraction;/&\n  double more;/' 's/double fraction\);/float fraction);/'; do
    after_edit "$edit"
    [ -n "$lost" ] || { echo "The check missed this break: $edit"; exit 1; }
done
echo 'void queens_version(void) {}' | gcc -x c -shared -o "$work/other.so" -
compare include/queens.h "$work/other.so"
grep -qx 'symbol queens_count' <<<"$lost"
after_edit 's/^#define QUEENS_OK 0/&\n#define QUEENS_NEW 11\nint queens_new(void);/'
[ -z "$lost" ]
