/* `adjutant survivors`. */
#include <stdio.h>
#include <string.h>

#include "adjutant/aftermath.h"
#include "adjutant/successor.h"
#include "cli.h"
#include "data_folder.h"

static bool make_absent(struct aftermath *aftermath, const char *name, struct phrase *error)
{
	const struct game *as_listed = &aftermath->as_listed;
	const struct losses *losses = &aftermath->losses;
	struct phrase own = aftermath_path(aftermath, losses->force);
	const struct piece *named = piece_resolve(
		as_listed, phrase_format("%s/%s", own.text, name).text, TRAIT_LEADER, error);
	struct name_list paths = {0};

	if (!named)
		named = piece_resolve(as_listed, name, TRAIT_LEADER, error);
	for (int i = 0; i < losses->leader_count; i++)
		if (named && named->ref == losses->leaders[i].piece)
			return aftermath_set_absent(aftermath, i, true, error);
	for (int i = 0; i < losses->leader_count; i++)
		if (losses->leaders[i].cause)
			name_list_add(&paths,
				      aftermath_path(aftermath, losses->leaders[i].piece).text);
	struct phrase hurt = name_list_take(&paths);

	*error = phrase_format("'%s' does not name one leader who was wounded or routed; %s%s",
			       phrase_excerpt(name).text,
			       *hurt.text ? "name one of " : "this list has none", hurt.text);
	return false;
}

static bool set_track(struct campaign_record *record, const char *setting, struct phrase *error)
{
	const char *equals = strrchr(setting, '=');
	struct phrase name =
		phrase_trimmed(phrase_format("%.*s", (int)(equals - setting), setting).text);
	struct phrase value = phrase_trimmed(equals + 1);
	struct track *track = campaign_record_find_track(record, name.text);

	return track ? track_set(track, value.text, error)
		     : campaign_record_add_track(record, name.text, value.text, error);
}

static bool set_bonus(struct aftermath *aftermath, const char *name, const char *text,
		      struct phrase *error)
{
	int value = 0;

	text_to_number(text, &value);
	for (int i = 0; aftermath_bonus(aftermath, i); i++)
		if (strcmp(aftermath_bonus(aftermath, i)->name, name) == 0)
			return aftermath_set_bonus(aftermath, aftermath_bonus(aftermath, i), value,
						   error);
	*error = phrase_format("this game's lists have no %s", name);
	return false;
}

static bool amend(struct aftermath *aftermath, struct amendment amendment, struct phrase *error)
{
	if (amendment.option == TAKES_ABSENT)
		return make_absent(aftermath, amendment.value, error);
	if (amendment.option == TAKES_TRACK)
		return set_track(&aftermath->record, amendment.value, error);
	return set_bonus(aftermath,
			 amendment.option == TAKES_SUPPORT_BONUS ? "support_bonus" : "morale_bonus",
			 amendment.value, error);
}

/* The list itself does not show these men unless they have been made to miss a game. */
static void add_those_hurt(const struct aftermath *aftermath, struct buffer *yaml)
{
	const struct losses *losses = &aftermath->losses;

	for (int i = 0; i < losses->leader_count; i++)
		if (losses->leaders[i].cause)
			buffer_format(yaml, "# %s: %s\n", losses->leaders[i].cause,
				      aftermath_path(aftermath, losses->leaders[i].piece).text);
	for (int i = 0; i < losses->team_count; i++)
		if (losses->teams[i].routed > 0)
			buffer_format(yaml, "# routed: %s, %s\n",
				      aftermath_path(aftermath, losses->teams[i].piece).text,
				      phrase_count(losses->teams[i].routed, "man", "men").text);
}

static void add_successor(const struct game *game, struct buffer *yaml, struct problems *problems)
{
	static const char *const words[] = {[SUCCESSOR_SAME] = "same",
					    [SUCCESSOR_NONE] = "none",
					    [SUCCESSOR_MISSION] = "mission ",
					    [SUCCESSOR_SCENARIO] = "scenario ",
					    [SUCCESSOR_MISSING] = "missing "};
	const struct successor successor = successor_of(game);

	buffer_format(yaml, "# next: %s%s\n", words[successor.kind], successor.source.text);
	if (successor.kind == SUCCESSOR_MISSING)
		problems_warn(
			problems, (struct location){successor.source.text},
			"this is to be played next, but it is no longer there as a mission or "
			"a scenario");
}

/* Returns why it cannot, or "". */
static struct phrase print_list(const struct session *session, const struct invocation *invocation,
				struct problems *problems)
{
	struct phrase error = aftermath_lack(session_game(session));
	int force = *error.text ? 0
				: aftermath_find_force(session_game(session), invocation->words[1],
						       &error);
	struct aftermath aftermath;
	struct buffer yaml = {0};

	if (!force)
		return error;
	aftermath_begin(&aftermath, session, force, saved_game_date(invocation->words[0]).text);
	bool is_sound =
		aftermath_set_totals(&aftermath, invocation->dead, invocation->recovering, &error);

	for (int i = 0; i < invocation->amendment_count && is_sound; i++)
		is_sound = amend(&aftermath, invocation->amendments[i], &error);
	if (is_sound) {
		struct node *list = aftermath_list(&aftermath);

		aftermath_write(list, &yaml);
		add_those_hurt(&aftermath, &yaml);
		add_successor(aftermath.game, &yaml, problems);
		fputs(buffer_text(&yaml), stdout);
		node_free(list);
		*error.text = '\0';
	}
	buffer_free(&yaml);
	aftermath_free(&aftermath);
	return error;
}

int cli_survivors(const struct invocation *invocation)
{
	const struct location file = {invocation->words[0]};
	struct problems problems = {0};
	struct session *session = session_open(file.file, SESSION_READ, &problems);
	struct phrase error =
		session ? print_list(session, invocation, &problems) : (struct phrase){""};

	if (*error.text)
		problems_error(&problems, file, "%s", error.text);
	else if (session && !game_is_over(session_game(session)))
		problems_warn(&problems, file,
			      "the game is not over, so the history calls it unfinished; 'win' or "
			      "'draw' ends it");
	session_free(session);
	return cli_print_problems(&problems);
}
