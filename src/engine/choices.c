#include <stdlib.h>

#include "adjutant/choices.h"
#include "adjutant/memory.h"
#include "adjutant/piece.h"

struct choice *choices_add(struct choices *choices, const char *text, const char *label,
			   const char *note)
{
	choices->items = memory_grow(choices->items, &choices->capacity, choices->count,
				     sizeof(*choices->items));
	struct choice *choice = &choices->items[choices->count++];

	*choice = (struct choice){memory_copy_text(text), memory_copy_text(label),
				  memory_copy_text(note)};
	return choice;
}

void choices_add_piece(struct choices *choices, const struct game *game, const struct piece *piece)
{
	if (choices->skips_names) {
		choices_add(choices, "", "", "")->piece = piece->ref;
		return;
	}
	const char *const *statuses = piece_kind(game, piece)->statuses;
	int side = piece_side(game, piece);
	struct buffer note = {0};

	if (side && side != piece->ref)
		buffer_add(&note, side_name(game, side));
	if (statuses && piece->status > 0)
		buffer_list(&note, ", ", "%s", phrase_spaced(statuses[piece->status]).text);
	struct choice *choice = choices_add(choices, piece_path(game, piece).text,
					    piece_label(game, piece).text, buffer_text(&note));

	choice->piece = piece->ref;
	buffer_free(&note);
}

void choices_add_values(struct choices *choices, const struct game *game, const struct field *field)
{
	if (field->type == FIELD_FLAG) {
		choices_add(choices, "true", "yes", "");
		choices_add(choices, "false", "no", "");
	}
	for (const char *const *word = field_words(game->setup, field); word && *word; word++)
		choices_add(choices, **word ? *word : "none",
			    phrase_spaced(**word ? *word : "none").text, "");
	if (field->type != FIELD_PIECE)
		return;
	FOR_STANDING (piece, game, 0, field->traits)
		choices_add_piece(choices, game, piece);
	if (!(field->use & FIELD_REQUIRED))
		choices_add(choices, "none", "none", "");
}

void choices_add_counts(struct choices *choices, int most)
{
	for (int count = 0; count <= most; count++)
		choices_add(choices, phrase_format("%d", count).text,
			    phrase_format("%d", count).text, "");
}

void choices_free(struct choices *choices)
{
	for (int i = 0; i < choices->count; i++) {
		free(choices->items[i].text);
		free(choices->items[i].label);
		free(choices->items[i].note);
	}
	free(choices->items);
	*choices = (struct choices){0};
}
