# Prints each declaration of a public header on one line, without its comments. A struct's members
# and an enum's come one a line, after their type's name and their place in it.

function tidy(text) {
    gsub(/[ \t]+/, " ", text)
    sub(/^ /, "", text)
    sub(/ $/, "", text)
    return text
}

function without_comments(text,    start, rest) {
    while ((start = index(text, "/*")) > 0) {
        rest = substr(text, start)
        text = substr(text, 1, start - 1) substr(rest, index(rest, "*/") + 2)
    }
    return text
}

# `head` and `tail` stand before and after the braces.
function print_members(head, body, tail,    members, count, i) {
    count = split(body, members, head ~ /enum/ ? "," : ";")
    for (i = 1; i <= count; i++) {
        if (tidy(members[i]) == "")
            continue
        if (head ~ /enum/)
            print "enum", tidy(members[i])
        else
            printf "%s %02d %s\n", tidy(head " " tail), i, tidy(members[i])
    }
}

/^#ifdef __cplusplus/, /^#endif/ { next }
/\\$/ { sub(/\\$/, ""); continued = continued $0; next }
{ $0 = continued $0; continued = "" }
/^#define [^ ]+ / { print tidy(without_comments($0)) }
/^#/ { next }
{ code = code " " $0 }

END {
    code = without_comments(code)
    while (match(code, /^[^;{]*([{][^}]*[}][^;]*)?;/)) {
        declaration = substr(code, 1, RLENGTH - 1)
        code = substr(code, RLENGTH + 1)
        if (split(declaration, parts, /[{}]/) == 3)
            print_members(parts[1], parts[2], parts[3])
        else
            print tidy(declaration)
    }
}
