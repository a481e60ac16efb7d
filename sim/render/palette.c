#include "sim/render/palette.h"

static const pt_paint paints[PT_COLOUR_COUNT] = {
    [PT_NO_COLOUR] = {"#e9e4d8", "#2b2a28", false, 253, 16, 0, "o", " "},
    [PT_WHITE] = {"#ffffff", "#2b2a28", false, 231, 16, 0, "○", " "},
    [PT_BLACK] = {"#2b2a28", "#151413", true, 16, 16, 0, "●", "█"},
    [PT_GREY] = {"#74777c", "#55585c", true, 243, 240, 245, "o", "▓"},
    [PT_RED] = {"#d03a32", "#a3211b", true, 160, 124, 203, "R", "r"},
    [PT_ORANGE] = {"#f0922f", "#9c5208", false, 208, 130, 208, "O", "o"},
    [PT_YELLOW] = {"#f5ce3e", "#7f6500", false, 220, 94, 220, "Y", "y"},
    [PT_GREEN] = {"#2e8644", "#1d6330", true, 28, 22, 34, "G", "g"},
    [PT_TEAL] = {"#13838a", "#0b6065", true, 30, 23, 37, "T", "t"},
    [PT_BLUE] = {"#2c66c9", "#1b4896", true, 20, 19, 33, "B", "b"},
    [PT_PURPLE] = {"#8250c4", "#5d3496", true, 98, 55, 135, "P", "p"},
    [PT_PINK] = {"#f09bbf", "#a83268", false, 211, 125, 211, "K", "k"},
    [PT_BROWN] = {"#8a5c36", "#613e21", true, 94, 58, 130, "N", "n"},
    [PT_LIGHT] = {"#f0dcb8", "#75603a", false, 180, 94, 180, "o", " "},
    [PT_DARK] = {"#b98c62", "#6b4a2b", false, 137, 94, 137, "o", "░"},
    [PT_SAND] = {"#f3e5b5", "#756528", false, 223, 94, 223, "o", " "},
    [PT_GRASS] = {"#c3dca0", "#476627", false, 151, 22, 151, "o", "."},
    [PT_WATER] = {"#b5d8ec", "#2a607f", false, 153, 24, 153, "o", "~"},
    [PT_STONE] = {"#cdcbc8", "#5c5a57", false, 250, 240, 250, "o", ":"},
    [PT_CLAY] = {"#e2ab8c", "#87492a", false, 174, 88, 174, "o", "▒"},
    [PT_FIRST_SEAT_COLOUR] = {"#d03a32", "#a3211b", true, 160, 124, 203, "X", "1"},
    {"#f5ce3e", "#7f6500", false, 220, 94, 220, "O", "2"},
    {"#2c66c9", "#1b4896", true, 26, 19, 33, "3", "3"},
    {"#2e8644", "#1d6330", true, 28, 22, 34, "4", "4"},
    {"#8250c4", "#5d3496", true, 98, 55, 135, "5", "5"},
    {"#f0922f", "#9c5208", false, 208, 130, 208, "6", "6"},
    {"#13838a", "#0b6065", true, 30, 23, 37, "7", "7"},
    {"#f09bbf", "#a83268", false, 211, 125, 211, "8", "8"},
    {"#8a5c36", "#613e21", true, 94, 58, 130, "9", "9"},
    {"#a9d34a", "#52700f", false, 149, 64, 149, "A", "A"},
    {"#7cc7f2", "#1d6894", false, 117, 24, 117, "B", "B"},
    {"#74777c", "#55585c", true, 243, 240, 245, "C", "C"},
};

const pt_paint *pt_paint_of(pt_colour colour)
{
    return &paints[colour];
}

bool pt_is_dark_code(int code)
{
    for (int colour = 0; colour < PT_COLOUR_COUNT; colour++) {
        if (paints[colour].code == code)
            return paints[colour].dark;
    }
    return false;
}

const char *pt_solid_figure(const char *label)
{
    static const char *const pairs[][2] = {{"♔", "♚"}, {"♕", "♛"}, {"♖", "♜"},
                                           {"♗", "♝"}, {"♘", "♞"}, {"♙", "♟"}};
    for (int i = 0; i < PT_COUNT(pairs); i++) {
        if (strcmp(label, pairs[i][0]) == 0)
            return pairs[i][1];
    }
    return label;
}
