/* The shipped Talisman pack, for tests. */
#ifndef PT_TESTS_ENGINE_TALISMAN_PACK_H
#define PT_TESTS_ENGINE_TALISMAN_PACK_H

#include <jansson.h>

/* Its files joined into one document, which the caller owns. */
json_t *talisman_pack(void);

#endif
