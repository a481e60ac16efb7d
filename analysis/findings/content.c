/* Findings on content: cards that swing games, and whatever is never used. */
#include "analysis/findings/kinds.h"

#include "analysis/page.h"

/* Cards are meant to differ, so only a few are named. */
enum { MOST_CARDS = 4, MOST_OF_A_DECK = 2, MOST_UNUSED_NAMES = 3 };

/* Returns how many cards were tested. */
static int mark_significant(pt_summary *summary, double level, double *p_values)
{
    int count = 0;
    for (int i = 0; i < summary->card_count; i++) {
        if (!isnan(summary->cards[i].p_value))
            p_values[count++] = summary->cards[i].p_value;
    }
    double threshold = pt_holm_threshold(p_values, count, level);
    for (int i = 0; i < summary->card_count; i++) {
        pt_card_effect *card = &summary->cards[i];
        card->significant =
            card->p_value <= threshold && pt_gap_matters(summary, card->effect.value);
    }
    return count;
}

/* How many wins it moves. */
static double swing_of(const pt_card_effect *card)
{
    return fabs(card->effect.value) * (double)card->draws;
}

static bool may_be_named(const pt_card_effect *card, const pt_card_effect *const *named, int count)
{
    int of_its_deck = 0;
    for (int i = 0; i < count; i++) {
        if (named[i] == card)
            return false;
        of_its_deck += named[i]->deck == card->deck;
    }
    return card->significant && of_its_deck < MOST_OF_A_DECK;
}

static const pt_card_effect *next_to_name(const pt_summary *summary,
                                          const pt_card_effect *const *named, int count)
{
    const pt_card_effect *best = NULL;
    for (int i = 0; i < summary->card_count; i++) {
        const pt_card_effect *card = &summary->cards[i];
        if (may_be_named(card, named, count) && (!best || swing_of(card) > swing_of(best)))
            best = card;
    }
    return best;
}

static void add_card(pt_summary *summary, const pt_card_effect *card, pt_error *error)
{
    pt_estimate effect = card->effect;
    pt_estimate rate = card->after_draw;
    bool helps = effect.value > 0;
    pt_estimate size = helps ? effect : (pt_estimate){-effect.value, -effect.high, -effect.low};
    const char *claim = pt_summary_printf(
        summary, error,
        "Drawing %s %s %.1f points (%.1f to %.1f): %.1f%% go on to win, against %.1f%% after other "
        "cards of the %s deck",
        card->name->title, helps ? "is worth" : "costs", 100 * size.value, 100 * size.low,
        100 * size.high, 100 * rate.value, 100 * card->others, card->name->group);
    summary->findings[summary->finding_count++] = (pt_finding){.kind = "card",
                                                               .subject = card->name->id,
                                                               .title = card->name->title,
                                                               .deck = card->name->group,
                                                               .claim = claim,
                                                               .rate = rate,
                                                               .fair = card->others,
                                                               .game = card->game};
}

/* Half the width of the cards' intervals, of which there is at least one. */
static double mean_reach(const pt_summary *summary)
{
    double widths = 0;
    int count = 0;
    for (int i = 0; i < summary->card_count; i++) {
        pt_estimate effect = summary->cards[i].effect;
        if (!isnan(effect.value)) {
            widths += effect.high - effect.low;
            count++;
        }
    }
    return widths / count / 2;
}

void pt_find_cards(pt_summary *summary, double level, double *p_values, pt_error *error)
{
    if (mark_significant(summary, level, p_values) == 0)
        return;
    const pt_card_effect *named[MOST_CARDS];
    int count = 0;
    for (; count < MOST_CARDS; count++) {
        named[count] = next_to_name(summary, named, count);
        if (!named[count])
            break;
        add_card(summary, named[count], error);
    }
    if (count == 0)
        pt_summary_note(summary, error,
                        "No card was found to swing games; on average, an effect is known to "
                        "within %.1f points.",
                        ceil(1000 * mean_reach(summary)) / 10);
}

static const char *unused_names(pt_summary *summary, const pt_unused *first, int count,
                                pt_error *error)
{
    const char *titles[MOST_UNUSED_NAMES + 1];
    int listed = pt_min(count, MOST_UNUSED_NAMES);
    for (int i = 0; i < listed; i++)
        titles[i] = first[i].name->title;
    if (count > listed) {
        titles[listed] = pt_summary_printf(summary, error, "%d more", count - listed);
        listed++;
    }
    return pt_summary_list(summary, error, titles, listed);
}

static void add_unused(pt_summary *summary, const pt_unused *first, int count, pt_error *error)
{
    const pt_totals *totals = &summary->totals;
    const pt_name *name = first->name;
    pt_estimate rate = pt_estimate_share(0, totals->games, totals->deals);
    bool several = count > 1;
    const char *claim = pt_summary_printf(
        summary, error, "%s (%s) %s never %s in %s games: %sat most 1 game in %s",
        unused_names(summary, first, count, error), name->group, several ? "are" : "is",
        first->verb, pt_figure_count(totals->games).text, several ? "each in " : "",
        pt_figure_count((uint64_t)(1 / rate.high)).text);
    summary->findings[summary->finding_count++] =
        (pt_finding){.kind = "unused",
                     .subject = several ? name->group : name->id,
                     .title = several ? name->group : name->title,
                     .claim = claim,
                     .rate = rate,
                     .fair = NAN,
                     .game = summary->rounds.longest_game};
}

static bool are_alike(const pt_unused *a, const pt_unused *b)
{
    return strcmp(a->name->group, b->name->group) == 0 && strcmp(a->verb, b->verb) == 0;
}

void pt_find_unused(pt_summary *summary, double level, pt_error *error)
{
    const pt_unused_list *unused = &summary->unused;
    int too_soon = 0;
    for (int start = 0, end = 0; start < unused->count; start = end) {
        const pt_unused *first = &unused->list[start];
        while (end < unused->count && are_alike(first, &unused->list[end]))
            end++;
        int count = end - start;
        if (first->p_value * unused->looked_at > level) {
            too_soon += count;
        } else if (count >= MOST_UNUSED_NAMES) {
            add_unused(summary, first, count, error);
        } else {
            for (int i = 0; i < count; i++)
                add_unused(summary, first + i, 1, error);
        }
    }
    if (too_soon > 0)
        pt_summary_note(summary, error, "%d %s never used, but in so few games that may be luck.",
                        too_soon,
                        too_soon == 1 ? "piece of content was" : "pieces of content were");
}
