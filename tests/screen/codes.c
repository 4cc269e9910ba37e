/* The QR codes scan: the screen is made into a picture, and zbarimg reads it. */
#include <stdio.h>
#include <stdlib.h>

#include "adjutant/memory.h"
#include "sharing.h"

enum { CELL_WIDTH = 8, CELL_HEIGHT = 16, USUAL_TEXT = 0xe5e5e5, USUAL_GROUND = 0x101010 };

static const struct setting {
	const char *environment;
	int width;
	int height;
	bool is_light;
	const char *keys;
	int codes;
} settings[] = {
	{"", 80, 24, false, "", 1},	      {"", 80, 24, true, "", 1},
	{"", 120, 40, false, "", 2},	      {"", 120, 40, false, ENTER, 1},
	{"", 160, 50, false, "", 3},	      {"", 160, 50, true, "", 3},
	{"", 160, 50, true, ENTER, 1},	      {"TERM=xterm", 80, 24, false, "", 1},
	{"TERM=xterm", 80, 24, true, "", 1},  {"NO_COLOR=1", 80, 24, false, "", 1},
	{"NO_COLOR=1", 80, 24, true, "i", 1}, {"LANG=C", 82, 45, false, "", 1},
	{"LANG=C", 170, 56, true, "", 2},     {"WSL_DISTRO_NAME=Ubuntu", 80, 24, false, "", 1},
};

/* A light terminal has the emulator's own two colours the other way round.  */
static int grey_of(unsigned colour, bool swapped)
{
	if (swapped && (colour == USUAL_TEXT || colour == USUAL_GROUND))
		colour = USUAL_TEXT + USUAL_GROUND - colour;
	return (int)(colour >> 8 & 0xFF);
}

static void write_picture(const struct setting *setting, const char *path)
{
	FILE *file = fopen(path, "wb");

	ck_assert(file);
	fprintf(file, "P5 %d %d 255\n", setting->width * CELL_WIDTH, setting->height * CELL_HEIGHT);
	for (int y = 0; y < setting->height * CELL_HEIGHT; y++) {
		for (int column = 0; column < setting->width; column++) {
			struct screen_cell cell = screen_cell_at(y / CELL_HEIGHT, column);
			bool inked =
				strcmp(cell.text, "▄") == 0 && y % CELL_HEIGHT >= CELL_HEIGHT / 2;
			bool has_own_colours =
				strstr(look_at(y / CELL_HEIGHT, column).text, "ground");

			for (int x = 0; x < CELL_WIDTH; x++)
				fputc(grey_of(inked ? cell.colour : cell.ground,
					      setting->is_light && !has_own_colours),
				      file);
		}
	}
	ck_assert_int_eq(fclose(file), 0);
}

START_TEST(each_code_on_the_screen_leads_to_its_own_seat)
{
	const struct setting *setting = &settings[_i];
	struct buffer seats = {0};
	char link[128];
	int codes = 0;

	launch(setting->width, setting->height,
	       phrase_format("%s crossroads", setting->environment).text);
	see("Enter to the table");
	press(phrase_format("P%s", setting->keys).text);
	screen_text();
	write_picture(setting, scratch_path("screen.pgm").text);
	/* NOLINTNEXTLINE(cert-env33-c): the command is the test's own. */
	FILE *scanned =
		popen(phrase_format("zbarimg --quiet --raw --nodbus -Sdisable -Sqrcode.enable '%s'",
				    scratch_path("screen.pgm").text)
			      .text,
		      "r");

	for (; fscanf(scanned, "%127s", link) == 1; codes++) {
		assert_has(screen_text(), strchr(link, '#') + 1);
		phone_scan("scanned", link);
		ck_assert_int_eq(phone_ask("scanned", "GET /state", "", NULL), 200);
		ck_assert(!strstr(buffer_text(&seats), phone_value("seat").text));
		buffer_add(&seats, phone_value("seat").text);
	}
	pclose(scanned);
	ck_assert_msg(codes == setting->codes, "%d codes scan on:\n%s", codes, screen_text());
	assert_has(buffer_text(&seats), "british");
	buffer_free(&seats);
}

START_TEST(a_small_window_without_unicode_gives_the_links_and_says_why)
{
	launch(80, 24, "LANG=C crossroads");
	see("Enter to the table");
	press("P");
	see("a QR code needs a window of 82x45");
	see("Scoreboard");
	phone_scan("british", link_on_screen().text);
	ck_assert_int_eq(phone_ask("british", "GET /state", "", NULL), 200);
}

/* The top left corner of a code is always dark. */
START_TEST(a_code_has_a_margin_of_four_modules)
{
	launch(80, 24, "crossroads");
	see("Enter to the table");
	press("P");
	screen_text();
	int left = 0;

	while (!strstr(look_at(1, left).text, "ground"))
		left++;
	unsigned light = screen_cell_at(1, left).ground;

	for (int row = 1; row <= 3; row++)
		for (int column = left; column <= left + 4; column++)
			ck_assert((screen_cell_at(row, column).ground == light) !=
				  (row == 3 && column == left + 4));
}

void add_tests(TCase *tests)
{
	enum { SKIPPED = 77 }; /* as meson reads it */

	/* NOLINTNEXTLINE(cert-env33-c): the command is the test's own. */
	if (system("command -v zbarimg >/dev/null") != 0) {
		puts("Left out: scanning the QR codes needs zbarimg.");
		exit(SKIPPED);
	}
	tcase_add_loop_test(tests, each_code_on_the_screen_leads_to_its_own_seat, 0,
			    COUNT_OF(settings));
	tcase_add_test(tests, a_code_has_a_margin_of_four_modules);
	tcase_add_test(tests, a_small_window_without_unicode_gives_the_links_and_says_why);
}
