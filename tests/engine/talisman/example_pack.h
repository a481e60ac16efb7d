/* The pack that the examples of example.h are played with. */
#ifndef PT_TESTS_ENGINE_TALISMAN_EXAMPLE_PACK_H
#define PT_TESTS_ENGINE_TALISMAN_EXAMPLE_PACK_H

#include <jansson.h>

/* The caller owns the result. */
json_t *create_example_pack(void);

/* Replaces the value at `path`. `json` is written as for parse_test_json. */
void edit_pack(json_t *pack, const char *path, const char *json);

#endif
