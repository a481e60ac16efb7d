#include "analysis/page.h"

#include "analysis/report.h"
#include "analysis/terminal.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

void pt_page_ink(pt_page *page, pt_ink ink)
{
    static const char *const codes[] = {
        [PT_INK_PLAIN] = "\033[0m",      [PT_INK_BOLD] = "\033[1m",
        [PT_INK_DIM] = "\033[2m",        [PT_INK_STRONG] = "\033[38;5;208m",
        [PT_INK_WEAK] = "\033[38;5;33m",
    };
    if (page->color)
        pt_text_add(page->out, codes[ink]);
}

void pt_page_prose(pt_page *page, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    pt_text_vprintf(&page->line, format, arguments);
    va_end(arguments);
}

void pt_page_end_prose(pt_page *page, int indent, pt_ink ink)
{
    pt_text *out = page->out;
    if (ink != PT_INK_PLAIN)
        pt_page_ink(page, ink);
    pt_terminal_add_wrapped(out, pt_text_string(&page->line), indent, PT_REPORT_WIDTH);
    out->failed |= page->line.failed;
    pt_text_clear(&page->line);

    /* The ink ends before the newline, so that the text always ends in a whole line. */
    if (ink != PT_INK_PLAIN && !out->failed) {
        out->length--;
        pt_page_ink(page, PT_INK_PLAIN);
        pt_text_add_char(out, '\n');
    }
}

pt_figure pt_figure_count(uint64_t count)
{
    char digits[sizeof "18446744073709551615"];
    int length = snprintf(digits, sizeof digits, "%" PRIu64, count);
    pt_figure figure = {0};
    char *next = figure.text;
    for (int i = 0; i < length; i++) {
        if (i > 0 && (length - i) % 3 == 0)
            *next++ = ',';
        *next++ = digits[i];
    }
    return figure;
}

/* The decimals that suit a number of this size. */
static int decimals_for(double value)
{
    return (fabs(value) < 1000) + (fabs(value) < 10);
}

static pt_figure number(double value, int decimals)
{
    pt_figure figure = {0};
    if (fabs(value) < 1e5)
        snprintf(figure.text, sizeof figure.text, "%.*f", decimals, value);
    else
        snprintf(figure.text, sizeof figure.text, "%.2e", value);
    bool is_minus_zero = figure.text[0] == '-' && strspn(figure.text, "-0.") == strlen(figure.text);
    return is_minus_zero ? number(0, decimals) : figure;
}

pt_figure pt_figure_number(double value)
{
    return number(value, decimals_for(value));
}

static pt_figure mean_with(pt_estimate mean, int decimals)
{
    if (isnan(mean.value))
        return (pt_figure){"unknown"};
    pt_figure value = number(mean.value, decimals);
    if (isnan(mean.low))
        return value;
    pt_figure figure = {0};
    snprintf(figure.text, sizeof figure.text, "%.9s (%.9s to %.9s)", value.text,
             number(mean.low, decimals).text, number(mean.high, decimals).text);
    return figure;
}

pt_figure pt_figure_mean(pt_estimate mean)
{
    return mean_with(mean, decimals_for(mean.value));
}

pt_figure pt_figure_points(pt_estimate mean)
{
    bool is_fine = fabs(mean.value) < 10 && mean.high - mean.low < 0.05;
    return mean_with(mean, decimals_for(mean.value) + is_fine);
}
