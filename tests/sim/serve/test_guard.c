#include "sim/serve/guard.h"
#include "tests/support/testing.h"

static bool is_served(const char *host, bool is_public)
{
    return pt_check_host(&(pt_raw_request){.host = host}, &(pt_site){.is_public = is_public},
                         &(pt_error){0});
}

static void a_public_server_takes_any_address_but_no_other_name(void **state)
{
    (void)state;
    assert_true(is_served("192.0.2.1:7473", true));
    assert_true(is_served("[2001:db8::1]:7473", true));
    assert_false(is_served("192.0.2.1:7473", false));
    assert_false(is_served("[2001:db8::1]:7473", false));
    assert_false(is_served("192.0.2.1.other.test", true));
    assert_false(is_served("", true));
    assert_false(is_served(NULL, true));
}

static void listening_everywhere_is_not_loopback(void **state)
{
    (void)state;
    assert_true(pt_is_loopback("127.0.0.2"));
    assert_true(pt_is_loopback("::1"));
    assert_false(pt_is_loopback("0.0.0.0"));
    assert_false(pt_is_loopback("::"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_public_server_takes_any_address_but_no_other_name),
        cmocka_unit_test(listening_everywhere_is_not_loopback),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
