#include "sim/serve/links.h"

#include "sim/live/save_file.h"
#include "sim/load/files.h"

#include <dirent.h>
#include <errno.h>
#include <sys/random.h>
#include <sys/stat.h>
#include <unistd.h>

#define LINKS_ENDING ".links"
#define LINK_START PT_PLAY_PATH "#"

static const char digits[] = "0123456789abcdef";

bool pt_token_read(pt_token *token, const char *text)
{
    if (strspn(text, digits) != PT_TOKEN_LENGTH)
        return false;
    *token = (pt_token){0};
    memcpy(token->text, text, PT_TOKEN_LENGTH);
    return true;
}

bool pt_token_make(pt_token *token, const pt_token *beside, pt_error *error)
{
    unsigned char random[PT_TOKEN_LENGTH];
    if (getentropy(random, sizeof random) != 0)
        return pt_fail_as(error, PT_SYSTEM_FAILED, "cannot make a link: %s", strerror(errno));
    *token = (pt_token){0};
    for (int i = 0; i < PT_TOKEN_LENGTH; i++)
        token->text[i] = digits[random[i] % 16];
    if (beside)
        memcpy(token->text, beside->text, PT_ID_LENGTH);
    return true;
}

const char *pt_game_path(pt_text *out, const char *folder, const pt_token *game, const char *ending)
{
    char id[PT_ID_LENGTH + 1] = "";
    memcpy(id, game->text, PT_ID_LENGTH);
    pt_file_path(out, folder, id);
    pt_text_add(out, ending);
    return pt_text_string(out);
}

bool pt_links_prepare(const char *folder, pt_error *error)
{
    if (!*folder || (pt_file_exists(folder) && !pt_is_folder(folder)))
        return pt_fail(error, "--out: expected a folder, and \"%s\" is not one", folder);
    if (!pt_make_folders_for(folder, error))
        return false;
    bool is_there = mkdir(folder, 0700) == 0 || errno == EEXIST;
    return (is_there && access(folder, W_OK | X_OK) == 0) || pt_fail_write(error, folder);
}

bool pt_links_store(const char *folder, const pt_token *game, const pt_token *tokens, int seats,
                    pt_error *error)
{
    pt_text lines = {0};
    for (int seat = 0; seat < seats; seat++)
        pt_text_printf(&lines, "%s%s\n", *tokens[seat].text ? LINK_START : "-", tokens[seat].text);
    pt_text path = {0};
    pt_save_file file = {0};
    bool stored =
        pt_save_file_claim(&file, pt_game_path(&path, folder, game, LINKS_ENDING), false, error) &&
        pt_save_file_write(&file, &lines, error);
    pt_save_file_free(&file);
    pt_text_free(&path);
    pt_text_free(&lines);
    return stored;
}

/* It takes as long however much of a guess is right. */
static bool opens(const char *line, const pt_token *token)
{
    pt_token stored;
    if (strncmp(line, LINK_START, strlen(LINK_START)) != 0 ||
        !pt_token_read(&stored, line + strlen(LINK_START)))
        return false;
    volatile int difference = 0;
    for (int i = 0; i < PT_TOKEN_LENGTH; i++)
        difference |= stored.text[i] ^ token->text[i];
    return difference == 0;
}

int pt_links_find_seat(const char *folder, const pt_token *token)
{
    pt_text path = {0};
    pt_text lines = {0};
    int found = -1;
    if (pt_file_read(pt_game_path(&path, folder, token, LINKS_ENDING), &lines, &(pt_error){0})) {
        const char *line = pt_text_string(&lines);
        for (int seat = 0; *line && seat < PT_MAX_SEATS; seat++) {
            found = opens(line, token) ? seat : found;
            line += strcspn(line, "\n");
            line += *line == '\n';
        }
    }
    pt_text_free(&lines);
    pt_text_free(&path);
    return found;
}

int pt_links_count_games(const char *folder)
{
    DIR *listing = opendir(folder);
    if (!listing)
        return 0;
    int count = 0;
    for (const struct dirent *entry = readdir(listing); entry; entry = readdir(listing)) {
        const char *ending = strrchr(entry->d_name, '.');
        count += ending && strcmp(ending, LINKS_ENDING) == 0;
    }
    closedir(listing);
    return count;
}
