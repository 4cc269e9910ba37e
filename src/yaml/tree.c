#include "tree.h"

#include <stdlib.h>
#include <string.h>
#include <yaml.h>

#include "adjutant/memory.h"
#include "adjutant/text.h"

struct anchor {
	char *name;
	const struct node *node;
};

struct builder {
	const struct input *input;
	struct syntax_fault *fault;
	yaml_parser_t parser;
	yaml_event_t event; /* the current event */
	bool stopped;
	int nodes;
	size_t bytes;
	struct anchor anchors[DOCUMENT_MAX_ANCHORS];
	int anchor_count;
	struct node *spare; /* owns nodes left out of the tree, which anchors may still name */
	struct cursor cursor;
};

static struct node *build_node(struct builder *builder, int depth);

static struct position position_of(yaml_mark_t mark)
{
	return (struct position){(int)mark.line + 1, (int)mark.column + 1};
}

static struct position here(const struct builder *builder)
{
	return position_of(builder->event.start_mark);
}

static void stop_at_limit(struct builder *builder, int limit, const char *what)
{
	if (!builder->stopped)
		input_error(builder->input, here(builder), "more than %d %s", limit, what);
	builder->stopped = true;
}

/* Moves to the next event. False at a syntax fault, or once building has stopped. */
static bool advance(struct builder *builder)
{
	const yaml_parser_t *parser = &builder->parser;

	if (builder->stopped)
		return false;
	yaml_event_delete(&builder->event);
	if (yaml_parser_parse(&builder->parser, &builder->event))
		return true;
	if (parser->error == YAML_MEMORY_ERROR)
		memory_give_up();
	builder->fault->problem = parser->problem;
	builder->fault->context = parser->context ? parser->context : "";
	builder->fault->problem_at = position_of(parser->problem_mark);
	builder->fault->context_at =
		position_of(parser->context ? parser->context_mark : parser->problem_mark);
	builder->stopped = true;
	return false;
}

/* Counts a node and all that is under it against the limits. */
static void charge(struct builder *builder, const struct node *node, int depth)
{
	builder->bytes += strlen(node->text);
	if (depth > DOCUMENT_MAX_DEPTH)
		stop_at_limit(builder, DOCUMENT_MAX_DEPTH,
			      "levels, one inside another; look for brackets left open");
	if (++builder->nodes > DOCUMENT_MAX_NODES)
		stop_at_limit(builder, DOCUMENT_MAX_NODES,
			      "keys and values, counting what aliases repeat; shorten the file");
	if (builder->bytes > DOCUMENT_MAX_BYTES)
		stop_at_limit(builder, DOCUMENT_MAX_BYTES,
			      "bytes of text, counting what aliases repeat; shorten the file");
	for (int i = 0; i < node->count && !builder->stopped; i++) {
		if (node->type == NODE_MAP) {
			builder->nodes++;
			builder->bytes += strlen(node->items[i]->key);
		}
		charge(builder, node->items[i], depth + 1);
	}
}

static struct node *build_alias(struct builder *builder, int depth)
{
	const char *name = (const char *)builder->event.data.alias.anchor;

	for (int i = builder->anchor_count - 1; i >= 0; i--) {
		const struct anchor *anchor = &builder->anchors[i];

		if (!anchor->node || strcmp(anchor->name, name) != 0)
			continue;
		charge(builder, anchor->node, depth);
		return builder->stopped ? node_new_text("") : node_copy(anchor->node);
	}
	input_error(builder->input, here(builder),
		    "*%s repeats nothing: no &%s is complete before it; "
		    "if the * is part of the text, put the text in quotes",
		    phrase_excerpt(name).text, phrase_excerpt(name).text);
	builder->stopped = true;
	return node_new_text("");
}

/* Whether a comment was probably meant as text: `Squad #2`, but not `Squad # the best one`. */
static bool comment_looks_like_text(const char *rest)
{
	rest += strspn(rest, " ");
	if (*rest++ != '#')
		return false;
	if (!strchr(" #\n", *rest))
		return true;
	rest += strspn(rest, " ");
	size_t digits = strspn(rest, "0123456789");

	return digits > 0 && rest[digits] == '\n';
}

static bool later_line_has_dash(struct cursor *cursor, struct position start, struct position end)
{
	for (int line = start.line + 1; line <= end.line; line++) {
		const char *text = cursor_seek(cursor, (struct position){line, 1});

		if (strncmp(text + strspn(text, " "), "- ", 2) == 0)
			return true;
	}
	return false;
}

/* A word processor turns the quotes typed around a value into curly ones, which YAML keeps. */
static void strip_curly_quotes(char *text)
{
	static const char *const pairs[][2] = {{"“", "”"}, {"‘", "’"}};
	const size_t mark = strlen(pairs[0][0]);
	size_t length = strlen(text);

	for (int i = 0; i < COUNT_OF(pairs) && length >= 2 * mark; i++) {
		if (strncmp(text, pairs[i][0], mark) != 0 ||
		    strstr(text, pairs[i][1]) != text + length - mark)
			continue;
		memmove(text, text + mark, length - 2 * mark);
		text[length - 2 * mark] = '\0';
		return;
	}
}

/* Turns tabs into spaces. False if a control character other than a newline remains. */
static bool make_plain_text(char *text)
{
	bool plain = true;

	for (char *tab = strchr(text, '\t'); tab; tab = strchr(tab, '\t'))
		*tab = ' ';
	while (*text) {
		char *end = text + strcspn(text, "\n");
		char ending = *end;

		*end = '\0';
		plain &= !text_problem(text);
		*end = ending;
		text = ending ? end + 1 : end;
	}
	return plain;
}

static struct node *build_text(struct builder *builder)
{
	const yaml_event_t *event = &builder->event;
	yaml_scalar_style_t style = event->data.scalar.style;
	size_t length = event->data.scalar.length;
	struct position start = here(builder);
	struct position end = position_of(event->end_mark);
	struct node *node = node_new_text((const char *)event->data.scalar.value);

	if (end.line > start.line && (style == YAML_SINGLE_QUOTED_SCALAR_STYLE ||
				      style == YAML_DOUBLE_QUOTED_SCALAR_STYLE)) {
		builder->fault->quote_at = start;
		builder->fault->quote_end_line = end.line;
	}
	if (style == YAML_PLAIN_SCALAR_STYLE) {
		if (strcmp(node->text, "~") == 0 || strcmp(node->text, "null") == 0)
			node->text[0] = '\0';
		strip_curly_quotes(node->text);
		node->runs_on = length > 0 && end.line > start.line;
		node->took_item = later_line_has_dash(&builder->cursor, start, end);
		node->cut_short = comment_looks_like_text(cursor_seek(&builder->cursor, end));
	} else if (strlen(node->text) < length || !make_plain_text(node->text)) {
		struct buffer clean = {0};

		input_error(builder->input, start,
			    "a \\ between double quotes makes a control character here; remove "
			    "it, or use 'single quotes'");
		text_add_clean(&clean, node->text);
		free(node->text);
		node->text = buffer_take(&clean);
	}
	return node;
}

static void put_entry(struct builder *builder, struct node *map, const char *key,
		      struct position key_at, struct node *value)
{
	node_set(map, key, value)->key_at = key_at;
	if (map->count > DOCUMENT_MAX_KEYS)
		stop_at_limit(builder, DOCUMENT_MAX_KEYS,
			      "keys together; begin each item of a list with '- '");
}

/* A map's own keys override merged ones, and an earlier merge overrides a later one. */
static void merge(struct builder *builder, struct node *map, const struct node *from)
{
	if (from->type == NODE_TEXT)
		input_error(builder->input, from->at,
			    "<< copies keys from elsewhere; follow it with an alias, like *name");
	for (int i = 0; i < from->count && !builder->stopped; i++) {
		const struct node *item = from->items[i];

		if (from->type == NODE_LIST)
			merge(builder, map, item);
		else if (!node_find(map, item->key))
			put_entry(builder, map, item->key, item->key_at, node_copy(item));
	}
}

static bool accept_key(struct builder *builder, const struct node *map, const struct node *key)
{
	if (key->type != NODE_TEXT || strlen(key->text) > DOCUMENT_MAX_KEY_BYTES) {
		input_error(builder->input, key->at,
			    "a key must be a word or two before a colon, of at most %d bytes",
			    DOCUMENT_MAX_KEY_BYTES);
		return false;
	}
	const struct node *earlier = node_find(map, key->text);

	if (earlier)
		input_error(builder->input, key->at,
			    "'%s' is given twice, here and on line %d; remove one, or put "
			    "'- ' in front if a new item begins here",
			    phrase_excerpt(key->text).text, earlier->key_at.line);
	return !earlier;
}

/* In braces, YAML reads `figures:3` as a key with no value. This reports it, and splits it. */
static bool split_entry(struct builder *builder, struct node *map, const struct node *key)
{
	const char *colon = strchr(key->text, ':');

	if (!colon || !colon[1])
		return false;
	struct node *value = node_new_text(colon + 1);
	struct node *name = node_add(builder->spare, node_copy(key));

	syntax_report_no_space(builder->input, key->at, key->text);
	name->text[colon - key->text] = '\0';
	value->at = key->at;
	if (accept_key(builder, map, name))
		put_entry(builder, map, name->text, key->at, value);
	else
		node_free(value);
	return true;
}

static bool is_plain(const yaml_event_t *event)
{
	return event->type == YAML_SCALAR_EVENT &&
	       event->data.scalar.style == YAML_PLAIN_SCALAR_STYLE;
}

static void fill_map(struct builder *builder, struct node *map, int depth)
{
	struct node *merges = node_add(builder->spare, node_new_list());

	while (advance(builder) && builder->event.type != YAML_MAPPING_END_EVENT) {
		bool plain = is_plain(&builder->event);
		struct node *key = node_add(builder->spare, build_node(builder, depth + 1));

		if (!advance(builder))
			return;
		struct node *value = build_node(builder, depth + 1);

		if (plain && strcmp(key->text, "<<") == 0) {
			node_add(merges, value);
			continue;
		}
		bool split = plain && node_is_blank(value) && split_entry(builder, map, key);

		if (!split && !builder->stopped && accept_key(builder, map, key))
			put_entry(builder, map, key->text, key->at, value);
		else
			node_add(builder->spare, value);
	}
	merge(builder, map, merges);
}

/* Checks the current event's tag, and records its anchor, whose node the caller fills in. */
static struct anchor *take_properties(struct builder *builder, const yaml_char_t *name,
				      const yaml_char_t *tag)
{
	static const char standard[] = "tag:yaml.org,2002:";

	if (tag && strncmp((const char *)tag, standard, strlen(standard)) != 0)
		input_error(builder->input, here(builder),
			    "a word that begins with ! would be dropped; put the text in quotes");
	if (!name)
		return NULL;
	if (builder->anchor_count == DOCUMENT_MAX_ANCHORS) {
		stop_at_limit(builder, DOCUMENT_MAX_ANCHORS, "anchors (&name); use fewer");
		return NULL;
	}
	struct anchor *anchor = &builder->anchors[builder->anchor_count++];

	anchor->name = memory_copy_text((const char *)name);
	return anchor;
}

/* Builds the node that the current event begins. If building stops, the node is incomplete. */
static struct node *build_node(struct builder *builder, int depth)
{
	const yaml_event_t *event = &builder->event;
	struct anchor *anchor;
	struct node *node;

	if (event->type == YAML_ALIAS_EVENT)
		return build_alias(builder, depth);
	if (event->type == YAML_SEQUENCE_START_EVENT) {
		anchor = take_properties(builder, event->data.sequence_start.anchor,
					 event->data.sequence_start.tag);
		node = node_new_list();
	} else if (event->type == YAML_MAPPING_START_EVENT) {
		anchor = take_properties(builder, event->data.mapping_start.anchor,
					 event->data.mapping_start.tag);
		node = node_new_map();
	} else {
		anchor =
			take_properties(builder, event->data.scalar.anchor, event->data.scalar.tag);
		node = build_text(builder);
	}
	node->at = position_of(event->start_mark);
	charge(builder, node, depth);
	while (node->type == NODE_LIST && advance(builder) &&
	       event->type != YAML_SEQUENCE_END_EVENT)
		node_add(node, build_node(builder, depth + 1));
	if (node->type == NODE_MAP)
		fill_map(builder, node, depth);
	if (anchor)
		anchor->node = node;
	return node;
}

/* A stray --- before or after the document is harmless, but a second one would go unread. */
static struct node *build_stream(struct builder *builder)
{
	struct node *root = NULL;

	while (advance(builder) && builder->event.type != YAML_STREAM_END_EVENT) {
		if (builder->event.type != YAML_DOCUMENT_START_EVENT)
			continue;
		struct position start = here(builder);

		if (!advance(builder) ||
		    (is_plain(&builder->event) && builder->event.data.scalar.length == 0))
			continue;
		if (root) {
			input_error(builder->input, start,
				    "a second document begins here; remove the ---, or move "
				    "what follows to a file of its own");
			break;
		}
		root = build_node(builder, 1);
	}
	if (!root && !builder->stopped)
		input_error(builder->input, (struct position){1, 1},
			    "the file is empty; `adjutant list` names some to copy");
	return root;
}

struct node *tree_build(const struct input *input, struct syntax_fault *fault)
{
	const char *text = buffer_text(&input->text);
	struct builder builder = {
		.input = input,
		.fault = fault,
		.spare = node_new_list(),
		.cursor = {text, {1, 1}},
	};

	*fault = (struct syntax_fault){0};
	if (!yaml_parser_initialize(&builder.parser))
		memory_give_up();
	yaml_parser_set_input_string(&builder.parser, (const unsigned char *)text,
				     input->text.length);
	struct node *root = build_stream(&builder);

	yaml_event_delete(&builder.event);
	yaml_parser_delete(&builder.parser);
	for (int i = 0; i < builder.anchor_count; i++)
		free(builder.anchors[i].name);
	node_free(builder.spare);
	if (!builder.stopped)
		return root;
	node_free(root);
	return NULL;
}
