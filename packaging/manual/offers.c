#include "packaging/manual/manual.h"

offer offer_for_flag(const pt_flag *flag)
{
    static const struct {
        const char *value;
        offer offered;
    } known[] = {{"FILE", OFFER_FILES},      {"FILE.so", OFFER_FILES}, {"DIR", OFFER_FOLDERS},
                 {"OUT", OFFER_FOLDERS},     {"GAME", OFFER_GAMES},    {"SPEC", OFFER_AGENTS},
                 {"LEVEL", OFFER_LOG_LEVELS}};
    for (int i = 0; flag->value && i < PT_COUNT(known); i++) {
        if (strcmp(flag->value, known[i].value) == 0)
            return known[i].offered;
    }
    return OFFER_NOTHING;
}

offer offer_for_operand(const pt_command *command)
{
    const char *operand = command->operand;
    if (!operand)
        return OFFER_NOTHING;
    if (strstr(operand, "a game"))
        return OFFER_GAMES;
    if (strstr(operand, "file") || strstr(operand, "saved"))
        return OFFER_FILES;
    return strstr(operand, "folder") ? OFFER_FOLDERS : OFFER_NOTHING;
}

int short_help_length(const pt_flag *flag)
{
    size_t length = strcspn(flag->help, ";");
    const char *aside = strstr(flag->help, " (");
    return (int)(aside && aside < flag->help + length ? (size_t)(aside - flag->help) : length);
}
