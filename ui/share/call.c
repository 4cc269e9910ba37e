#include "call.h"

#include "adjutant/json.h"

bool respond_with_error(struct response *response, unsigned status, const char *reason)
{
	response->status = status;
	json_begin_object(&response->body, NULL);
	json_flag(&response->body, "ok", false);
	json_text(&response->body, "error", reason);
	json_end_object(&response->body);
	return false;
}

int call_number(const struct call *call, const char *name, int otherwise)
{
	const char *text = request_query(call->request, name);
	int number = 0;

	return text && text_to_number(text, &number) ? number : otherwise;
}
