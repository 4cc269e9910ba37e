#include "stepping.h"

#include <stdio.h>
#include <string.h>

enum { MOST_STEPS = 20, LINE_SIZE = 200 };

void start_with_rules(const char *fixture, const char *lines)
{
	struct phrase path = source_path(phrase_format("tests/fixtures/%s.yaml", fixture).text);
	FILE *file = fopen(path.text, "r");
	struct buffer yaml = {0};
	char line[LINE_SIZE];

	ck_assert_ptr_nonnull(file);
	while (fgets(line, sizeof(line), file))
		buffer_add(&yaml, strncmp(line, "rules:", strlen("rules:")) == 0 ? lines : line);
	fclose(file);
	start(buffer_text(&yaml));
	buffer_free(&yaml);
}

void go_on_to(const char *step)
{
	for (int i = 0; i < MOST_STEPS; i++) {
		while (strncmp(look_up("questions").text, "march", strlen("march")) == 0)
			play("answer skip");
		play("next");
		if (strcmp(look_up("step").text, step) == 0)
			return;
	}
	ck_abort_msg("the step %s never came", step);
}

void assert_shown(const char *words, bool wanted)
{
	struct buffer text = {0};

	public_text(&text);
	ck_assert_msg((strstr(buffer_text(&text), words) != NULL) == wanted, "'%s' is %s", words,
		      wanted ? "not shown" : "shown");
	buffer_free(&text);
}
