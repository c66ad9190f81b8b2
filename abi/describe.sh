#!/usr/bin/env bash
# describe.sh HEADER LIBRARY: prints the ABI on a 64-bit Linux, one fact a line, sorted. It needs GCC.
# To record additions: abi/describe.sh include/queens.h target/debug/deps/libqueens.so > abi/baseline.txt
set -euo pipefail
header=$1 library=$2 work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

# A program that prints each struct's size, and each field's place and type.
layouts() {
    echo '#include <stdio.h>'
    echo 'int main(void) {'
    awk '/^typedef struct .*\{/ { name = $3; next }
         name && /^}/ {
             printf "printf(\"struct %s: %%zu bytes, aligned to %%zu, %d fields\\n\", sizeof(%s), _Alignof(%s));\n",
                 name, fields, name, name
             name = ""; fields = 0
         }
         name && /^ *[a-z].*;$/ {
             sub(/;/, ""); $1 = $1; fields++; field = $NF; gsub(/\*|\[.*/, "", field)
             printf "printf(\"field of %s at %%zu: %s\\n\", offsetof(%s, %s));\n", name, $0, name, field
         }' "$header"
    echo '}'
}

layouts | gcc -x c -include "$header" -aux-info "$work/prototypes" -o "$work/layouts" -
{
    "$work/layouts"
    # The compiler's own rendering, which has no parameter names.
    sed -nE 's|^/\*.*\*/ extern (.*queens_.*);$|function \1|p' "$work/prototypes"
    grep -E '^typedef .*;$' "$header"
    gcc -E -dM "$header" | grep '^#define QUEENS_.* .' | grep -v '^#define QUEENS_VERSION_'
    nm -D --defined-only "$library" | awk '{ print "symbol", $3 }'
} | LC_ALL=C sort
