#include "sim/realtime/client/keyboard.h"

enum { ESCAPE = 0x1b, END_OF_INPUT = 4 };

/* By player, in the order of pt_key. One who is alone has both sets, and the arrows. */
static const char letters[PT_MOST_AT_KEYBOARD][PT_KEYS + 1] = {"wsad ", "kjhl."};
static const char arrow_endings[] = "ABDC";

static pt_keystroke find_key(const char *set, char byte, int player)
{
    const char *found = byte ? strchr(set, byte) : NULL;
    return found ? (pt_keystroke){PT_TYPED_KEY, player, (pt_key)(found - set)} : (pt_keystroke){0};
}

static pt_keystroke read_letter(const pt_keyboard *keyboard, char byte)
{
    if (byte >= 'A' && byte <= 'Z')
        byte = (char)(byte - 'A' + 'a');
    if (byte == '\r' || byte == '\n' || byte == 'y')
        return (pt_keystroke){.kind = PT_TYPED_YES};
    if (byte == 'n')
        return (pt_keystroke){.kind = PT_TYPED_NO};
    if (byte == 'q' || byte == END_OF_INPUT)
        return (pt_keystroke){.kind = PT_TYPED_QUIT};
    pt_keystroke stroke = find_key(letters[0], byte, 0);
    return stroke.kind ? stroke : find_key(letters[1], byte, keyboard->players - 1);
}

/* An arrow is ESC [ A or ESC O A, with numbers before its letter if Shift or Ctrl is down. */
pt_keystroke pt_keyboard_read(pt_keyboard *keyboard, char byte)
{
    bool was_in_sequence = keyboard->state == PT_IN_SEQUENCE;
    bool opens = keyboard->state == PT_AFTER_ESCAPE && (byte == '[' || byte == 'O');
    bool goes_on = was_in_sequence && ((byte >= '0' && byte < '@') || byte == '[');
    if (byte == ESCAPE || opens || goes_on) {
        keyboard->state = byte == ESCAPE ? PT_AFTER_ESCAPE : PT_IN_SEQUENCE;
        return (pt_keystroke){0};
    }
    keyboard->state = PT_BETWEEN_KEYS;
    return was_in_sequence ? find_key(arrow_endings, byte, keyboard->players - 1)
                           : read_letter(keyboard, byte);
}

void pt_keyboard_add_help(const pt_keyboard_seats *seats, uint32_t keys, pt_text *out)
{
    bool fires = keys >> PT_KEY_FIRE & 1;
    if (seats->count == 1)
        pt_text_printf(out, "Seat %d: arrows, WASD or HJKL%s", seats->seats[0] + 1,
                       fires ? ", space" : "");
    else
        pt_text_printf(out, "Seat %d: WASD%s   Seat %d: arrows%s", seats->seats[0] + 1,
                       fires ? ", space" : "", seats->seats[1] + 1, fires ? ", dot" : "");
}
