#!/bin/sh
# Fails if the engine's objects have a writable global, or use a symbol from outside that is not
# known to be free of I/O, clocks, the environment and exits.
# Usage: tools/check-purity.sh OBJECT...
set -eu

memory='malloc|calloc|realloc|aligned_alloc|free|mem(chr|cmp|cpy|move|set)|qsort|bsearch'
strings='str(n?len|n?cmp|r?chr|str|c?spn|pbrk|n?dup|tou?ll?)|v?snprintf'
exact_maths='l?l?abs|fabs|fmin|fmax|floor|ceil|sqrt'
json='json_.*'
# Not the loaders of files, nor the libraries for I/O, the system and packages.
lua='lua_.*|luaL_(check.*|error|loadbuffer|newstate|register)|luaJIT_setmode|pt_runtime_file(s|_count)'
lua="$lua|luaopen_(base|string|table|math|bit|debug|jit|ffi)"
compiler='_GLOBAL_OFFSET_TABLE_|__stack_chk_(fail|guard)|__(popcount|ctz|clz|mulo|u?div|u?mod)[sdt]i[234]'
pure="^(__isoc23_)?($memory|$strings|$exact_maths|$json|$lua|$compiler)\$"
impure_json='^json_((load|dump)(f|fd|_file)|object_seed|set_alloc_funcs)$'

symbols=$(nm --format=sysv --print-file-name "$@")

printf '%s\n' "$symbols" | awk -F '|' -v pure="$pure" -v impure_json="$impure_json" '
function fail(message) {
    print message
    failed = 1
}

NF == 7 {
    sub(/ +$/, "", $1)
    symbol = object = $1
    sub(/.*:/, "", symbol)
    sub(/:[^:]*$/, "", object)
    if ($7 == "*UND*")
        user_of[symbol] = object
    else if ($3 ~ /[A-Z]/)
        defined[symbol] = 1
    # Constant tables of pointers are in .data.rel.ro, which only the loader writes.
    if ($7 ~ /^(\.[st]?(data|bss)|\*COM\*)/ && $7 !~ /^\.data\.rel\.ro/)
        fail(object ": " symbol " is a writable global")
}

END {
    for (symbol in user_of) {
        if (!(symbol in defined) && (symbol !~ pure || symbol ~ impure_json))
            fail(user_of[symbol] ": uses " symbol ", which tools/check-purity.sh does not list as pure")
    }
    exit failed
}' >&2
