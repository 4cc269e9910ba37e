/* The subcommands for dice expressions. */
#include <stdio.h>

#include "adjutant/json.h"
#include "adjutant/odds.h"
#include "cli.h"

enum { CHART_WIDTH = 79 };

/* The words are joined, so that `8d6 4+` needs no quotes. */
static bool read_dice(const struct invocation *invocation, struct dice *dice)
{
	struct buffer text = {0};
	struct phrase error;

	for (int i = 0; i < invocation->word_count; i++)
		buffer_list(&text, " ", "%s", invocation->words[i]);
	bool read = dice_parse(dice, buffer_text(&text), &error);

	if (!read)
		fprintf(stderr, "adjutant: %s\n", error.text);
	buffer_free(&text);
	return read;
}

int cli_roll(const struct invocation *invocation)
{
	struct generator generator = {.seed = cli_seed(invocation)};
	struct faces faces = {0};
	struct buffer text = {0};
	struct dice dice;

	if (!read_dice(invocation, &dice))
		return STATUS_BAD_INPUT;
	int total = dice_roll(&dice, &generator, &faces);

	if (invocation->json) {
		json_begin_object(&text, NULL);
		roll_json(&faces, total, &text);
		json_end_object(&text);
	} else {
		roll_describe(&dice, &faces, &text);
	}
	puts(buffer_text(&text));
	buffer_free(&text);
	return STATUS_DONE;
}

int cli_odds(const struct invocation *invocation)
{
	struct view chart = {.width = CHART_WIDTH};
	struct buffer json = {0};
	struct dice dice;

	if (!read_dice(invocation, &dice))
		return STATUS_BAD_INPUT;
	struct odds odds = odds_of(&dice);

	if (invocation->json) {
		json_begin_object(&json, NULL);
		odds_json(&odds, &json);
		json_end_object(&json);
		puts(buffer_text(&json));
	} else {
		odds_chart(&odds, &chart);
		cli_print_view(&chart);
	}
	buffer_free(&json);
	view_free(&chart);
	odds_free(&odds);
	return STATUS_DONE;
}
