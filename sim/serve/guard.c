#include "sim/serve/guard.h"

#include <arpa/inet.h>
#include <string.h>
#include <strings.h>

enum { MAX_HOST = 256, LOOPBACK_NETWORK = 127 };

/* Any port will do, since a tunnel or a proxy changes it. */
static bool is_port_or_nothing(const char *text)
{
    if (*text != ':')
        return *text == '\0';
    size_t digits = strspn(text + 1, "0123456789");
    return digits >= 1 && digits <= 5 && text[1 + digits] == '\0';
}

bool pt_is_loopback(const char *address)
{
    struct in_addr old;
    struct in6_addr modern;
    if (inet_pton(AF_INET, address, &old) == 1)
        return ntohl(old.s_addr) >> 24 == LOOPBACK_NETWORK;
    return inet_pton(AF_INET6, address, &modern) == 1 && IN6_IS_ADDR_LOOPBACK(&modern);
}

static bool is_our_address(const char *name, int family, const pt_site *site)
{
    struct in6_addr room;
    return inet_pton(family, name, &room) == 1 && (site->is_public || pt_is_loopback(name));
}

static bool is_our_host(const char *host, const pt_site *site)
{
    bool bracketed = host[0] == '[';
    const char *start = host + bracketed;
    size_t length = strcspn(start, bracketed ? "]" : ":");
    if (length >= MAX_HOST || (bracketed && start[length] != ']') ||
        !is_port_or_nothing(start + length + bracketed))
        return false;
    char name[MAX_HOST] = "";
    memcpy(name, start, length);
    if (bracketed)
        return is_our_address(name, AF_INET6, site);
    return is_our_address(name, AF_INET, site) || strcasecmp(name, "localhost") == 0 ||
           (site->host_name && strcasecmp(name, site->host_name) == 0);
}

bool pt_check_host(const pt_raw_request *raw, const pt_site *site, pt_error *error)
{
    return (raw->host && is_our_host(raw->host, site)) ||
           pt_fail(error, "Host: this server does not go by that name; use the address that it "
                          "printed, or start it with --host-name");
}

static bool is_origin_of(const char *origin, const char *scheme, const char *host)
{
    size_t length = strlen(scheme);
    return strncmp(origin, scheme, length) == 0 && strcasecmp(origin + length, host) == 0;
}

bool pt_check_origin(const pt_raw_request *raw, pt_error *error)
{
    bool is_own = !raw->origin || is_origin_of(raw->origin, "http://", raw->host) ||
                  is_origin_of(raw->origin, "https://", raw->host);
    /* A browser sends no Origin with an image or a script, but does say where it is from. */
    const char *site = raw->fetch_site;
    bool is_foreign = site && strcmp(site, "same-origin") != 0 && strcmp(site, "none") != 0;
    return (is_own && !is_foreign) ||
           pt_fail(error, "Origin: only this server's own pages may ask that");
}
