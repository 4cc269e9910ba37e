#include "adjutant/folders.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "adjutant/memory.h"

enum { FOLDER_MODE = 0700 };

void folders_sync(const char *file)
{
	const char *slash = strrchr(file, '/');
	char *folder =
		slash ? memory_copy_bytes(file, (size_t)(slash - file) + 1) : memory_copy_text(".");
	int fd = open(folder, O_RDONLY | O_CLOEXEC);

	/* Not every file system can sync a folder, so a failure is not an error. */
	if (fd >= 0) {
		fsync(fd);
		close(fd);
	}
	free(folder);
}

int folders_make(const char *file)
{
	char *path = memory_copy_text(file);
	int cause = 0;

	for (char *slash = strchr(path + (*path == '/'), '/'); slash && !cause;
	     slash = strchr(slash + 1, '/')) {
		*slash = '\0';
		if (mkdir(path, FOLDER_MODE) == 0)
			folders_sync(path);
		else
			cause = errno;
		if (access(path, F_OK) == 0)
			cause = 0;
		*slash = '/';
	}
	free(path);
	return cause;
}
