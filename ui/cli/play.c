#include "cli.h"

int cli_play(const struct invocation *invocation)
{
	return cli_run(invocation);
}
