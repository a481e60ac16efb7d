/* Examples of the pack language, on cards that are made for the purpose. The shipped cards and
 * rules are tested by the scenarios in games/talisman/scenarios/.
 *
 *     EXAMPLE(a_sword_adds_one)
 *     {
 *         give(1, "sword");
 *         dice(2, 2);
 *         meet("beast");
 *         assert_event("battle_roll score=4 their_score=3");
 *     }
 *
 * Seats count from 1, lists are joined by commas, and JSON is written as for parse_test_json.
 *
 * The pack is the shipped one with the numbers and plain cards of example_pack.c put over it, so
 * that tuning the game breaks no example. Every character there has strength 3, craft 3, 4 lives, 1
 * gold and no gear. Each turn waits for `start_turn`. The game starts at the first call that needs
 * it, with "hero" against "rival", both at the Causeway.
 *
 * Every die and card must be scripted, and every script used. The invariants must hold after each
 * action. */
#ifndef PT_TESTS_ENGINE_TALISMAN_EXAMPLE_H
#define PT_TESTS_ENGINE_TALISMAN_EXAMPLE_H

#include "engine/game.h"
#include "tests/support/testing.h"

/* Defines a test, which `run_examples` finds by itself. */
#define EXAMPLE(name)                                              \
    static void name(void);                                        \
    __attribute__((constructor)) static void register_##name(void) \
    {                                                              \
        register_example(#name, name);                             \
    }                                                              \
    static void name(void)

void register_example(const char *name, void (*body)(void));
int run_examples(void);

/* The pack. Each of these puts the game back to its start. */

void pin(const char *path, const char *json);
void seat_characters(const char *ids);
void restart(void);

/* Gives the event card "omen" these effects. */
void define_omen(const char *effects);

/* The position. A number is one of a seat's own: "strength", "gold", "toad_turns" and so on. */

void set(int seat, const char *number, int value);
void align(int seat, const char *alignment);
void put(int seat, const char *space);
void give(int seat, const char *cards);
void lay(const char *space, const char *cards);

/* Chance, in the order in which it is used. */

#define dice(...) script_dice((const int[]){__VA_ARGS__, 0})
void script_dice(const int *faces);
void draws(const char *cards);

/* Play. */

/* Actions by their text. "2: pass" also holds that it is seat 2 that acts. */
void play(const char *actions);

void start_turn(void);

/* Starts the turn and rolls to move, passing at every chance to cast a spell before that. */
void roll_to_move(int die);

/* The active seat starts its turn next to `space`, rolls 1, moves there and attacks nobody. That
 * die comes before any that are scripted. */
void land_on(const char *space);

/* Lands on "fields_1" with `cards` scripted; the first of them is drawn there. */
void meet(const char *cards);

/* The active seat lands on the space of seat `rival`, and attacks with `stat`. */
void attack(int rival, const char *stat);

/* The active seat's turn, in which it lands on the empty Causeway and nothing happens. */
void idle_turn(void);

/* Expectations. Lists may be in any order. */

void assert_has(int seat, const char *number, int value);
void assert_totals(int seat, int strength, int craft);
void assert_alignment(int seat, const char *alignment);
void assert_at(int seat, const char *space);

/* All that the seat has face up, but for its character. */
void assert_holds(int seat, const char *cards);
void assert_hand(int seat, const char *cards);
void assert_lying(const char *space, const char *cards);
void assert_discarded(const char *cards);

void assert_legal(int seat, const char *actions);
void assert_offered(const char *action, bool offered);

/* The seat's turn is about to begin. */
void assert_turn_of(int seat);

/* An event is a type and fields, as in "gain seat=1 subject=gold cause=omen amount=2"; fields left
 * out match anything. "audience=13" is seats 1 and 3. Each event that is expected must come after
 * the one before. */
void assert_event(const char *pattern);

/* These look at all events since the game began. */
void assert_event_count(const char *pattern, int count);
void assert_no_event(const char *pattern);

/* For what the functions above do not cover. All is borrowed until the game is restarted. */
pt_context *example_context(void);
pt_state *example_state(void);

#endif
