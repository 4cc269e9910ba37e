#include "mistakes.h"

#include "adjutant/load_tree.h"

static struct phrase find(const struct plan *plan, int part, const struct outline_entry *entry,
			  const struct likely_mistake *mistake)
{
	const struct game game = plan_game_of(plan, part, entry);

	return entry->piece ? load_find_mistake(mistake, &game, entry->piece, entry->node)
			    : (struct phrase){""};
}

void describe_mistakes(const struct plan *plan, int part, int index, struct view *view)
{
	const struct outline_entry *entry = &plan->parts[part].entries[index];

	for (const struct likely_mistake *mistake =
		     plan->ruleset->kinds[entry->kind].likely_mistakes;
	     mistake && mistake->find; mistake++) {
		struct phrase found = find(plan, part, entry, mistake);

		if (*found.text)
			view_line(view, TONE_CAUTION, "%s.", phrase_heading(found.text).text);
	}
}

static int likely_kind(const struct plan *plan, int part, int index)
{
	const struct outline_entry *entry = &plan->parts[part].entries[index];

	for (const struct likely_mistake *mistake =
		     plan->ruleset->kinds[entry->kind].likely_mistakes;
	     mistake && mistake->find; mistake++)
		if (mistake->likely_kind && *find(plan, part, entry, mistake).text)
			return mistake->likely_kind;
	return 0;
}

bool commit_and_infer_kind(struct plan *plan, int part, int index, struct phrase message)
{
	/* A piece that was doubtful in its file keeps the meaning that the file has always had. */
	bool was_doubtful = likely_kind(plan, part, index) != 0;

	if (!plan_commit(plan, "%s", message.text))
		return false;
	int kind = was_doubtful ? 0 : likely_kind(plan, part, index);

	if (!kind)
		return true;
	const struct outline_entry *entry = &plan->parts[part].entries[index];
	const char *word = load_kind_word(&plan->ruleset->kinds[kind]);

	plan_reopen_edit(plan);
	node_set_text(entry->node, "kind", word);
	return plan_commit(plan, "%s That makes %s a %s.", message.text, entry_name(entry), word);
}
