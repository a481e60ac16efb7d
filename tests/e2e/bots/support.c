#include "tests/e2e/bots/support.h"

#include <limits.h>
#include <stdlib.h>
#include <unistd.h>

int export_project(void **state)
{
    (void)state;
    char root[PATH_MAX];
    return getcwd(root, sizeof root) ? setenv("PROJECT", root, 1) : -1;
}

void write_bot(const char *on_act)
{
    pt_text script = {0};
    pt_text_printf(&script,
                   "games=0\n"
                   "while read -r line; do\n"
                   "  case $line in\n"
                   "  '{\"type\":\"start\"'*)\n"
                   "    games=$((games + 1)) seat=${line#*'\"seat\":'}; seat=${seat%%%%,*} ;;\n"
                   "  '{\"type\":\"act\"'*) %s\n"
                   "    ;;\n"
                   "  esac\n"
                   "done\n",
                   on_act);
    write_text("bot.sh", keep_text(&script));
}

int games_ending(const char *end)
{
    json_t *ends = value_at(parse_strict(read_text("r/summary.json")), "ends");
    return (int)json_integer_value(json_object_get(ends, end));
}
