/* Run by the build: `embed OUTPUT NAME FILE...` writes the files as the C table NAMEs. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BYTES_ON_A_LINE = 12 };

/* In the order of enum file_type. A file in none of the folders is a scenario. */
static const struct {
	const char *folder;
	const char *constant;
} types[] = {
	{NULL, "FILE_SCENARIO"},   {"/armies/", "FILE_ARMY"},	   {"/terrain/", "FILE_TERRAIN"},
	{"/rules/", "FILE_RULES"}, {"/missions/", "FILE_MISSION"},
};

static const char *file_name(const char *path)
{
	const char *slash = strrchr(path, '/');

	return slash ? slash + 1 : path;
}

static int type_of(const char *path)
{
	const char *name = file_name(path);

	for (size_t type = 1; type < sizeof(types) / sizeof(types[0]); type++) {
		size_t length = strlen(types[type].folder);

		if ((size_t)(name - path) >= length &&
		    strncmp(name - length, types[type].folder, length) == 0)
			return (int)type;
	}
	return 0;
}

static int name_length(const char *path)
{
	const char *name = file_name(path);
	const char *yaml = strstr(name, ".yaml");

	return (int)(yaml ? (size_t)(yaml - name) : strlen(name));
}

static int by_type_and_name(const void *left, const void *right)
{
	const char *one = *(const char *const *)left;
	const char *other = *(const char *const *)right;
	int shorter = name_length(one) < name_length(other) ? name_length(one) : name_length(other);
	int order = type_of(one) - type_of(other);

	if (order == 0)
		order = strncmp(file_name(one), file_name(other), (size_t)shorter);
	return order ? order : name_length(one) - name_length(other);
}

/* As an array, because C promises string literals of only 4095 characters. */
static bool write_text(FILE *output, int index, const char *path)
{
	FILE *input = fopen(path, "rb");
	int written = 0;

	if (!input)
		return false;
	fprintf(output, "\nstatic const char text_%d[] = {", index);
	for (int byte; (byte = getc(input)) != EOF; written++)
		fprintf(output, "%s'\\%o',", written % BYTES_ON_A_LINE ? " " : "\n\t", byte);
	fputs("\n\t0,\n};\n", output);
	bool whole = !ferror(input);

	return fclose(input) == 0 && whole;
}

static void write_table(FILE *output, const char *name, char *const *paths, int count)
{
	fprintf(output, "\nconst struct builtin %ss[] = {\n", name);
	for (int i = 0; i < count; i++)
		fprintf(output, "\t{\"%.*s\", %s, text_%d},\n", name_length(paths[i]),
			file_name(paths[i]), types[type_of(paths[i])].constant, i);
	fprintf(output, "\t{0},\n};\nconst int %s_count = %d;\n", name, count);
}

static int fail(const char *path)
{
	perror(path);
	return EXIT_FAILURE;
}

int main(int argc, char **argv)
{
	if (argc < 3) {
		fputs("usage: embed OUTPUT NAME FILE...\n", stderr);
		return EXIT_FAILURE;
	}
	char **paths = argv + 3;
	int count = argc - 3;
	FILE *output = fopen(argv[1], "w");

	if (!output)
		return fail(argv[1]);
	qsort(paths, (size_t)count, sizeof(*paths), by_type_and_name);
	fputs("/* Made by scenarios/embed.c. */\n#include \"adjutant/load.h\"\n", output);
	for (int i = 0; i < count; i++)
		if (!write_text(output, i, paths[i]))
			return fail(paths[i]);
	write_table(output, argv[2], paths, count);
	return fclose(output) == 0 ? EXIT_SUCCESS : fail(argv[1]);
}
