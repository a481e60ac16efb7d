#include "analysis/chart.h"

#include <math.h>
#include <stdio.h>

enum {
    EIGHTHS = 8,
    HISTOGRAM_ROWS = 3,
    HISTOGRAM_WIDTH = 2 * PT_MAX_BINS,
    WIDEST_BIN = 4,
    LABEL_SPACING = 8,
};

static const char *const lying[] = {" ", "▏", "▎", "▍", "▌", "▋", "▊", "▉", "█"};
static const char *const upright[] = {" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};

pt_bar_scale pt_bar_scale_for(double most, double marked, int width)
{
    int cells = width - 1;
    most = fmax(most, marked);
    if (most <= 0)
        return (pt_bar_scale){.cell = 1};
    int mark = (int)(cells * marked / most);
    return (pt_bar_scale){.cell = mark > 0 ? marked / mark : most / cells, .mark = mark};
}

void pt_chart_add_bar(pt_text *out, pt_bar_scale scale, double value)
{
    int length = (int)round(EIGHTHS * value / scale.cell);
    for (int cell = 0; cell < scale.mark; cell++)
        pt_text_add(out, lying[pt_clamp(length - EIGHTHS * cell, 0, EIGHTHS)]);
    pt_text_add(out, scale.unmarked ? "" : "│");
    for (length -= EIGHTHS * scale.mark; length > 0; length -= EIGHTHS)
        pt_text_add(out, lying[pt_min(length, EIGHTHS)]);
}

/* `heights` are in eighths of a row, and row 0 is the lowest. */
static void add_row(pt_text *out, const int *heights, int count, int bin_width, int row)
{
    while (count > 0 && heights[count - 1] <= EIGHTHS * row)
        count--;
    pt_text_add(out, "  ");
    for (int column = 0; column < count * bin_width; column++) {
        int height = heights[column / bin_width] - EIGHTHS * row;
        pt_text_add(out, upright[pt_clamp(height, 0, EIGHTHS)]);
    }
    pt_text_add_char(out, '\n');
}

static int digits_of(int value)
{
    return snprintf(NULL, 0, "%d", value);
}

static void add_axis(pt_text *out, const pt_spread *spread, int bin_width)
{
    const pt_bin *bins = spread->bins;
    int last = spread->bin_count - 1;
    int label_width = digits_of(bins[last].from) + 1;
    int step = label_width <= bin_width ? 1 : 5;
    while (step > 1 && step * bin_width < pt_max(label_width, LABEL_SPACING))
        step *= 2;

    pt_text_add(out, "  ");
    int used = 0;
    for (int i = 0; i <= last; i++) {
        /* Round numbers get labels, and so do both ends where there is room. */
        int column = i * bin_width;
        bool at_end = i == 0 || i == last;
        bool is_round = !at_end && bins[i].from / (bins[1].from - bins[0].from) % step == 0;
        bool has_room = column > used && column + label_width <= last * bin_width;
        if (!(is_round && has_room) && !(at_end && (i == 0 || column > used)))
            continue;
        pt_text_printf(out, "%*s%d", column - used, "", bins[i].from);
        used = column + digits_of(bins[i].from);
        if (i == last && spread->has_tail)
            pt_text_add_char(out, '+');
    }
    pt_text_add_char(out, '\n');
}

void pt_chart_add_histogram(pt_text *out, const pt_spread *spread)
{
    double tallest = 1;
    for (int i = 0; i < spread->bin_count; i++)
        tallest = fmax(tallest, (double)spread->bins[i].games);

    /* Rounded up, so that a bin with any game at all shows. */
    int heights[PT_MAX_BINS] = {0};
    for (int i = 0; i < spread->bin_count; i++)
        heights[i] = (int)ceil(EIGHTHS * HISTOGRAM_ROWS * (double)spread->bins[i].games / tallest);

    int bin_width = pt_min(HISTOGRAM_WIDTH / pt_max(spread->bin_count, 1), WIDEST_BIN);
    for (int row = HISTOGRAM_ROWS - 1; row >= 0; row--)
        add_row(out, heights, spread->bin_count, bin_width, row);
    add_axis(out, spread, bin_width);
}
