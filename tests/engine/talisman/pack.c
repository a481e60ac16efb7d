#include "tests/engine/talisman/pack.h"

#include "sim/load/pack.h"
#include "tests/support/testing.h"

json_t *talisman_pack(void)
{
    pt_error error = {0};
    pt_source source = {0};
    pt_pack pack = {0};
    if (pt_source_find(&source, "talisman", &error))
        pt_pack_load(&pack, &source, &error);
    json_t *json = json_incref(pack.json);
    pt_pack_free(&pack);
    pt_source_free(&source);
    assert_no_error(&error);
    return json;
}
