/* The protocol's commands. Each puts what it has to report into a JSON object, and the line of
 * text is worded from that alone, so the two forms cannot differ. */
#ifndef PT_SIM_PROTOCOL_COMMANDS_H
#define PT_SIM_PROTOCOL_COMMANDS_H

#include "engine/scene.h"
#include "sim/protocol/session.h"

/* `words` follow the command's name. The caller owns the result, which is NULL after a failure. */
typedef json_t *pt_replier(pt_client_session *session, const char *words, pt_error *error);

/* settings.c */
pt_replier pt_reply_to_load, pt_reply_to_set, pt_reply_to_get;

/* play.c */
pt_replier pt_reply_to_start, pt_reply_to_who, pt_reply_to_actions, pt_reply_to_action,
    pt_reply_to_preaction, pt_reply_to_result, pt_reply_to_view, pt_reply_to_analysis;

/* The seat, from 0, of a name such as "Player2", or -1 if it is no such name. */
int pt_player_seat(const char *name);

/* Whose view the client gets unless it names a seat: the one to act, or all at the end. */
static inline int pt_client_viewer(const pt_client_session *session)
{
    return session->live->options > 0 ? pt_live_mover(session->live) : PT_ALL_SHOWN;
}

/* wording.c: appends the line for a reply that has its "ok" and "command", without its end. */
void pt_word_reply(const json_t *reply, pt_text *out);

/* Appends JSON on one line that is safe on a terminal. */
void pt_word_json(const json_t *json, pt_text *out);

#endif
