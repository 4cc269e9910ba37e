#include "editing.h"

#include "curses/widgets/picker.h"

int step_of(const struct event *event)
{
	/* On many keyboards, = is the + key without Shift. */
	if (event->key == '+' || event->key == '=')
		return 1;
	return event->key == '-' ? -1 : 0;
}

bool editing_answer(struct plan *plan, bool done, struct phrase *error)
{
	if (!done) {
		*error = plan->message;
		plan_say(plan, "%s", "");
	}
	return done;
}

static bool typed(void *context, const char *text, struct phrase *error)
{
	const struct setting *setting = context;

	return editing_answer(setting->plan, setting_put(setting, text), error);
}

static void chosen(void *setting, const struct choice *choice, int index)
{
	setting_put(setting, choice->text);
}

void editing_open(struct screen *screen, struct setting *setting)
{
	struct phrase title = phrase_format("%s · %s", entry_name(setting_entry(setting)),
					    setting_label(setting).text);
	struct phrase text = setting_text(setting);
	struct phrase help = setting_help(setting);
	struct choices choices = {0};

	if (setting->field->type == FIELD_FLAG) {
		setting_step(setting, 1);
	} else if (setting_is_typed(setting)) {
		asker_open(screen, title.text,
			   *help.text ? help.text
				      : "Type over it, or press ← to change part of it.",
			   text.text, typed, setting);
	} else {
		setting_choices(setting, &choices);
		chooser_point_at(
			&picker_open(screen, title.text, &choices, chosen, setting)->chooser,
			text.text);
	}
}

void editing_handle(struct screen *screen, struct setting *setting, const struct event *event)
{
	bool is_digit = event->key >= '0' && event->key <= '9';
	bool clears = event->key == PRESS_DELETE || event->key == PRESS_BACKSPACE;

	if (event->key == PRESS_ENTER) {
		editing_open(screen, setting);
	} else if (setting->field->type == FIELD_TEXT) {
		return;
	} else if (step_of(event) || (event->key == ' ' && !setting_is_typed(setting))) {
		setting_step(setting, event->key == ' ' ? 1 : step_of(event));
	} else if (clears && setting->field->unstated) {
		setting_put(setting, "");
	} else if (is_digit && setting_is_typed(setting)) {
		editing_open(screen, setting);
		screen_send(screen, event);
	}
}

void editing_add_hints(const struct setting *setting, struct hints *hints)
{
	enum field_type type = setting->field->type;

	hints_add(hints, PRESS_ENTER, "change")->essential = true;
	if (type == FIELD_NUMBER)
		hints_add_named(hints, "0-9 + -", "set");
	else if (type != FIELD_TEXT && type != FIELD_FLAG)
		hints_add(hints, ' ', "next");
	if (setting->field->unstated && setting_is_stated(setting))
		hints_add(hints, PRESS_DELETE, "clear");
}

void editing_show(const struct setting *setting, struct view *rows)
{
	view_add(rows, TONE_PLAIN, "%s", setting_label(setting).text);
	view_cell(rows);
	view_add(rows, setting_is_stated(setting) ? TONE_STRONG : TONE_FAINT, "%s",
		 setting_phrase(setting).text);
}
