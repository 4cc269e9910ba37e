#include "libraries.h"

#include <dlfcn.h>
#include <stddef.h>
#include <string.h>

struct symbol {
	const char *name;
	size_t offset;
};

#define SYMBOL(name) {#name, offsetof(struct libraries, name)},

static bool load(const char *file, const struct symbol *symbols, struct libraries *libraries,
		 struct phrase *error)
{
	void *library = dlopen(file, RTLD_NOW);

	for (; library && symbols->name; symbols++) {
		void *function = dlsym(library, symbols->name);

		if (!function)
			break;
		memcpy((char *)libraries + symbols->offset, &function, sizeof(function));
	}
	if (symbols->name)
		*error = phrase_format("sharing needs a library that cannot be loaded: %s",
				       dlerror());
	return !symbols->name;
}

bool libraries_load(struct libraries *libraries, struct phrase *error)
{
	static const struct symbol http[] = {HTTP_FUNCTIONS(SYMBOL){0}};
	static const struct symbol qr[] = {QR_FUNCTIONS(SYMBOL){0}};

	return load(HTTP_LIBRARY, http, libraries, error) && load(QR_LIBRARY, qr, libraries, error);
}
