/* The players' books within a plan, and keeping their files in step with its edits. */
#include "plan_private.h"

struct node *plan_book(const struct plan *plan)
{
	struct node *book =
		node_find(node_find(plan->tree, PLAN_BOOKS), plan->setup->rulebook.base);

	return book && book->type == NODE_MAP ? book : NULL;
}

void plan_warn_of_book(struct plan *plan)
{
	const char *fault =
		node_find_text(node_find(plan->tree, PLAN_BOOKS), plan->setup->rulebook.base);

	if (*fault)
		plan_refuse(plan, "Your book is not used: %s", fault);
}

struct node *plan_open_book(struct plan *plan)
{
	const char *edition = plan->setup->rulebook.base;
	struct node *book = node_map_under(node_map_under(plan->tree, PLAN_BOOKS), edition);

	if (book->count == 0)
		node_set_text(book, "base", edition);
	return book;
}

void plan_write_book(struct plan *plan, const struct node *before)
{
	const char *edition = plan->setup->rulebook.base;
	const struct node *books = node_find(plan->tree, PLAN_BOOKS);

	if (!plan->keep_book || node_equal(node_find(before, PLAN_BOOKS), books))
		return;
	struct node *wanted = plan_book(plan) ? node_copy(plan_book(plan)) : node_new_map();
	struct node *kept = node_map_under(plan->books_kept, edition);

	node_remove_key(wanted, "base");
	node_remove_key(kept, "base");
	struct phrase trouble = plan->keep_book(edition, kept, wanted);

	if (*trouble.text)
		plan_say(plan, "This game only, as your book is left alone: %s.", trouble.text);
	node_free(wanted);
}

void plan_use_books(struct plan *plan, struct node *books, book_keeper *keep)
{
	const char *edition = plan->setup->rulebook.base;
	struct problems problems = {0};

	if (plan->keep_book) {
		node_free(books);
		return;
	}
	node_set(plan->tree, PLAN_BOOKS, books);
	if (!plan_reload(plan, &problems)) {
		node_set_text(books, edition, problems.items[0].message);
		plan_reload(plan, &problems);
	}
	node_set(plan->committed, PLAN_BOOKS, node_copy(books));
	plan->books_kept = node_copy(books);
	plan->keep_book = keep;
	plan_warn_of_book(plan);
	problems_free(&problems);
}
