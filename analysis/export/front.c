#include "analysis/export/front.h"

#include "analysis/export/fields.h"
#include "analysis/export/html.h"

void pt_front_add_title(pt_text *out, const json_t *summary)
{
    pt_html_add(out, pt_field_text(summary, "game"));
}

void pt_front_add_header(pt_text *out, const json_t *summary)
{
    pt_html_add_element(out, "h1", NULL, pt_field_text(summary, "game"));
}

void pt_front_add_findings(pt_text *out, const json_t *summary, const char *replay)
{
    const json_t *findings = json_object_get(summary, "findings");
    for (size_t i = 0; i < json_array_size(findings); i++)
        pt_html_add_element(out, "p", NULL, pt_field_text(json_array_get(findings, i), "text"));
    pt_html_add_element(out, "code", NULL, replay);
}
