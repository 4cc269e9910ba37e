/*
 * A YAML file as a tree that can be read, changed and written out. Every value is text: what it
 * means is for the loader to say. Aliases and merges are expanded, and comments are not kept.
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "adjutant/problems.h"

/* adjutant-files(5) states these. */
enum {
	DOCUMENT_MAX_BYTES = 1024 * 1024, /* of the file, and of its text once aliases expand */
	DOCUMENT_MAX_LINE = 10000,	  /* characters */
	DOCUMENT_MAX_DEPTH = 20,
	DOCUMENT_MAX_NODES = 50000, /* keys and values, once aliases expand */
	DOCUMENT_MAX_ANCHORS = 200,
	DOCUMENT_MAX_KEYS = 200, /* in one map */
	DOCUMENT_MAX_KEY_BYTES = 100,
};

enum node_type { NODE_TEXT, NODE_LIST, NODE_MAP };

/* Both count from 1. They are 0 for a node that was not read from a file. */
struct position {
	int line;
	int column;
};

/* A node owns all that it points to. Read its members freely; change them by the functions. */
struct node {
	enum node_type type;
	char *text;   /* never NULL: "" for a list, a map or a value left blank */
	char *key;    /* as written, for an entry of a map; else NULL */
	char *key_id; /* the key as text_key gives it */
	struct node **items;
	int count;
	int capacity;
	struct position at;
	struct position key_at;
	bool cut_short; /* a # that looks like part of the text began a comment */
	bool runs_on;	/* unquoted, and on more than one line */
	bool took_item; /* one of its later lines begins with a dash, as an item does */
};

/*
 * Parses a file, whatever editor saved it; `file` names it in messages. Returns NULL if its
 * structure cannot be trusted. After lesser mistakes it returns a tree as well as errors, so that
 * the caller can find any others.
 */
struct node *document_parse(const char *file, const char *bytes, size_t length,
			    struct problems *problems);

/* The same from disk. Anything but an ordinary file is refused without being opened. */
struct node *document_read(const char *path, struct problems *problems);

/* Only the file's bytes, as document_read would take them. */
bool document_read_bytes(const char *path, struct buffer *bytes, struct problems *problems);

/*
 * Adds the bytes from which `old` was parsed, changed to read as `new`, with every comment and all
 * other lines as they were. Both are maps, and new keys come last. False if that cannot be done.
 */
bool document_edit(const struct buffer *bytes, const struct node *old, const struct node *new,
		   struct buffer *edited);

/* Adds YAML that document_parse reads as an equal tree. */
void document_write(const struct node *root, struct buffer *yaml);

struct node *node_new_text(const char *text) __attribute__((returns_nonnull));
struct node *node_new_list(void) __attribute__((returns_nonnull));
struct node *node_new_map(void) __attribute__((returns_nonnull));

/* Copies a node and everything under it, but not its own key. */
struct node *node_copy(const struct node *node) __attribute__((returns_nonnull));

/* Frees a root, or a node that is in no tree. NULL is allowed. */
void node_free(struct node *node);

/* Whether two trees have the same keys and values in the same order. Positions are ignored. */
bool node_equal(const struct node *one, const struct node *other);

/* Whether the node is empty text, as after `key:`. */
bool node_is_blank(const struct node *node);

/* Keys match in any case, with spaces or hyphens. NULL if it is absent, or `map` is not a map. */
struct node *node_find(const struct node *map, const char *key);

/* The text under a key, or "". */
const char *node_find_text(const struct node *map, const char *key);

/* Each of these takes over the node it is given, and returns it. */

/* Replaces the key's value where it stands, or else adds it at the end. */
struct node *node_set(struct node *map, const char *key, struct node *value);
struct node *node_set_text(struct node *map, const char *key, const char *text);
struct node *node_add(struct node *list, struct node *item);
struct node *node_insert(struct node *list, int index, struct node *item);

/* The map under a key. An empty one is put there first, unless there is one already. */
struct node *node_map_under(struct node *map, const char *key);

/* Takes a node out of its list or map and frees it. Does nothing if it is NULL or not there. */
void node_remove(struct node *parent, struct node *child);
void node_remove_key(struct node *map, const char *key);

/* Replaces `removed` items, from `index` on, with copies of those of a node of the same type. */
void node_splice(struct node *parent, int index, int removed, const struct node *from);

/* The difference between two trees. It holds only the part that differs, so it is usually small. */
struct node_patch {
	int path[DOCUMENT_MAX_DEPTH]; /* the indexes that lead to the list or map that differs */
	int depth;
	int index; /* these three are for node_splice */
	int removed;
	struct node *items;
};

/* What turns one tree into another. Their roots must be both maps or both lists. */
struct node_patch node_patch_between(const struct node *from, const struct node *to);
void node_patch_apply(const struct node_patch *patch, struct node *root);
void node_patch_free(struct node_patch *patch);

/*
 * Makes in `map` the changes that turn `from` into `to`, and makes in `from` each that it has made.
 * A value that `map` has come to have otherwise stays, unless it is empty or the word `gap`.
 * Returns how many of those that stay clash with `to`.
 */
int node_merge(struct node *map, struct node *from, const struct node *to, const char *gap);
