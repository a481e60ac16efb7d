/* Makes report.html from any summary, for the browser tests and for work on the page itself.
 * Usage: render-page SUMMARY FOLDER COMMAND [REPLAY] */
#include "sim/export/export.h"

#include <stdio.h>

int main(int argc, char **argv)
{
    if (argc < 4 || argc > 5) {
        fputs("usage: render-page SUMMARY FOLDER COMMAND [REPLAY]\n", stderr);
        return PT_BAD_INPUT;
    }
    pt_error error = {0};
    json_error_t fault;
    json_t *summary = json_load_file(argv[1], 0, &fault);
    if (summary)
        pt_export_page(argv[2], summary, argv[3], argv[4], &error);
    else
        pt_fail(&error, "%s: %s", argv[1], fault.text);
    if (pt_failed(&error))
        fprintf(stderr, "render-page: %s\n", error.message);
    json_decref(summary);
    return (int)error.status;
}
