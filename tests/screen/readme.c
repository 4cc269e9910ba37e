/* The picture in the README is the real screen. doc/draw-screen runs this to draw it again. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "picture.h"
#include "terminal_test.h"

enum { WIDTH = 120, HEIGHT = 40 };

static const char *const battle[] = {
	"dice 55421",
	"add british sherman",
	"deploy piat",
	"attach lieutenant british/section-2/bren",
	"mark british/section-2/bren tactical",
	"hit german/squad-1/mg42 1 4 german/squad-1/rifles 0 2",
	"hit german/squad-2/mg42 2 5 german/squad-2/rifles 3 5",
	"answer 6",
	"hand 54331",
	"damage sherman 2",
	"answer 2",
	"hit british/section-1/bren 1 6 british/section-1/rifles 1 3",
	"shock british/section-2/bren",
	"hand 54321",
	"kill panzerschreck 2",
	"answer 4",
	"kill feldwebel",
	"answer 3",
	"mark german/jop-2 captured",
	"place smoke Smoke at the hedge",
	"next",
};

START_TEST(the_readme_shows_what_the_program_does)
{
	struct buffer drawn = {0};
	struct buffer kept = {0};

	launch(WIDTH, HEIGHT, "crossroads --seed 1 --save test.game");
	see("Enter to the table");
	press(ENTER);
	for (size_t i = 0; i < sizeof(battle) / sizeof(*battle); i++)
		press(phrase_format(":%s" ENTER, battle[i]).text);
	press("n66421" ENTER);
	select_piece("british/section-1/rifles");
	see_no("✗");
	picture_as_svg(WIDTH, HEIGHT, &drawn);
	if (getenv("DRAW_SCREEN")) {
		FILE *file = fopen(source_path("doc/screen.svg").text, "w");

		ck_assert(file && fputs(buffer_text(&drawn), file) >= 0 && fclose(file) == 0);
	}
	read_source_file("doc/screen.svg", &kept);
	ck_assert_msg(strcmp(buffer_text(&kept), buffer_text(&drawn)) == 0,
		      "run doc/draw-screen, since the screen is now:\n%s", screen_text());
	buffer_free(&drawn);
	buffer_free(&kept);
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_test(tests, the_readme_shows_what_the_program_does);
}
