#include "links.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <sys/stat.h>
#include <unistd.h>

#include "adjutant/checksum.h"
#include "adjutant/folders.h"
#include "data_folder.h"
#include "whole_file.h"

/* The file is named for the save's path and its seed, so another game in the same place has others.
 */
static bool find_file(const struct session *session, struct buffer *path)
{
	char *save = session_path(session) ? realpath(session_path(session), NULL) : NULL;

	if (!save)
		return false;
	data_folder_path(path);
	buffer_format(path, "/links/%016" PRIx64, checksum_digest(save) ^ session_seed(session));
	free(save);
	return true;
}

static bool read_tokens(FILE *file, struct links *links)
{
	for (int seat = 0; seat < SHARE_MAX_SEATS; seat++)
		if (fscanf(file, " %32[0-9a-f]", links->tokens[seat]) != 1 ||
		    strlen(links->tokens[seat]) != TOKEN_DIGITS)
			return false;
	return true;
}

bool links_read(const struct session *session, struct links *links)
{
	struct buffer path = {0};
	FILE *file = find_file(session, &path) ? fopen(path.bytes, "r") : NULL;
	char port[6];
	bool sound = file && fscanf(file, "%15[0-9.]:%5[0-9]", links->address, port) == 2 &&
		     text_to_number(port, &links->port) && links->port <= HIGHEST_PORT &&
		     read_tokens(file, links);

	if (file)
		fclose(file);
	if (!sound)
		*links = (struct links){0};
	buffer_free(&path);
	return sound;
}

bool links_renew(struct links *links)
{
	uint64_t bits[SHARE_MAX_SEATS][2];

	if (getentropy(bits, sizeof(bits)) != 0)
		return false;
	for (int seat = 0; seat < SHARE_MAX_SEATS; seat++)
		snprintf(links->tokens[seat], sizeof(links->tokens[seat]),
			 "%016" PRIx64 "%016" PRIx64, bits[seat][0], bits[seat][1]);
	return true;
}

int links_write(const struct session *session, const struct links *links)
{
	struct buffer path = {0};
	struct buffer text = {0};

	if (!find_file(session, &path))
		return 0;
	buffer_format(&text, "%s:%d\n", links->address, links->port);
	for (int seat = 0; seat < SHARE_MAX_SEATS; seat++)
		buffer_format(&text, "%s\n", links->tokens[seat]);
	int error = folders_make(path.bytes);
	mode_t usual = umask(S_IRWXG | S_IRWXO);

	if (!error)
		error = whole_file_write(path.bytes, &text, REPLACE_EXISTING);
	umask(usual);
	buffer_free(&path);
	buffer_free(&text);
	return error;
}

int links_find(const struct links *links, int seat_count, const char *token)
{
	int found = -1;

	for (int seat = 0; seat < seat_count && strlen(token) == TOKEN_DIGITS; seat++) {
		int differences = 0;

		for (int i = 0; i < TOKEN_DIGITS; i++)
			differences |= token[i] ^ links->tokens[seat][i];
		if (differences == 0)
			found = seat;
	}
	return found;
}
