#include "book.h"

#include "adjutant/columns.h"
#include "adjutant/house_rules.h"
#include "adjutant/list_ratings.h"
#include "adjutant/memory.h"
#include "curses/widgets/picker.h"
#include "curses/widgets/style.h"
#include "editing.h"
#include "panes.h"
#include "players_book.h"
#include "save.h"

/* The list has the game's tables and settings, its result tables, and then the armies' lists. */
struct book {
	struct layer layer;
	struct plan *plan;
	struct list list;
	const struct rule_spec *asking; /* the table or setting that an open dialog is about */
	struct phrase kept;		/* a result table for the cursor to go to, or "" */
	/* A force for each list that has costs or ratings. Two platoons may have the same list. */
	int forces[STATE_FORCE_END];
	int force_count;
};

/* It has one of the three. */
struct book_entry {
	const struct rule_spec *spec;
	const struct result_table *table;
	int force;
};

static int count_specs(const struct book *book)
{
	const struct rule_spec *specs = book->plan->ruleset->rules;
	int count = 0;

	while (specs[count].name)
		count++;
	return count;
}

static int count_entries(const struct book *book)
{
	return count_specs(book) + book->plan->setup->rulebook.result_table_count +
	       book->force_count;
}

static struct book_entry entry_at(const struct book *book, int index)
{
	int specs = count_specs(book);
	int tables = book->plan->setup->rulebook.result_table_count;

	index = clamped(index, 0, count_entries(book) - 1);
	struct book_entry entry = {0};

	if (index < specs)
		entry.spec = &book->plan->ruleset->rules[index];
	else if (index < specs + tables)
		entry.table = &book->plan->setup->rulebook.result_tables[index - specs];
	else
		entry.force = book->forces[index - specs - tables];
	return entry;
}

static struct phrase title_of(const struct book *book, struct book_entry entry)
{
	if (entry.spec || entry.table)
		return phrase_format("%s", entry.spec ? entry.spec->title : entry.table->title);
	return phrase_format("Costs: %s", figure_list_name(&book->plan->game, entry.force).text);
}

static enum edition edition_of(const struct book *book, struct book_entry entry)
{
	struct list_ratings ratings = {0};

	if (entry.spec || entry.table)
		return entry.spec ? house_edition(book->plan, entry.spec) : entry.table->edition;
	list_ratings_gather(book->plan, entry.force, &ratings);
	enum edition standing = list_ratings_standing(&ratings);

	list_ratings_free(&ratings);
	return standing;
}

static bool is_to_look_up(const struct book *book, int index)
{
	enum edition edition = edition_of(book, entry_at(book, index));

	return edition == EDITION_MISSING || edition == EDITION_UNCHECKED;
}

static int count_to_look_up(const struct book *book)
{
	int count = 0;

	for (int i = 0; i < count_entries(book); i++)
		count += is_to_look_up(book, i);
	return count;
}

static bool takes_named_rows(struct book_entry entry)
{
	return entry.spec && entry.spec->more_rows == ROWS_NAMED;
}

static void find_lists(struct book *book)
{
	const struct game *game = &book->plan->game;
	struct list_ratings ratings = {0};

	book->force_count = 0;
	FOR_PIECES (force, game, 0, TRAIT_FORCE) {
		list_ratings_gather(book->plan, force->ref, &ratings);
		bool is_new = ratings.count > 0;

		for (int i = 0; i < book->force_count && is_new; i++)
			is_new = !text_same_name(figure_list_name(game, force->ref).text,
						 figure_list_name(game, book->forces[i]).text);
		if (is_new)
			book->forces[book->force_count++] = force->ref;
	}
	list_ratings_free(&ratings);
}

static void list_weapon_tables(const struct book *book, struct choices *choices)
{
	for (const struct rule_spec *spec = book->plan->ruleset->rules; spec->name; spec++)
		if (spec->more_rows == ROWS_ADD_OPEN_WORDS)
			choices_add(choices, spec->name, spec->title, "");
}

static void draw_table(const struct book *book, struct canvas *canvas,
		       const struct result_table *table)
{
	struct rect frame = rule_editor_frame(canvas);
	struct view view = {0};

	canvas_frame(canvas, frame, STYLE_FRAME);
	canvas_caption(canvas, frame, TONE_HEADING, table->title);
	view_line(&view, TONE_PLAIN, "A result table, rolled on %s.",
		  dice_phrase(&table->dice).text);
	view_row(&view);
	results_show(&book->plan->setup->rulebook, table, &view);
	canvas_view(canvas, rect_inside(frame, 1, 2), &view, OVERFLOW_WRAP);
	view_free(&view);
}

static void draw_list(struct book *book, struct canvas *canvas)
{
	enum { FRAME_AND_CURSOR = 4, ROOMY = 40 };
	struct rect frame = panes_of(canvas).whole;
	struct view rows = {0};

	frame.width = rule_editor_frame(canvas).x + 1;
	for (int i = 0; i < count_entries(book); i++) {
		struct book_entry entry = entry_at(book, i);
		enum edition edition = edition_of(book, entry);

		/* A title that has no label may take the whole line. */
		if (edition == EDITION_CURRENT) {
			view_line(&rows, TONE_PLAIN, "%s", title_of(book, entry).text);
			continue;
		}
		bool is_spelt_out = frame.width >= ROOMY || edition == EDITION_MISSING ||
				    edition == EDITION_UNCHECKED;
		int label = is_spelt_out ? EDITION_WIDTH : BRIEF_EDITION_WIDTH;
		struct column_layout columns = {{{.sizing = COLUMN_TAKES_REST}, {.width = label}},
						2};

		columns_fit(&columns, frame.width - FRAME_AND_CURSOR);
		view_row(&rows);
		column_put(&columns.items[0], &rows, TONE_PLAIN, title_of(book, entry).text);
		column_begin(&columns.items[1], &rows, label);
		add_edition_label(&rows, edition, label);
	}
	canvas_frame(canvas, frame,
		     book->layer.screen->top == &book->layer ? STYLE_FOCUS : STYLE_FRAME);
	canvas_caption(canvas, frame, TONE_HEADING, "Your book");
	pane_draw_list(canvas, frame, &book->list, &rows, true);
	view_free(&rows);
}

/* The key bar has no room for every key at 80 columns, so the help gives those for this entry. */
static void draw_help(const struct book *book, struct canvas *canvas, struct book_entry entry)
{
	struct view help = {0};

	view_line(&help, TONE_KEY, "Enter");
	view_add(&help, TONE_PLAIN,
		 entry.force ? " types in this list's costs and ratings."
			     : " changes this to match your book.");
	if (edition_of(book, entry) == EDITION_MISSING ||
	    (entry.force && edition_of(book, entry) == EDITION_UNCHECKED)) {
		view_add(&help, TONE_PLAIN,
			 " What you leave out is asked for at the table, once, if it is needed.");
	} else if (edition_of(book, entry) == EDITION_UNCHECKED) {
		view_add(&help, TONE_KEY, " c");
		view_add(&help, TONE_PLAIN,
			 " confirms that it matches already. Until then these figures decide "
			 "nothing.");
	} else if (edition_of(book, entry) == EDITION_FIRST) {
		view_add(&help, TONE_KEY, " c");
		view_add(&help, TONE_PLAIN,
			 " confirms that it matches already. After either, play does not say \"1st "
			 "ed.\" for it.");
	} else if (edition_of(book, entry) == EDITION_HOUSE) {
		view_add(&help, TONE_KEY, " d");
		view_add(&help, TONE_PLAIN, " takes it out of your book.");
	}
	if (takes_named_rows(entry)) {
		view_add(&help, TONE_KEY, " a");
		view_add(&help, TONE_PLAIN, " adds one.");
	}
	panes_draw_message(canvas, book->plan, &help);
	view_free(&help);
}

static void draw_book(struct layer *layer, struct canvas *canvas)
{
	struct book *book = (struct book *)layer;
	const struct rulebook *rulebook = &book->plan->setup->rulebook;
	const struct result_table *kept = results_find(rulebook, book->kept.text);
	struct choices weapon_tables = {0};
	struct hints hints = {0};

	if (kept)
		book->list.cursor = count_specs(book) + (int)(kept - rulebook->result_tables);
	book->kept.text[0] = '\0';
	find_lists(book);
	struct book_entry entry = entry_at(book, book->list.cursor);

	panes_draw_title(canvas, book->plan, "Use my book");
	if (entry.spec)
		rule_editor_draw(canvas, book->plan, entry.spec);
	else if (entry.table)
		draw_table(book, canvas, entry.table);
	else
		ratings_editor_draw(canvas, book->plan, entry.force);
	draw_list(book, canvas);
	draw_help(book, canvas, entry);
	list_weapon_tables(book, &weapon_tables);
	if (count_to_look_up(book) > 0)
		hints_add(&hints, 'n', "next missing");
	hints_add(&hints, 't', "new result table");
	if (weapon_tables.count > 0)
		hints_add(&hints, 'w', "new weapon");
	hints_add(&hints, '/', "find");
	hints_add(&hints, 's', "save a copy");
	hints_add_named(&hints, "↑↓", "move");
	panes_draw_keys(canvas, book->plan, &hints);
	choices_free(&weapon_tables);
}

static const struct rule *setting_asked(const struct book *book)
{
	return rulebook_find(&book->plan->setup->rulebook, book->asking->name, "");
}

static bool typed_words(void *context, const char *text, struct phrase *error)
{
	struct book *book = context;
	struct rule rule = *setting_asked(book);

	return editing_answer(book->plan, house_put(book->plan, &rule, 0, text), error);
}

static void chose_word(void *context, const struct choice *choice, int index)
{
	struct book *book = context;
	struct rule rule = *setting_asked(book);

	house_put(book->plan, &rule, 0, rule_word_label(rule.spec, choice->text).text);
}

static void offer_words(struct book *book, const struct rule_spec *spec)
{
	struct choices choices = {0};

	book->asking = spec;
	for (const char *const *word = spec->words; *word; word++)
		choices_add(&choices, *word, phrase_heading(rule_word_label(spec, *word).text).text,
			    "");
	chooser_point_at(
		&picker_open(book->layer.screen, spec->title, &choices, chose_word, book)->chooser,
		setting_asked(book)->words[0]);
}

static bool named_row(void *context, const char *name, struct phrase *error)
{
	struct book *book = context;

	if (!editing_answer(book->plan,
			    house_add_row(book->plan, book->asking, phrase_trimmed(name).text),
			    error))
		return false;
	book->list.cursor = (int)(book->asking - book->plan->ruleset->rules);
	rule_editor_open(book->layer.screen, book->plan, book->asking, name);
	return true;
}

static void add_named_row(struct book *book, const struct rule_spec *spec)
{
	book->asking = spec;
	asker_open(book->layer.screen, phrase_format("%s · new", spec->title).text,
		   "Its name in your book.", "", named_row, book);
}

static void open_entry(struct book *book, struct book_entry entry)
{
	struct screen *screen = book->layer.screen;

	if (entry.force) {
		ratings_editor_open(screen, book->plan, entry.force);
	} else if (!entry.spec) {
		result_editor_open(screen, book->plan, entry.table, &book->kept);
	} else if (house_is_choice(entry.spec)) {
		offer_words(book, entry.spec);
	} else if (entry.spec->type == RULE_WORDS) {
		const char *const *words = entry.spec->words;

		book->asking = entry.spec;
		asker_open(screen, entry.spec->title,
			   phrase_format("Put commas between them%s%s.",
					 words ? ". Choose from " : "",
					 words ? house_words_phrase(entry.spec, words).text : "")
				   .text,
			   house_value(setting_asked(book), 0).text, typed_words, book);
	} else if (takes_named_rows(entry) && edition_of(book, entry) != EDITION_HOUSE) {
		add_named_row(book, entry.spec);
	} else {
		rule_editor_open(screen, book->plan, entry.spec, NULL);
	}
}

static void chose_weapon_table(void *context, const struct choice *choice, int index)
{
	struct book *book = context;

	book->asking = rule_spec_find(book->plan->ruleset, choice->text);
	asker_open(book->layer.screen, phrase_format("%s · new weapon", book->asking->title).text,
		   "Its name. An army's teams can then be given it.", "", named_row, book);
}

static void add_weapon(struct book *book)
{
	struct choices choices = {0};

	list_weapon_tables(book, &choices);
	if (choices.count > 0)
		picker_open(book->layer.screen, "New weapon", &choices, chose_weapon_table, book);
	else
		plan_refuse(book->plan, "%s has no table of weapons.", book->plan->ruleset->title);
}

static void found(void *context, const struct choice *choice, int index)
{
	((struct book *)context)->list.cursor = index;
}

static void find(struct book *book)
{
	struct choices choices = {0};

	for (int i = 0; i < count_entries(book); i++) {
		struct book_entry entry = entry_at(book, i);

		choices_add(&choices,
			    entry.spec	  ? entry.spec->name
			    : entry.table ? entry.table->name
					  : "ratings",
			    title_of(book, entry).text, "");
	}
	picker_open(book->layer.screen, "Find", &choices, found, book);
}

static bool save_as(void *context, const char *title, struct phrase *error)
{
	struct plan *plan = context;

	return editing_answer(plan, save_house_rules(plan, phrase_trimmed(title).text), error);
}

static void save(struct book *book)
{
	struct buffer path = {0};

	players_book_path(book->plan->setup->rulebook.base, &path);
	if (!plan_has_house_rules(book->plan) && !plan_book(book->plan))
		plan_refuse(book->plan,
			    "Nothing is changed or confirmed, so there is nothing to save.");
	else
		asker_open(book->layer.screen, "Save a copy as house rules",
			   phrase_format("Your book saves itself, in %s. A copy can be chosen "
					 "as the rules of one game.",
					 buffer_text(&path))
				   .text,
			   "My book", save_as, book->plan);
	buffer_free(&path);
}

static void go_to_next_missing(struct book *book)
{
	for (int step = 1; step <= count_entries(book); step++) {
		int index = (book->list.cursor + step) % count_entries(book);

		if (is_to_look_up(book, index)) {
			book->list.cursor = index;
			return;
		}
	}
	plan_say(book->plan, "Nothing is missing or unchecked.");
}

static void act_on_entry(struct book *book, const struct event *event)
{
	struct book_entry entry = entry_at(book, book->list.cursor);
	struct plan *plan = book->plan;

	if (event->key >= '0' && event->key <= '9')
		plan_refuse(plan, "Press Enter first, to type in %s.", title_of(book, entry).text);
	if (!entry.spec && !entry.table)
		return;
	if (event->key == 'a' && takes_named_rows(entry)) {
		add_named_row(book, entry.spec);
	} else if (event->key == 'c') {
		if (entry.spec ? house_confirm(plan, entry.spec, NULL)
			       : house_confirm_table(plan, entry.table))
			book->list.cursor++;
	} else if ((event->key == 'd' || event->key == PRESS_DELETE) && entry.spec) {
		house_restore(plan, entry.spec, NULL);
	} else if (event->key == 'd' || event->key == PRESS_DELETE) {
		house_restore_table(plan, entry.table);
	}
}

static void handle_book(struct layer *layer, const struct event *event)
{
	struct book *book = (struct book *)layer;

	if (panes_handle(layer, book->plan, event))
		return;
	find_lists(book);
	enum list_result result = list_handle(&book->list, count_entries(book), event);
	bool clicks_pane =
		event->type == EVENT_CLICK && event->x > book->list.at.x + book->list.at.width;

	if (result == LIST_CHOSEN || event->key == PRESS_RIGHT || event->key == PRESS_TAB ||
	    clicks_pane)
		open_entry(book, entry_at(book, book->list.cursor));
	else if (event->key == 't')
		result_editor_open(layer->screen, book->plan, NULL, &book->kept);
	else if (event->key == 'w')
		add_weapon(book);
	else if (event->key == 'n')
		go_to_next_missing(book);
	else if (event->key == '/')
		find(book);
	else if (event->key == 's')
		save(book);
	else
		act_on_entry(book, event);
}

void book_open(struct screen *screen, struct plan *plan)
{
	static const struct layer_ops ops = {draw_book, handle_book, .opaque = true};
	struct book *book = screen_push(screen, &ops, sizeof(*book));

	book->plan = plan;
	find_lists(book);
	if (count_to_look_up(book) > 0)
		plan_say(plan,
			 "%s still to be looked up; n goes to the next. Whatever you enter is "
			 "saved at once, for every game.",
			 phrase_count(count_to_look_up(book), "table is", "tables are").text);
	plan_warn_of_book(plan);
}
