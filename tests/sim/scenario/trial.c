#include "tests/sim/scenario/trial.h"

#include "sim/scenario/report.h"
#include "sim/scenario/suite.h"

const char *assert_file_gives(const char *path, pt_status status, const char *part)
{
    pt_error error = {0};
    pt_suite *suite = pt_suite_create(&(pt_suite_options){.catalogue = pt_catalogue});
    pt_suite_run_path(suite, path, &error);
    pt_text text = {0};
    pt_scenario_report(pt_suite_results(suite), false, false, &text);
    const char *report = keep_text(&text);
    pt_status found = pt_suite_status(suite);
    pt_suite_destroy(suite);
    assert_no_error(&error);
    if (found != status)
        fail_msg("expected status %d with \"%s\", found %d:\n%s", status, part, found, report);
    assert_contains(report, part);
    return report;
}

const char *assert_gives(const char *scenario, pt_status status, const char *part)
{
    write_json("s.json", scenario);
    return assert_file_gives("s.json", status, part);
}
