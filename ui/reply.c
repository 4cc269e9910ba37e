#include "reply.h"

#include "adjutant/json.h"

static void write_log(const struct outcome *outcome, struct buffer *json)
{
	struct view lines = {0};
	struct buffer text = {0};

	json_begin_array(json, "log");
	for (int i = 0; i < outcome->line_count; i++)
		json_text(json, NULL, outcome->lines[i].text);
	view_layout(&outcome->page, REPLY_PAGE_WIDTH, OVERFLOW_WRAP, &lines);
	for (int i = 0; i < lines.count; i++) {
		row_text(&lines.rows[i], -1, &text);
		json_text(json, NULL, buffer_text(&text));
		buffer_free(&text);
	}
	json_end_array(json);
	view_free(&lines);
}

void reply_json(const struct outcome *outcome, struct buffer *json)
{
	json_flag(json, "ok", !outcome->refused);
	if (outcome->refused) {
		struct buffer error = {0};

		outcome_explain_refusal(outcome, &error);
		json_text(json, "error", buffer_text(&error));
		buffer_free(&error);
		return;
	}
	write_log(outcome, json);
	json_begin_object(json, "result");
	buffer_add(json, buffer_text(&outcome->result));
	json_end_object(json);
}
