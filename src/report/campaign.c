#include "campaign.h"

#include "adjutant/aftermath.h"
#include "adjutant/campaign_record_view.h"

static const char legend[] = "The counts are of men without their leaders, or of vehicles for a "
			     "force that has no teams. "
			     "Who was dead, recovering and fit afterwards is by our reading of the "
			     "rules, or the players' own.";

static void write_tracks(const struct campaign_record *record, const struct report_format *format)
{
	struct view table = {0};

	view_pair(&table, TONE_HEADING, "Track", "Stands at");
	for (int i = 0; i < record->track_count; i++)
		view_pair(&table, TONE_PLAIN, record->tracks[i].name, record->tracks[i].value);
	if (record->track_count > 0)
		format->columns(format->output, &table);
	view_free(&table);
}

static struct phrase sum_up(const struct campaign_record *record, const struct past_game *this_game)
{
	struct phrase before =
		phrase_format("Before this game, %s.", campaign_record_summary(record).text);

	if (this_game->points == 0)
		return before;
	return phrase_format("%s With this game it has %s.", before.text,
			     campaign_record_points(record, this_game).text);
}

/* A screen has no room for the whole table, so it gets what fits. */
static void write_force(const struct aftermath *aftermath, const struct report_format *format)
{
	const struct campaign_record *record = &aftermath->record;
	const struct past_game this_game = aftermath_entry(aftermath);
	struct view games = {.width = format->width};

	if (format->begin_part)
		format->begin_part(format->output, PART_CAMPAIGN);
	format->heading(format->output, 3, record->army);
	format->paragraph(format->output, TONE_PLAIN, sum_up(record, &this_game).text);
	(format->is_brief ? campaign_record_show : campaign_record_table)(record, &this_game,
									  &games);
	format->columns(format->output, &games);
	if (!format->is_brief)
		write_tracks(record, format);
	if (format->end_part)
		format->end_part(format->output);
	view_free(&games);
}

void campaign_write(const struct session *session, const struct report_format *format)
{
	const struct game *game = session_game(session);
	bool has_begun = false;

	for (int side = FIRST_SIDE; side <= SECOND_SIDE; side++) {
		FOR_PIECES (force, game, side, TRAIT_FORCE) {
			struct aftermath aftermath;

			if (!force_has_campaign_record(game->setup, force->ref))
				continue;
			if (!has_begun)
				format->heading(format->output, 2, "The campaign so far");
			has_begun = true;
			aftermath_begin(&aftermath, session, force->ref, "");
			write_force(&aftermath, format);
			aftermath_free(&aftermath);
		}
	}
	if (has_begun)
		format->paragraph(format->output, TONE_FAINT, legend);
}
